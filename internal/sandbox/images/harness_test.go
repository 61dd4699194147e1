package images

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"kindlab/internal/sandbox/images/imageapi"
	"kindlab/internal/testenv"
)

// testConfig has a folder that is too deep for a socket's path. It unpacks as the test's own user.
func testConfig(t *testing.T, allow ...string) Config {
	return Config{
		Dir: filepath.Join(t.TempDir(), strings.Repeat("deep", 30), "images"), Programs: testenv.Programs(t),
		Log: slog.New(slog.DiscardHandler), Allow: allow, Unpack: untar,
		Remove: func(_ context.Context, dir string) error { return os.RemoveAll(dir) },
	}
}

func untar(ctx context.Context, archive io.Reader, dir string) error {
	cmd := exec.CommandContext(ctx, "tar", "--extract", "--no-same-owner", "--directory", dir)
	cmd.Stdin = archive
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, output)
	}
	return nil
}

// served is a store, and a client that reaches it by a short path, as a node does.
type served struct {
	*Store
	client *imageapi.Client
	socket string
}

func open(t *testing.T, c Config) served {
	t.Helper()
	s, err := Open(c)
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	dir, err := os.Open(s.Shared())
	must(t, err)
	t.Cleanup(func() { _ = dir.Close() })
	short := fmt.Sprintf("/proc/self/fd/%d", dir.Fd())
	return served{s, imageapi.NewClient(short), filepath.Join(short, imageapi.Socket)}
}

// wantText pulls an image of imagetest.Text, and reads its file.
func (s served) wantText(t *testing.T, name, want string) imageapi.Image {
	t.Helper()
	image, err := s.client.Pull(t.Context(), name)
	must(t, err)
	got, err := os.ReadFile(filepath.Join(image.Root(s.Shared()), "text"))
	if err != nil || string(got) != want {
		t.Fatalf("%s has %.40q (%v), want %.40q", name, got, err, want)
	}
	return image
}

func (s served) wantRefusal(t *testing.T, name, reason string) {
	t.Helper()
	_, err := s.client.Pull(t.Context(), name)
	wantError(t, err, reason)
}

// wantFiles checks how many entries some folders of the store have.
func (f *Folder) wantFiles(t *testing.T, want map[string]int) {
	t.Helper()
	for dir, n := range want {
		if got, err := os.ReadDir(f.path(dir)); err != nil || len(got) != n {
			t.Errorf("%s has %v (%v), want %d entries", dir, got, err, n)
		}
	}
}

var nothingStored = map[string]int{"records": 0, "archives": 0, "tmp": 0, "shared/roots": 0}

func wantError(t *testing.T, err error, part string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), part) {
		t.Fatalf("got the error %v, want one with %q", err, part)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
