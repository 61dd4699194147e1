//go:build kind

package deploy

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"testing"

	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"

	"kindlab/internal/agent"
	"kindlab/internal/sandbox"
	"kindlab/internal/sandbox/kube"
	"kindlab/internal/sandbox/sandboxtest"
	"kindlab/internal/testenv"
)

// newDriver is another installation beside the deployed server's, with the same rights.
func newDriver(t *testing.T, c kube.Config) (*kube.Driver, error) {
	admin, err := clientcmd.BuildConfigFromFlags("", os.Getenv("KUBECONFIG"))
	must(t, err)
	c.Dir, c.Host = t.TempDir(), rest.AnonymousClientConfig(admin)
	c.Host.BearerToken = kubectl(t, server, "create", "token", "kindlab")
	d, err := kube.New(t.Context(), c)
	if err == nil {
		t.Cleanup(func() { must(t, d.Close()) })
	}
	return d, err
}

func podOf(t *testing.T, box *sandboxtest.Box) string {
	return kubectl(t, sandboxes, "get", "pods", "-l", "kindlab/sandbox="+box.ID(), "-o", "jsonpath={.items[0].metadata.name}")
}

func testDriver(t *testing.T) {
	d, err := newDriver(t, kube.Config{Image: sandboxImage})
	must(t, err)
	if ids, err := d.List(t.Context()); err != nil || len(ids) > 0 {
		t.Errorf("it takes the server's pool for its own: %v, %v", ids, err)
	}
	sandboxtest.Run(t, sandboxtest.Config{Driver: d, Image: "busybox:1.37", Also: func(t *testing.T, box *sandboxtest.Box) {
		t.Run("walls", func(t *testing.T) { testWalls(t, box) })
		t.Run("network", func(t *testing.T) { testNetwork(t, box) })
		t.Run("caps", func(t *testing.T) { testCaps(t, box) })
		t.Run("crashed control plane", func(t *testing.T) {
			_, cursor := sandboxtest.Requests(t, box, "")
			kill(t, sandboxes, podOf(t, box), "cluster")
			box.Learner(t, "until kubectl get configmap last; do sleep 1; done")
			sandboxtest.AwaitRequest(t, box, cursor, "last")
		})
	}})
	t.Run("wiped", func(t *testing.T) { testWiped(t, d) })
	t.Run("failures", testFailures)
}

func testWalls(t *testing.T, box *sandboxtest.Box) {
	// A setup's credentials are on file, and in use, while the learner looks.
	box.As(t, agent.AsSetup, "kubectl get configmaps --watch >/dev/null &")
	const keys = `grep -rlas -e 'PRIVATE KE[Y]' -e 'client-key-dat[a]' -e 'controlC[A]' /proc/[0-9]*/environ /run /etc /dev/shm /config /state ~ || true`
	for script, want := range map[string]string{
		keys: agent.Home + "/.kube/config",
		"ls /var/run/secrets /usr/local/bin/kindlab 2>/dev/null | wc -l":                                      "0",
		`grep -E 'CapBnd|NoNewPrivs|Seccomp:' /proc/self/status | tr -d '\t'`:                                 "CapBnd:0000000000000000\nNoNewPrivs:1\nSeccomp:2",
		"find / -path /proc -prune -o -writable ! -type l ! -type c -prune -print 2>/dev/null | sort | xargs": "/dev/mqueue /dev/shm /home/learner /run/kindlab /tmp",
	} {
		if got := box.Learner(t, script); got != want {
			t.Errorf("%s\nprinted %q, want %q", script, got, want)
		}
	}
	// The control channel and both agents share the learner's loopback. Each must end the handshake with an alert.
	box.Learner(t, `for part in certificate key; do
		kubectl config view --raw -o "jsonpath={..client-$part-data}" | base64 -d >/tmp/$part; done`)
	for _, port := range []int{6444, 6445, 6446} {
		for _, flags := range []string{"", "--cert /tmp/certificate --key /tmp/key"} {
			testenv.Eventually(t, func() error { // A reset can overtake the alert.
				if got := box.Learner(t, fmt.Sprintf("curl -sSk -m 60 %s https://127.0.0.1:%d/ready 2>&1 || true", flags, port)); !strings.Contains(got, "alert") {
					return fmt.Errorf("port %d with %q: %s", port, flags, got)
				}
				return nil
			})
		}
	}
}

