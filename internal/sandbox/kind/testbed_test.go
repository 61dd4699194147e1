//go:build kind

package kind

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"kindlab/internal/agent"
	"kindlab/internal/sandbox"
	"kindlab/internal/testenv"
)

const (
	busybox = "busybox:1.37"
	nginx   = "nginx:1.27-alpine"
)

// common is the two-node sandbox that most tests share, since one takes so long to make.
var common struct {
	once    sync.Once
	driver  *Driver
	sandbox sandbox.Sandbox
	err     error
}

func TestMain(m *testing.M) {
	// These tests listen on the engine's host and count everything on the engine.
	if os.Getenv("KINDLAB_TESTBED") == "" {
		fmt.Fprintln(os.Stderr, "run these tests through deploy/testbed/run, as `make test-kind` does")
		os.Exit(1)
	}
	code := m.Run()
	if common.driver != nil {
		if common.sandbox != nil {
			_ = common.sandbox.Close()
		}
		if err := errors.Join(common.driver.Destroy(context.Background(), "common"), os.RemoveAll(common.driver.config.Dir)); err != nil {
			fmt.Fprintln(os.Stderr, err)
			code = 1
		}
	}
	os.Exit(code)
}

func testConfig(dir string) Config {
	return Config{
		Dir: dir, Programs: sandbox.Programs(filepath.Join(testenv.Root(), "bin")),
		NodeImage: os.Getenv("KINDLAB_NODE_IMAGE"), ShellImage: os.Getenv("KINDLAB_SHELL_IMAGE"),
		Log: slog.New(slog.NewTextHandler(os.Stdout, &slog.HandlerOptions{Level: slog.LevelDebug})),
	}
}

// newDriver makes a driver whose sandboxes go when the test ends.
func newDriver(t testing.TB, c Config) *Driver {
	t.Helper()
	d, err := New(c)
	must(t, err)
	t.Cleanup(func() {
		ids, err := d.List(context.Background())
		must(t, err)
		for _, id := range ids {
			must(t, d.Destroy(context.Background(), id))
		}
	})
	return d
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// learner types in a sandbox's shell.
type learner struct {
	*Sandbox
	t *testing.T
}

func commonLearner(t *testing.T) learner {
	t.Helper()
	common.once.Do(func() {
		var dir string
		if dir, common.err = os.MkdirTemp("", "kindlab-kind-"); common.err != nil {
			return
		}
		if common.driver, common.err = New(testConfig(dir)); common.err == nil {
			common.sandbox, common.err = common.driver.Create(context.Background(),
				sandbox.Spec{ID: "common", Nodes: 2, Images: []string{busybox, nginx, "absent.invalid/image"}}, nil)
		}
	})
	must(t, common.err)
	return learner{common.sandbox.(*Sandbox), t}
}

func (l learner) try(script string) agent.Output {
	l.t.Helper()
	shell := agent.NewShell(l.DialShell)
	defer func() { _ = shell.Close() }()
	out, err := shell.Exec(l.t.Context(), "set -eo pipefail\n"+script)
	must(l.t, err)
	return out
}

// run fails the test unless the script succeeds and prints want.
func (l learner) run(script, want string) string {
	l.t.Helper()
	out := l.try(script)
	if out.Code != 0 || !strings.Contains(out.Text, want) {
		l.t.Fatalf("%s\nexited %d and printed\n%s\nwant success and %q", script, out.Code, out.Text, want)
	}
	return strings.TrimSpace(out.Text)
}

// eventually waits until the script succeeds and prints want.
func (l learner) eventually(script, want string) {
	l.t.Helper()
	testenv.Eventually(l.t, func() error {
		if out := l.try(script); out.Code != 0 || !strings.Contains(out.Text, want) {
			return fmt.Errorf("%s\nexited %d and printed\n%s\nwant success and %q", script, out.Code, out.Text, want)
		}
		return nil
	})
}

// refused reports unless the script fails and prints want.
func (l learner) refused(script, want string) {
	l.t.Helper()
	if out := l.try(script); out.Code == 0 || !strings.Contains(out.Text, want) {
		l.t.Errorf("%s\nexited %d and printed\n%s\nwant failure and %q", script, out.Code, out.Text, want)
	}
}

// sleeper starts a Pod to run commands in, with extra fields of its spec.
func (l learner) sleeper(name, spec string) {
	l.t.Helper()
	l.run(fmt.Sprintf(`kubectl run %s --image %s --override-type strategic --overrides '{"spec": {%s}}' -- sleep 3600
		kubectl wait --for condition=Ready pod/%[1]s --timeout 3m`, name, busybox, spec), "condition met")
}

const (
	onControlPlane = `"nodeName": "kindlab-control-plane"`
	onWorker       = `"nodeName": "kindlab-worker"`
)

// create is a script that creates an object.
func create(flags, object string) string {
	return fmt.Sprintf("kubectl create %s -f - <<'EOF'\n---\n# YAML, though it may start like JSON.\n%s\nEOF\n", flags, object)
}
