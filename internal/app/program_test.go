package app_test

import (
	"bufio"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/prometheus/procfs"

	"kindlab/internal/app/apptest"
	"kindlab/internal/testenv"
)

// The states of testdata/labs/short, as Client.Await reads them.
const (
	atMake   = "open(fail) locked(pending) locked(pending,pending)"
	atLook   = "passed(pass) open(fail) locked(pending,pending)"
	atRemove = "passed(pass) passed(pass) open(fail,pending)"
)

// installation is the built program on a data folder and a port of its own.
type installation struct {
	t       *testing.T
	data    string
	address string
	server  *exec.Cmd
	log     *os.File
}

func install(t *testing.T, data string) *installation {
	i := &installation{t: t, data: data, address: freeAddress(t), log: must(os.Create(filepath.Join(t.TempDir(), "log")))}
	t.Cleanup(func() {
		if i.server != nil {
			i.signal(syscall.SIGTERM)
		}
		_ = i.command("prune").Run()
		if t.Failed() {
			t.Logf("the server's log:\n%s", i.logged())
		}
		_ = i.log.Close()
	})
	return i
}

func freeAddress(t *testing.T) string {
	t.Helper()
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	defer listener.Close()
	return listener.Addr().String()
}

func (i *installation) command(args ...string) *exec.Cmd {
	return exec.Command(filepath.Join(string(testenv.Programs(i.t)), "kindlab"), append(args, "--data", i.data)...)
}

// run runs a command that must work, and gives its standard output.
func (i *installation) run(args ...string) string {
	i.t.Helper()
	cmd := i.command(args...)
	cmd.Stderr = i.log
	out, err := cmd.Output()
	if err != nil {
		i.t.Fatalf("%v: %v", args, err)
	}
	return strings.TrimSpace(string(out))
}

// refuses runs a command that must fail, and say why.
func (i *installation) refuses(why string, args ...string) {
	i.t.Helper()
	if out, err := i.command(args...).CombinedOutput(); err == nil || !strings.Contains(string(out), why) {
		i.t.Fatalf("%v: got %v and %q, want a failure with %q", args, err, out, why)
	}
}

func (i *installation) serve(args ...string) {
	i.t.Helper()
	i.server = i.command(append([]string{"serve", "--listen", i.address, "--driver", "embedded", "--pool", "0", "--labs", "testdata/labs"}, args...)...)
	i.server.Stderr = i.log
	out := must(i.server.StdoutPipe())
	ok(i.t, i.server.Start())
	if line, _ := bufio.NewReader(out).ReadString('\n'); !strings.Contains(line, "serving at") {
		i.t.Fatalf("the server said %q", line)
	}
}

// signal ends the server, and waits for it.
func (i *installation) signal(s syscall.Signal) {
	i.t.Helper()
	ok(i.t, i.server.Process.Signal(s))
	if err := i.server.Wait(); err != nil && s != syscall.SIGKILL {
		i.t.Errorf("after %v: %v", s, err)
	}
	i.server = nil
}

func (i *installation) logged() string { return string(must(os.ReadFile(i.log.Name()))) }

func (i *installation) student(name string) apptest.Client {
	i.t.Helper()
	i.run("user", "add", name)
	return apptest.Client{URL: "http://" + i.address, Token: i.run("token", name)}
}

// descendant finds the deepest process under root whose command line holds some text, or gives 0.
func descendant(root int, text string) int {
	children := map[int][]procfs.Proc{}
	for _, p := range must(procfs.AllProcs()) {
		if stat, err := p.Stat(); err == nil { // Otherwise it has just ended.
			children[stat.PPID] = append(children[stat.PPID], p)
		}
	}
	var under func(parent int) int
	under = func(parent int) int {
		for _, child := range children[parent] {
			if pid := under(child.PID); pid != 0 {
				return pid
			}
			if args, _ := child.CmdLine(); strings.Contains(strings.Join(args, "\x00")+"\x00", text) {
				return child.PID
			}
		}
		return 0
	}
	return under(root)
}

// sandboxesIn counts the sandboxes' folders.
func sandboxesIn(data string) int {
	return len(must(filepath.Glob(filepath.Join(data, "embedded", "*", "sandbox.json"))))
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func ok(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
