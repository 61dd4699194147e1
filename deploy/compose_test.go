//go:build kind

package deploy

import (
	"net/http"
	"os"
	"strings"
	"testing"

	"kindlab/internal/testenv"
)

func compose(t *testing.T, args ...string) string {
	t.Helper()
	return run(t, "", append([]string{"docker-compose", "--project-name", "kindlab-test"}, args...)...)
}

func TestComposeRunsALabAndKeepsItsData(t *testing.T) {
	useStandIns(t)
	t.Setenv("COMPOSE_HTTP_TIMEOUT", "600")
	t.Setenv("DOCKER_SOCKET", strings.TrimPrefix(os.Getenv("DOCKER_HOST"), "unix://"))
	t.Setenv("KINDLAB_POOL", "0")
	t.Cleanup(func() {
		if t.Failed() {
			t.Log(compose(t, "logs"))
		}
		compose(t, "down", "--volumes", "--rmi", "local")
	})
	// The testbed has a network namespace of its own, so the default port is free.
	ana := &learner{url: "http://127.0.0.1:8080", transport: new(http.Transport)}
	up := func(args ...string) {
		compose(t, append([]string{"up", "--detach"}, args...)...)
		testenv.Eventually(t, func() error { return ana.call(http.MethodGet, "/healthz", "", nil) })
	}
	up("--build")
	compose(t, "exec", "-T", "kindlab", "kindlab", "user", "add", "--role", "student", "ana")
	ana.token = compose(t, "exec", "-T", "kindlab", "kindlab", "token", "ana")
	installation := compose(t, "exec", "-T", "kindlab", "sh", "-c", "cat $(find /data -name installation.txt)")
	containers := func() []string {
		return strings.Fields(run(t, "", "docker", "ps", "--all", "--format", "{{.Names}}", "--filter", "name=kindlab-"+installation))
	}

	ana.start(t, "quotas")
	ana.types(t, "kubectl get nodes", "kindlab-control-plane")
	if got := containers(); len(got) != 3 {
		t.Fatalf("the sandbox has the containers %v", got)
	}

	compose(t, "down")
	if left := containers(); len(left) > 0 {
		t.Errorf("`down` left %v", left)
	}
	up()
	ana.awaitSandbox(t, "stopped")
}
