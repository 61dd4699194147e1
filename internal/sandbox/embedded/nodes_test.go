package embedded

import (
	"archive/tar"
	"cmp"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/mutate"

	"kindlab/internal/sandbox"
	"kindlab/internal/sandbox/images"
	"kindlab/internal/sandbox/images/builtin"
	"kindlab/internal/sandbox/images/imagetest"
	"kindlab/internal/sandbox/sandboxtest"
)

// newNodesDriver makes a driver that has real nodes, in a new folder unless the configuration names one.
func newNodesDriver(t *testing.T, config Config) *Driver {
	t.Helper()
	config.Dir = cmp.Or(config.Dir, filepath.Join(t.TempDir(), "embedded"))
	t.Cleanup(func() { must(t, RemoveAll(context.Background(), filepath.Join(filepath.Dir(config.Dir), "images"))) })
	d := newDriver(t, config)
	if off := d.RealNodes(); off != nil && os.Getuid() != 0 {
		t.Skipf("this user cannot have real nodes: %v", off)
	} else if off != nil {
		t.Fatal(off)
	}
	return d
}

func createWithNodes(t *testing.T, d *Driver, nodes int) *sandboxtest.Box {
	t.Helper()
	return sandboxtest.Create(t, d, sandbox.Spec{ID: sandboxtest.NewID(), Nodes: nodes, Containers: true})
}

// runPod starts a Pod of the tools image, with more fields of its spec if any are given, and waits for it.
func runPod(t *testing.T, box *sandboxtest.Box, name, fields string) {
	t.Helper()
	box.Learner(t, "kubectl run "+name+" --image "+builtin.Tools+` --override-type strategic --overrides '{"spec":{"terminationGracePeriodSeconds":1`+fields+`}}' -- sleep 3600
		kubectl wait --for condition=Ready --timeout 2m pod/`+name)
}

// inPod is a command that runs a script in a Pod.
func inPod(name, script string) string {
	return "kubectl exec " + name + " -- sh -c '" + strings.ReplaceAll(script, "'", `'\''`) + "'"
}

// nginxImage is the host's nginx, which starts as root and then becomes a user that owns a folder of the image.
func nginxImage(t *testing.T) v1.Image {
	const config = `user www; daemon off; pid /tmp/pid; error_log /dev/stderr; events {}
		http { access_log /dev/stdout; server { listen 80; root /www; } }`
	files := []imagetest.Entry{
		imagetest.File("etc/nginx/nginx.conf", config),
		imagetest.File("etc/passwd", "root:x:0:0::/:/bin/sh\nwww:x:101:101::/:/bin/sh\n"), imagetest.File("etc/group", "root:x:0:\nwww:x:101:\n"),
		{Header: tar.Header{Name: "www", Typeflag: tar.TypeDir, Mode: 0o700, Uid: 101, Gid: 101}},
		imagetest.File("www/index.html", "Welcome to nginx"),
		imagetest.File("var/lib/nginx/.keep", ""), imagetest.File("var/log/nginx/.keep", ""), imagetest.File("tmp/.keep", ""),
	}
	nginx, busybox := findProgram("/", "nginx"), findProgram("/", "busybox")
	libraries, err := exec.Command("ldd", nginx, busybox).Output()
	must(t, err)
	for _, path := range regexp.MustCompile(`/[^\s:]+`).FindAllString(string(libraries), -1) {
		content, err := os.ReadFile(path)
		must(t, err)
		program := imagetest.File(path[1:], string(content))
		program.Mode = 0o755
		files = append(files, program)
	}
	for _, name := range []string{"sh", "ps", "cat", "id", "grep"} {
		files = append(files, imagetest.Entry{Header: tar.Header{Name: "usr/local/bin/" + name, Typeflag: tar.TypeSymlink, Linkname: busybox}})
	}
	image, err := mutate.Config(imagetest.Image(t, files), v1.Config{Cmd: []string{nginx}, StopSignal: "SIGQUIT"})
	must(t, err)
	return image
}

func TestContractWithRealNodes(t *testing.T) {
	t.Parallel()
	registry := imagetest.NewRegistry(t)
	nginx := registry.Push(t, "nginx:1", nginxImage(t))
	d := newNodesDriver(t, Config{
		Dir: filepath.Join(t.TempDir(), "data folder", strings.Repeat("long", 40), "embedded"), Images: images.Config{Allow: []string{nginx}},
	})
	sandboxtest.Run(t, sandboxtest.Config{
		Driver: d, Image: builtin.Tools, Nodes: 2, Containers: true, Pods: sandboxtest.Pods{Nginx: nginx},
		Also: func(t *testing.T, box *sandboxtest.Box) {
			t.Run("an image that is not allowed", func(t *testing.T) {
				other := registry.Push(t, "other:1", imagetest.Text(t, "other"))
				box.Learner(t, "kubectl run other --image "+other+`
					until kubectl events --for pod/other | grep -q 'Failed to pull.*allow'; do sleep 0.2; done; kubectl delete pod other`)
				equal(t, "requests for it", registry.Requests("other"), 0)
			})
		},
	})
}

func TestTooLittleMemoryForNodesIsRefused(t *testing.T) {
	_, err := New(Config{Dir: t.TempDir(), Caps: Caps{NodesMemoryBytes: 512}})
	if err == nil || !strings.Contains(err.Error(), "at least 256MiB") {
		t.Errorf("got %v", err)
	}
}

func TestRealNodesCanBeSwitchedOff(t *testing.T) {
	d := newDriver(t, Config{Dir: t.TempDir(), SimulatedOnly: true})
	equal(t, "it offers containers", d.Info().Containers, false)
	_, err := d.Create(t.Context(), sandbox.Spec{ID: "real", Containers: true}, nil)
	if err == nil || !strings.Contains(err.Error(), "--no-real-nodes") {
		t.Errorf("got %v", err)
	}
	ids, err := d.List(t.Context())
	must(t, err)
	equal(t, "sandboxes", len(ids), 0)
}
