package images

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"

	"kindlab/internal/sandbox/images/builtin"
	"kindlab/internal/sandbox/images/imageapi"
	"kindlab/internal/sandbox/images/imagetest"
	"kindlab/internal/testenv"
)

func countUnpacks(c *Config) *atomic.Int32 {
	n := new(atomic.Int32)
	c.Unpack = func(ctx context.Context, archive io.Reader, dir string) error {
		n.Add(1)
		return untar(ctx, archive, dir)
	}
	return n
}

// holdBlobs keeps downloads waiting until release is called.
func holdBlobs(r *imagetest.Registry) (release func()) {
	released := make(chan struct{})
	r.Intercept(func(_ http.ResponseWriter, request *http.Request) bool {
		if strings.Contains(request.URL.Path, "/blobs/") {
			select {
			case <-released:
			case <-request.Context().Done():
			}
		}
		return false
	})
	return sync.OnceFunc(func() { close(released) })
}

func awaitRequests(t *testing.T, r *imagetest.Registry, part string, n int) {
	t.Helper()
	testenv.Eventually(t, func() error {
		if got := r.Requests(part); got < n {
			return fmt.Errorf("%d requests for %s, want %d", got, part, n)
		}
		return nil
	})
}

func TestBuiltInImagesAreMadeOnDemandAndOnce(t *testing.T) {
	c := testConfig(t)
	c.MaxSize = 1
	unpacks := countUnpacks(&c)
	s := open(t, c)
	s.wantFiles(t, nothingStored)
	first, err := s.client.Find(t.Context(), builtin.Web2)
	must(t, err)
	if first.Tag != builtin.Web2 || first.Config.User != "1000:1000" || !exists(filepath.Join(first.Root(s.Shared()), "bin/web")) {
		t.Errorf("got %+v", first)
	}
	must(t, s.Close())
	again, err := open(t, c).client.Pull(t.Context(), builtin.Web2)
	if err != nil || again.ID != first.ID || unpacks.Load() != 1 {
		t.Errorf("after a restart: %s (%v) in %d unpacks, want %s in 1", again.ID, err, unpacks.Load(), first.ID)
	}
}

func TestThirtyLearnersCauseOnePullThatOutlivesTheFirst(t *testing.T) {
	r := imagetest.NewRegistry(t)
	name := r.Push(t, "app:1", imagetest.Text(t, "one"))
	c := testConfig(t, name)
	unpacks := countUnpacks(&c)
	s := open(t, c)
	release := holdBlobs(r)
	defer release()

	impatient, giveUp := context.WithCancel(t.Context())
	first := make(chan error)
	go func() { _, err := s.Get(impatient, name, true); first <- err }()
	awaitRequests(t, r, "/blobs/", 1)
	var learners sync.WaitGroup
	for range 30 {
		learners.Go(func() {
			if _, err := s.client.Pull(t.Context(), name); err != nil {
				t.Error(err)
			}
		})
	}
	giveUp()
	wantError(t, <-first, "canceled")
	release()
	learners.Wait()
	s.wantText(t, name, "one")
	if manifests, blobs := r.Requests("/manifests/"), r.Requests("/blobs/"); manifests != 1 || blobs != 2 || unpacks.Load() != 1 {
		t.Errorf("%d manifests, %d blobs and %d unpacks, want 1, 2 and 1", manifests, blobs, unpacks.Load())
	}
	s.wantFiles(t, map[string]int{"archives": 0, "tmp": 0, "shared/roots": 1})
}

