package images

import (
	"slices"
	"strings"
	"syscall"
	"testing"

	v1 "github.com/google/go-containerregistry/pkg/v1"

	"kindlab/internal/sandbox/images/imagetest"
)

func TestTheLeastRecentlyUsedIsEvictedUnlessLockedOrLoaded(t *testing.T) {
	const size = 16 << 10
	r := imagetest.NewRegistry(t)
	c := testConfig(t, r.Host+"/*")
	c.MaxSize = 4 * size
	s := open(t, c)
	use := func(letter string) string {
		t.Helper()
		text := strings.Repeat(letter, size)
		return s.wantText(t, r.Push(t, "app:"+letter, imagetest.Text(t, text)), text).Root(s.Shared())
	}
	hold := func(letter string) {
		unlock, err := flock(use(letter), syscall.LOCK_SH)
		must(t, err)
		t.Cleanup(unlock)
	}
	wantLeft := func(want ...string) {
		t.Helper()
		list, err := s.List()
		must(t, err)
		var got []string
		for _, image := range list {
			got = append(got, image.Name[len(image.Name)-1:])
		}
		if !slices.Equal(got, want) {
			t.Fatalf("left are %v, want %v", got, want)
		}
	}

	_, err := s.Load(dockerSave(t, map[string]v1.Image{"loaded.test/app:z": imagetest.Text(t, strings.Repeat("z", size))}), "")
	must(t, err)
	hold("a")
	use("b")
	use("c")
	use("b")
	use("d")
	wantLeft("a", "b", "d", "z")
	s.wantFiles(t, map[string]int{"shared/roots": 3, "records": 4})

	s.wantRefusal(t, r.Push(t, "app:large", imagetest.Text(t, strings.Repeat("l", 3*size))), "image store is full")
	wantLeft("a", "b", "d", "z")

	// A removed image takes its room until its node lets go.
	must(t, s.Remove(r.Host+"/app:a"))
	use("e")
	wantLeft("d", "e", "z")
}
