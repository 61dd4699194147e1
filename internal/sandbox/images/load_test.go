package images

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/layout"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	ocispec "github.com/opencontainers/image-spec/specs-go/v1"

	"kindlab/internal/sandbox/images/imagetest"
)

func dockerSave(t *testing.T, images map[string]v1.Image) *bytes.Buffer {
	tagged := map[name.Tag]v1.Image{}
	for text, image := range images {
		tag, err := name.NewTag(text)
		must(t, err)
		tagged[tag] = image
	}
	var saved bytes.Buffer
	must(t, tarball.MultiWrite(tagged, &saved))
	return &saved
}

// ociArchive is gzipped.
func ociArchive(t *testing.T, content mutate.Appendable, annotations map[string]string) *bytes.Buffer {
	dir := t.TempDir()
	_, err := layout.Write(dir, mutate.AppendManifests(empty.Index, mutate.IndexAddendum{Add: content, Descriptor: v1.Descriptor{Annotations: annotations}}))
	must(t, err)
	var saved bytes.Buffer
	zipped := gzip.NewWriter(&saved)
	w := tar.NewWriter(zipped)
	must(t, w.AddFS(os.DirFS(dir)))
	must(t, w.Close())
	must(t, zipped.Close())
	return &saved
}

func TestLoadedImagesNeedNoAllowList(t *testing.T) {
	s := open(t, testConfig(t))
	load := func(archive io.Reader, rename string, want ...string) {
		t.Helper()
		got, err := s.Load(archive, rename)
		if slices.Sort(got); err != nil || !slices.Equal(got, want) {
			t.Fatalf("loaded %v (%v), want %v", got, err, want)
		}
	}
	one := imagetest.Text(t, "one")
	load(dockerSave(t, map[string]v1.Image{"shop:1": one, "shop:latest": one, "a.test/cart:2": imagetest.Text(t, "two")}), "",
		"a.test/cart:2", "docker.io/library/shop:1", "docker.io/library/shop:latest")
	load(ociArchive(t, forPlatforms(t, imagetest.Text(t, "three")), map[string]string{"io.containerd.image.name": "a.test/b:3", ocispec.AnnotationRefName: "3"}), "", "a.test/b:3")
	load(ociArchive(t, imagetest.Text(t, "four"), map[string]string{ocispec.AnnotationRefName: "a.test/b:4"}), "", "a.test/b:4")
	load(ociArchive(t, imagetest.Text(t, "five"), nil), "a.test/b:4", "a.test/b:4")
	for name, text := range map[string]string{"shop": "one", "shop:1": "one", "a.test/cart:2": "two", "a.test/b:3": "three", "a.test/b:4": "five"} {
		s.wantText(t, name, text)
	}
	s.wantFiles(t, map[string]int{"shared/roots": 4, "records": 4, "archives": 0, "tmp": 0})
}

func TestABadArchiveLoadsNothing(t *testing.T) {
	s := open(t, testConfig(t))
	image := imagetest.Text(t, "one")
	whole := dockerSave(t, map[string]v1.Image{"shop:1": image}).Bytes()
	for reason, archive := range map[string]io.Reader{
		"has no index.json":           strings.NewReader(""),
		"neither from `docker save`":  bytes.NewReader(whole[:len(whole)/2]),
		"give one with --name":        ociArchive(t, image, map[string]string{ocispec.AnnotationRefName: "latest"}),
		"are for the built-in images": dockerSave(t, map[string]v1.Image{"shop:1": image, "kindlab.local/web:1": image}),
	} {
		_, err := s.Load(archive, "")
		wantError(t, err, reason)
	}
	_, err := s.Load(dockerSave(t, map[string]v1.Image{"shop:1": image, "cart:1": imagetest.Text(t, "two")}), "shop:2")
	wantError(t, err, "--name needs an archive of one image")
	s.wantFiles(t, nothingStored)
}
