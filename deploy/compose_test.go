//go:build kind

package deploy

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"kindlab/internal/testenv"
)

// The testbed has a network namespace of its own, so the default port is free.
const server = "http://127.0.0.1:8080"

func run(t *testing.T, stdin string, args ...string) string {
	t.Helper()
	var complaint strings.Builder
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Dir, cmd.Stdin, cmd.Stderr = testenv.Root(), strings.NewReader(stdin), &complaint
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s\n%s", strings.Join(args, " "), err, out, &complaint)
	}
	return strings.TrimSpace(string(out))
}

func compose(t *testing.T, args ...string) string {
	t.Helper()
	return run(t, "", append([]string{"docker-compose", "--project-name", "kindlab-test"}, args...)...)
}

// useStandIns points the Dockerfile at the testbed's Debian, with the engine's own client and the programs in bin.
func useStandIns(t *testing.T) {
	t.Setenv("PATH", "/usr/bin:"+os.Getenv("PATH")) // Debian's client has BuildKit built in.
	t.Setenv("DOCKER_BUILDKIT", "1")
	t.Setenv("COMPOSE_HTTP_TIMEOUT", "600")
	base, standIn := os.Getenv("KINDLAB_SHELL_IMAGE"), "kindlab-testbed/programs"
	run(t, "", "bash", "-o", "pipefail", "-c", `tar --create --dereference --transform 's,^bin,src/bin,; s,^usr/bin,usr/local/bin,' \
		bin -C / usr/bin/docker etc/ssl/certs/ca-certificates.crt | docker import --change 'LABEL kindlab.image=test' - `+standIn)
	for _, name := range []string{"GO_IMAGE", "NODEJS_IMAGE", "BASE_IMAGE"} {
		t.Setenv(name, base)
	}
	t.Setenv("DOCKER_CLI_IMAGE", standIn)
	t.Setenv("PROGRAMS_IMAGE", standIn)
	t.Setenv("DOCKER_SOCKET", strings.TrimPrefix(os.Getenv("DOCKER_HOST"), "unix://"))
}

type attempt struct {
	ID      json.RawMessage
	Sandbox string
}

func (a attempt) path() string { return "/api/v1/attempts/" + strings.Trim(string(a.ID), `"`) }

func call(token, method, path, body string) (a attempt, err error) {
	request, err := http.NewRequest(method, server+path, strings.NewReader(body))
	if err != nil {
		return a, err
	}
	request.Header.Set("Authorization", "Bearer "+token)
	request.Header.Set("Content-Type", "application/json")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return a, err
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode >= http.StatusMultipleChoices {
		return a, fmt.Errorf("%s %s: %s", method, path, response.Status)
	}
	return a, json.NewDecoder(response.Body).Decode(&a)
}

func TestComposeRunsALabAndKeepsItsData(t *testing.T) {
	if os.Getenv("KINDLAB_TESTBED") == "" {
		t.Fatal("run this through deploy/testbed/run, as `make test-kind` does")
	}
	useStandIns(t)
	t.Setenv("KINDLAB_POOL", "0")
	t.Cleanup(func() {
		if t.Failed() {
			t.Log(compose(t, "logs"))
		}
		compose(t, "down", "--volumes", "--rmi", "local")
	})
	up := func(args ...string) {
		compose(t, append([]string{"up", "--detach"}, args...)...)
		testenv.Eventually(t, func() error {
			response, err := http.Get(server + "/healthz")
			if err != nil {
				return err
			}
			return response.Body.Close()
		})
	}
	up("--build")
	compose(t, "exec", "-T", "kindlab", "kindlab", "user", "add", "--role", "student", "ana")
	token := compose(t, "exec", "-T", "kindlab", "kindlab", "token", "ana")
	installation := compose(t, "exec", "-T", "kindlab", "sh", "-c", "cat $(find /data -name installation.txt)")
	containers := func() []string {
		return strings.Fields(run(t, "", "docker", "ps", "--all", "--format", "{{.Names}}", "--filter", "name=kindlab-"+installation))
	}

	a, err := call(token, http.MethodPost, "/api/v1/attempts", `{"lab": "quotas"}`)
	// The driver's own deadline ends a start that hangs.
	for ; err == nil && (a.Sandbox == "queued" || a.Sandbox == "starting"); time.Sleep(time.Second) {
		a, err = call(token, http.MethodGet, a.path(), "")
	}
	if got := containers(); err != nil || a.Sandbox != "ready" || len(got) != 3 {
		t.Fatalf("the sandbox is %q, with the containers %v: %v", a.Sandbox, got, err)
	}

	compose(t, "down")
	if left := containers(); len(left) > 0 {
		t.Errorf("`down` left %v", left)
	}
	up()
	if again, err := call(token, http.MethodGet, a.path(), ""); err != nil || again.Sandbox != "stopped" {
		t.Errorf("in a new container, the attempt's sandbox is %q: %v", again.Sandbox, err)
	}
}
