package builtin

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-containerregistry/pkg/v1/mutate"

	"kindlab/internal/testenv"
)

func unpacked(t *testing.T, name string) (root string, env []string) {
	image, err := Image(testenv.Programs(t), name)
	must(t, err)
	config, err := image.ConfigFile()
	must(t, err)
	root = t.TempDir()
	untar := exec.Command("tar", "--extract", "--directory", root)
	untar.Stdin = mutate.Extract(image)
	must(t, untar.Run())
	return root, config.Config.Env
}

// run runs a script that sees only the image's files, on a network of its own.
func run(t *testing.T, name, script string) string {
	root, env := unpacked(t, name)
	must(t, os.WriteFile(filepath.Join(root, "etc/hosts"), []byte("127.0.0.1 shop\n"), 0o644))
	cmd := exec.Command("bwrap", "--unshare-all", "--die-with-parent", "--hostname", "pod-a", "--bind", root, "/", "--dev", "/dev", "--proc", "/proc", "sh", "-ec", script)
	cmd.Env = env
	output, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	return string(output)
}

func TestToolsFetchAPageByName(t *testing.T) {
	got := run(t, Tools, `echo page >/tmp/index.html; httpd -p 8080 -h /tmp
		wget -qO- http://shop:8080; curl -sS http://shop:8080; printf 'GET / HTTP/1.0\r\n\r\n' | nc shop 8080 | tail -1
		/usr/bin/env which nslookup tar awk sed grep vi | wc -l`)
	if want := "page\npage\npage\n6\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWgetTakesATimeout(t *testing.T) {
	got := run(t, Web1, `web >/dev/null & until wget -qO /dev/null http://shop:8080 2>/dev/null; do sleep 0.1; done
		for flags in '-q -T 60' '-q -T60' '-qT 60' '-qT60' '-q --timeout=60' '-q --timeout 60'; do wget $flags -O- http://shop:8080/healthz; done
		wget -qO- -T 60 http://shop:8080/absent || echo $?
		wget -qO- http://shop:8080/slow/60000 -T 1 || echo $?`)
	want := strings.Repeat("ok\n", 6) + "wget: server returned error: HTTP/1.1 404 Not Found\n1\nwget: download timed out\n1\n"
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWebTellsItsVersionAndPod(t *testing.T) {
	got := run(t, Web2, `web >/dev/null & for i in $(seq 1200); do wget -qO- http://shop:8080 2>/dev/null && break; sleep 0.1; done`)
	if want := "web 2 on pod-a\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAssemblingIsDeterministicAndTakesOnlyProgramsAndLibraries(t *testing.T) {
	var digests [2]string
	for i := range digests {
		image, err := Image(testenv.Programs(t), Tools)
		must(t, err)
		digest, err := image.Digest()
		must(t, err)
		digests[i] = digest.String()
		t.Setenv("LD_PRELOAD", "libm.so.6")
	}
	if digests[0] != digests[1] {
		t.Errorf("got %v", digests)
	}
	copied := files{}
	_, err := copied.addProgram("curl", "/usr/bin")
	must(t, err)
	for name, file := range copied {
		if !strings.HasPrefix(string(file.content), "\x7fELF") {
			t.Errorf("%s is neither a program nor a library", name)
		}
	}
}

func TestAMissingOrStaticProgramNamesItsPackage(t *testing.T) {
	programs, dir := testenv.Programs(t), t.TempDir()
	fails := func(name, want string) {
		t.Helper()
		if _, err := assemble(programs, name, dir); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", name, err, want)
		}
	}
	fails(Tools, "install the package curl")
	fails(Web1, "install the package busybox")
	fails("kindlab.local/web:3", "kindlab.local/web:3 is not found")
	must(t, os.Symlink(programs.Web(), filepath.Join(dir, "busybox")))
	fails(Web1, "dynamically linked busybox, from the package busybox")
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