func TestAnImageAtHandIsUsedUntilTheOperatorPullsAgain(t *testing.T) {
	r := imagetest.NewRegistry(t)
	r.Push(t, "app:latest", imagetest.Text(t, "old"))
	name := r.Host + "/app"
	s := open(t, testConfig(t, name))
	if _, err := s.client.Find(t.Context(), name); !errors.Is(err, imageapi.ErrAbsent) || r.Requests("") != 0 {
		t.Fatalf("Find gave %v after %d requests", err, r.Requests(""))
	}
	old := s.wantText(t, name, "old")
	if old.Tag != name+":latest" || !slices.Equal(old.Config.Cmd, []string{"serve"}) || old.Size != 4096 {
		t.Errorf("got %+v", old)
	}
	r.Push(t, "app:latest", imagetest.Text(t, "new"))
	asked := r.Requests("")
	for _, alias := range []string{name, old.Tag, old.ID, old.Digest, strings.Replace(old.Digest, "@", ":any@", 1)} {
		if got := s.wantText(t, alias, "old"); (got.Tag == "") != strings.Contains(alias, "@") || got.Digest != old.Digest {
			t.Errorf("%s gave %+v", alias, got)
		}
	}
	if r.Requests("") != asked {
		t.Error("the registry was asked again")
	}

	unlock, err := flock(old.Root(s.Shared()), syscall.LOCK_SH)
	must(t, err)
	operator, err := NewFolder(Config{Dir: s.config.Dir})
	must(t, err)
	_, err = operator.Pull(t.Context(), name)
	must(t, err)
	s.wantText(t, name, "new")
	s.wantFiles(t, map[string]int{"shared/roots": 2})
	unlock()
	must(t, operator.Remove(name))
	wantError(t, operator.Remove(name), "there is no image")
	s.sweep(t.Context())
	s.wantFiles(t, nothingStored)
}

func TestAFailedUnpackLeavesNoImageAndIsTriedAgain(t *testing.T) {
	r := imagetest.NewRegistry(t)
	name := r.Push(t, "app:1", imagetest.Text(t, "whole"))
	c := testConfig(t, name)
	c.Unpack = func(_ context.Context, _ io.Reader, dir string) error {
		return errors.Join(os.WriteFile(filepath.Join(dir, "text"), []byte("wh"), 0o644), syscall.ENOSPC)
	}
	s := open(t, c)
	s.wantRefusal(t, name, "no space left")
	s.wantFiles(t, map[string]int{"shared/roots": 0})
	must(t, s.Close())

	// This is what a crash at any other step would leave.
	for _, left := range []string{"tmp/123/archive", "tmp/next.json", "archives/abc", "shared/roots/new-A/text", "shared/roots/removed-B/text"} {
		must(t, os.MkdirAll(filepath.Dir(s.path(left)), 0o755))
		must(t, os.WriteFile(s.path(left), []byte("wh"), 0o644))
	}
	c.Unpack = untar
	s = open(t, c)
	s.wantText(t, name, "whole")
	s.wantFiles(t, map[string]int{"records": 1, "archives": 0, "tmp": 0, "shared/roots": 1})
}

func TestClosingAbandonsAPull(t *testing.T) {
	r := imagetest.NewRegistry(t)
	name := r.Push(t, "app:1", imagetest.Text(t, "one"))
	s := open(t, testConfig(t, name))
	defer holdBlobs(r)()
	failed := make(chan error)
	go func() { _, err := s.client.Pull(t.Context(), name); failed <- err }()
	awaitRequests(t, r, "/blobs/", 1)
	must(t, s.Close())
	wantError(t, <-failed, "does not answer")
	s.wantFiles(t, nothingStored)
}

func TestTheSocketIsOpenToOtherIDsAndStaysWithTheFirstServer(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0o077))
	r := imagetest.NewRegistry(t)
	name := r.Push(t, "app:1", imagetest.Text(t, "one"))
	c := testConfig(t, name)
	s := open(t, c)
	must(t, open(t, c).Close())
	root := s.wantText(t, name, "one").Root(s.Shared())
	for path, want := range map[string]os.FileMode{s.Shared(): 0o755, s.root(""): 0o755, root: 0o755, s.socket: 0o666} {
		if info, err := os.Stat(path); err != nil || info.Mode().Perm() != want {
			t.Errorf("%s: got %v (%v), want %v", path, info, err, want)
		}
	}
}
