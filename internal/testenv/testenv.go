// Package testenv finds the real parts that tests run against.
package testenv

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"kindlab/internal/sandbox"
)

// Root is the checkout's folder.
func Root() string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(file), "..", "..")
}

// Programs is the checkout's bin folder, which `make build` fills.
func Programs(t testing.TB) sandbox.Programs {
	t.Helper()
	p := sandbox.Programs(filepath.Join(Root(), "bin"))
	if _, err := os.Stat(p.Agent()); err != nil {
		t.Fatalf("run `make build` first: %v", err)
	}
	return p
}

// Patience only keeps a broken test from hanging. It says nothing about speed.
const Patience = 2 * time.Minute

// Eventually waits until try returns nil, and fails the test with its last error if it never does.
func Eventually(t testing.TB, try func() error) {
	t.Helper()
	deadline := time.Now().Add(Patience)
	for pause := 5 * time.Millisecond; ; pause = min(2*pause, 200*time.Millisecond) {
		err := try()
		if err == nil {
			return
		}
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting: %v", err)
		}
		time.Sleep(pause)
	}
}
