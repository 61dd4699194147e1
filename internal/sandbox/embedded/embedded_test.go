package embedded

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"kindlab/internal/sandbox"
	"kindlab/internal/sandbox/sandboxtest"
	"kindlab/internal/testenv"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// awkwardDir is relative, closed to others, and far too long for a socket's path.
func awkwardDir(t *testing.T) string {
	t.Chdir(t.TempDir())
	dir := filepath.Join("data folder", strings.Repeat("long", 40))
	must(t, os.MkdirAll(dir, 0o700))
	return dir
}

func newDriver(t *testing.T, config Config) *Driver {
	t.Helper()
	if config.Programs == "" {
		config.Programs = testenv.Programs(t)
	}
	d, err := New(config)
	must(t, err)
	t.Cleanup(func() { _ = d.Close() }) // The test may have closed it.
	return d
}

func create(t *testing.T, d *Driver) *sandboxtest.Box {
	t.Helper()
	return sandboxtest.Create(t, d, sandbox.Spec{ID: sandboxtest.NewID(), Nodes: 1})
}

func TestContract(t *testing.T) {
	sandboxtest.Run(t, sandboxtest.Config{Driver: newDriver(t, Config{Dir: awkwardDir(t)}), Image: "busybox:1.37", Nodes: 2})
}