// testNetwork sends a learner to a listener on the nodes' gateway, which is in the testbed's own network namespace.
func testNetwork(t *testing.T, box *sandboxtest.Box) {
	listener, err := net.Listen("tcp", "10.215.0.1:0")
	must(t, err)
	canary := &httptest.Server{Listener: listener, Config: &http.Server{
		Handler: http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = fmt.Fprint(w, "canary") }),
	}}
	canary.Start()
	defer canary.Close()
	if got := kubectl(t, server, "exec", "deployment/kindlab", "--", "curl", "-sS", "-m", "60", canary.URL); got != "canary" {
		t.Fatalf("a Pod with no policy should reach it, or this test proves nothing: got %q", got)
	}
	if got := box.Learner(t, "curl -s -m 3 -w 'connections: %{num_connects}' "+canary.URL+" || true"); got != "connections: 0" {
		t.Errorf("the learner got %q", got)
	}
}

// Each load is bounded, a little past its cap.
func testCaps(t *testing.T, box *sandboxtest.Box) {
	for _, load := range []struct{ script, want string }{
		{"head -c 100M /dev/zero >big", "No space left"},
		{"dd if=/dev/zero of=/dev/null bs=600M count=1; :", "Killed"},
		{"sh -c 'for i in $(seq 400); do sleep 180 & echo $! >>/tmp/crowd; done'", "Cannot fork"},
	} {
		if out, err := box.Shell.Exec(t.Context(), load.script); err != nil || !strings.Contains(out.Text, load.want) {
			t.Errorf("%s: got %+v, %v; want %q", load.script, out, err, load.want)
		}
	}
	var hit []sandbox.Cap
	testenv.Eventually(t, func() error {
		caps, err := box.Health(t.Context())
		hit = slices.Sorted(slices.Values(append(hit, caps...)))
		if !slices.Equal(hit, []sandbox.Cap{sandbox.CapDisk, sandbox.CapMemory, sandbox.CapProcesses}) {
			return errors.Join(fmt.Errorf("the learner was told of %v", hit), err)
		}
		return nil
	})
	box.As(t, agent.AsGrader, "kubectl get nodes") // Grading goes on meanwhile.
	box.Learner(t, "mapfile -t crowd </tmp/crowd; kill ${crowd[*]}; rm big")
}

// testWiped takes from the runner what a node's restart would.
func testWiped(t *testing.T, d sandbox.Driver) {
	box := sandboxtest.Create(t, d, sandbox.Spec{ID: sandboxtest.NewID(), Nodes: 1})
	pod := podOf(t, box)
	box.As(t, agent.AsSetup, "rm /run/kindlab/born")
	kill(t, sandboxes, pod, "runner")
	testenv.Eventually(t, func() error {
		if _, err := box.Runner.SaveHome(t.Context()); err == nil {
			t.Fatal("the runner gave a home to save")
		}
		if _, err := box.Health(t.Context()); !errors.Is(err, sandbox.ErrGone) {
			return errors.Join(errors.New("it is not gone"), err)
		}
		return nil
	})
}

func testFailures(t *testing.T) {
	if _, err := newDriver(t, kube.Config{Image: sandboxImage, Namespace: "default"}); err == nil || !strings.Contains(err.Error(), "forbidden") {
		t.Errorf("in another namespace: %v", err)
	}
	for patch, want := range map[string]string{
		"{spec: {securityContext: {seccompProfile: null}}}":                                          "violates PodSecurity",
		"{spec: {containers: [{name: shell, image: absent.invalid/image, imagePullPolicy: Never}]}}": "shell is in ErrImageNeverPull",
	} {
		file := t.TempDir() + "/patch.yaml"
		must(t, os.WriteFile(file, []byte(patch), 0o600))
		d, err := newDriver(t, kube.Config{Image: sandboxImage, PodPatch: file})
		must(t, err)
		if _, err := d.Create(t.Context(), sandbox.Spec{ID: "failing", Nodes: 1}, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("with %s got %v, want %q", patch, err, want)
		}
		if ids, err := d.List(context.Background()); err != nil || len(ids) > 0 {
			t.Errorf("it left %v, %v", ids, err)
		}
	}
}
