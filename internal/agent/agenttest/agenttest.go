// Package agenttest runs the built agent without walls, and reads terminals, for tests.
package agenttest

import (
	"bytes"
	"context"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	"kindlab/internal/agent"
	"kindlab/internal/testenv"
)

// Kubeconfig is the learner's. It leads nowhere.
const Kubeconfig = `apiVersion: v1
contexts:
- context:
    cluster: lab
    user: learner
  name: lab
current-context: lab
kind: Config
users:
- name: learner
  user:
    token: learner-secret
`

// Agents are a shell agent and a runner that share a home and a temporary folder.
type Agents struct {
	Home, Tmp   string
	Shell       *agent.Shell
	Runner      *agent.Runner
	ShellSocket string
}

// Start runs both until the test ends. Each identity's kubeconfig is its name followed by "-secret".
func Start(t testing.TB) Agents {
	t.Helper()
	dir, err := os.MkdirTemp("", "agent") // Short enough for a socket's path.
	if err != nil {
		t.Fatal(err)
	}
	a := Agents{Home: filepath.Join(dir, "home"), Tmp: filepath.Join(dir, "tmp"), ShellSocket: filepath.Join(dir, "shell.sock")}
	t.Cleanup(func() {
		_ = exec.Command("chmod", "-R", "u+rwX", dir).Run()
		_ = os.RemoveAll(dir) // A dying shell may still be writing its history.
	})
	for _, name := range []string{a.Home, a.Tmp} {
		if err := os.Mkdir(name, 0o755); err != nil {
			t.Fatal(err)
		}
	}
	start := func(role string, env ...string) agent.Dialer {
		socket := filepath.Join(dir, role+".sock")
		Run(t, env, role, "--listen", "unix:"+socket, "--home", a.Home, "--tmp", a.Tmp, "--private", filepath.Join(dir, role))
		return func(ctx context.Context) (net.Conn, error) { return new(net.Dialer).DialContext(ctx, "unix", socket) }
	}
	a.Shell = agent.NewShell(start("shell", agent.EnvKubeconfig+"="+Kubeconfig))
	var env []string
	for _, id := range []agent.Identity{agent.AsSetup, agent.AsReplay, agent.AsGrader} {
		env = append(env, agent.EnvKubeconfigOf(id)+"="+string(id)+"-secret")
	}
	a.Runner = agent.NewRunner(start("runner", env...))
	testenv.Eventually(t, func() error { return a.Shell.Ping(t.Context()) })
	testenv.Eventually(t, func() error { return a.Runner.Ping(t.Context()) })
	return a
}

// Run runs kindlab-agent until the test ends.
func Run(t testing.TB, env []string, args ...string) {
	t.Helper()
	programs := testenv.Programs(t)
	// In a sandbox the supervisor resets signals. Without that, shells would ignore a hang-up when the tests run under nohup.
	cmd := exec.Command("env", append([]string{"--default-signal", programs.Agent()}, args...)...)
	cmd.Env, cmd.Stderr = append(env, "PATH="+string(programs)+":/usr/bin:/bin"), os.Stderr
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	})
}

// Screen collects a terminal's output.
type Screen struct {
	mu   sync.Mutex
	text []byte
}

func (s *Screen) Write(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.text = append(s.text, p...)
	return len(p), nil
}

// Bytes is all the output so far.
func (s *Screen) Bytes() []byte {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.text
}

// Await waits for text. Ask for something that the echo of the command does not contain.
func (s *Screen) Await(t testing.TB, text string) {
	t.Helper()
	testenv.Eventually(t, func() error {
		if all := s.Bytes(); !bytes.Contains(all, []byte(text)) {
			return fmt.Errorf("no %q on the terminal, which ends with %q", text, all[max(0, len(all)-1000):])
		}
		return nil
	})
}

// Tab is an attached terminal and what it has shown.
type Tab struct {
	*agent.Terminal
	Screen
}

// Attach reads a tab from its oldest output until the test ends.
func Attach(t testing.TB, shell *agent.Shell, name string) *Tab {
	t.Helper()
	term, err := shell.Attach(t.Context(), name, 0)
	if err != nil {
		t.Fatal(err)
	}
	tab := &Tab{Terminal: term}
	go func() {
		for event, err := term.Next(); err == nil; event, err = term.Next() {
			_, _ = tab.Screen.Write(event.Data)
		}
	}()
	return tab
}

// Type sends keys, and waits for the terminal to show want.
func (tab *Tab) Type(t testing.TB, keys, want string) {
	t.Helper()
	if _, err := tab.Terminal.Write([]byte(keys)); err != nil {
		t.Fatal(err)
	}
	tab.Await(t, want)
}
