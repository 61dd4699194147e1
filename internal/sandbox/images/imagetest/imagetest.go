// Package imagetest makes images, and a registry on loopback to pull them from.
package imagetest

import (
	"archive/tar"
	"bytes"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/registry"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
)

// Entry is a file of a layer.
type Entry struct {
	tar.Header
	Content string
}

// File is a regular file.
func File(name, content string) Entry {
	return Entry{tar.Header{Name: name, Typeflag: tar.TypeReg, Mode: 0o644, Size: int64(len(content))}, content}
}

// Image has those layers, lowest first.
func Image(t testing.TB, layers ...[]Entry) v1.Image {
	t.Helper()
	image, err := mutate.ConfigFile(empty.Image, &v1.ConfigFile{
		OS: "linux", Architecture: runtime.GOARCH, Config: v1.Config{Cmd: []string{"serve"}}, RootFS: v1.RootFS{Type: "layers"},
	})
	must(t, err)
	for _, entries := range layers {
		var packed bytes.Buffer
		w := tar.NewWriter(&packed)
		for _, e := range entries {
			must(t, w.WriteHeader(&e.Header))
			_, err := io.WriteString(w, e.Content)
			must(t, err)
		}
		must(t, w.Close())
		layer, err := tarball.LayerFromOpener(func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(packed.Bytes())), nil })
		must(t, err)
		image, err = mutate.AppendLayers(image, layer)
		must(t, err)
	}
	return image
}

// Text is an image whose only file, "text", has that content.
func Text(t testing.TB, content string) v1.Image {
	t.Helper()
	return Image(t, []Entry{File("text", content)})
}

// Registry lasts until the test ends.
type Registry struct {
	// Host is its address and port.
	Host string

	pushTo    string
	mu        sync.Mutex
	paths     []string
	intercept func(http.ResponseWriter, *http.Request) bool
}

// NewRegistry starts an empty registry.
func NewRegistry(t testing.TB) *Registry {
	r := new(Registry)
	handler := registry.New(registry.Logger(log.New(io.Discard, "", 0)))
	pushes := httptest.NewServer(handler)
	pulls := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		r.mu.Lock()
		r.paths = append(r.paths, request.URL.Path)
		intercept := r.intercept
		r.mu.Unlock()
		if intercept == nil || !intercept(w, request) {
			handler.ServeHTTP(w, request)
		}
	}))
	t.Cleanup(pushes.Close)
	t.Cleanup(pulls.Close)
	r.Host, r.pushTo = pulls.Listener.Addr().String(), pushes.Listener.Addr().String()
	return r
}

// Push stores an image or an index as "repository:tag", and returns its full name. It counts as no request.
func (r *Registry) Push(t testing.TB, tag string, image remote.Taggable) string {
	t.Helper()
	ref, err := name.NewTag(r.pushTo + "/" + tag)
	must(t, err)
	must(t, remote.Push(ref, image))
	return r.Host + "/" + tag
}

// Intercept shows each request to a function first, which says whether it has answered. Nil ends that.
func (r *Registry) Intercept(intercept func(http.ResponseWriter, *http.Request) (answered bool)) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.intercept = intercept
}

// Requests counts those whose path has that part.
func (r *Registry) Requests(part string) (n int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, path := range r.paths {
		if strings.Contains(path, part) {
			n++
		}
	}
	return n
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
