package images

import (
	"archive/tar"
	"bufio"
	"cmp"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/distribution/reference"
	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/layout"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	ocispec "github.com/opencontainers/image-spec/specs-go/v1"

	"kindlab/internal/sandbox/images/builtin"
)

// archived is an image in an archive. Its name may be empty.
type archived struct {
	name  string
	image v1.Image
}

// Load stores the images of a `docker save` or OCI archive, which may be gzipped, and returns the names that it has
// stored even if it then fails. If rename is not empty, it names the archive's only image.
func (f *Folder) Load(archive io.Reader, rename string) (loaded []string, err error) {
	dir, done, err := f.workDir()
	if err != nil {
		return nil, err
	}
	defer done()
	found, err := readArchive(archive, dir)
	if err != nil {
		return nil, fmt.Errorf("read the archive: %w", err)
	}
	if rename != "" {
		if len(found) != 1 {
			return nil, fmt.Errorf("--name needs an archive of one image, and this has %d", len(found))
		}
		found[0].name = rename
	}
	refs := make([]reference.Named, len(found))
	for i, a := range found {
		if a.name == "" {
			return nil, errors.New("the archive does not name its image: give one with --name")
		}
		if refs[i], err = parse(a.name); err != nil {
			return nil, err
		}
		if builtin.Reserved(refs[i].String()) {
			return nil, fmt.Errorf("%s cannot be loaded: names under kindlab.local are for the built-in images", a.name)
		}
	}
	for i, a := range found {
		if err := f.addKept(refs[i], a.image); err != nil {
			return loaded, fmt.Errorf("load %s: %w", refs[i], err)
		}
		loaded = append(loaded, refs[i].String())
	}
	return loaded, nil
}

// readArchive copies the archive into dir, because its parts are needed in another order than they come.
func readArchive(archive io.Reader, dir string) (found []archived, err error) {
	buffered := bufio.NewReader(archive)
	archive = buffered
	if magic, _ := buffered.Peek(2); string(magic) == "\x1f\x8b" {
		if archive, err = gzip.NewReader(buffered); err != nil {
			return nil, err
		}
	}
	file, err := os.Create(filepath.Join(dir, "archive"))
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	size, err := io.Copy(file, archive)
	if err != nil {
		return nil, err
	}
	open := func() (io.ReadCloser, error) { return os.Open(file.Name()) }
	if manifest, notDocker := tarball.LoadManifest(open); notDocker == nil {
		found, err = readDocker(open, manifest)
	} else if found, err = readOCI(io.NewSectionReader(file, 0, size), filepath.Join(dir, "layout")); err != nil {
		err = fmt.Errorf("it is neither from `docker save` nor a whole OCI archive: %w", err)
	}
	if err == nil && len(found) == 0 {
		err = fmt.Errorf("it has no image for %s", platform)
	}
	return found, err
}

func readDocker(open tarball.Opener, manifest tarball.Manifest) (found []archived, err error) {
	for _, saved := range manifest {
		if len(saved.RepoTags) == 0 {
			if len(manifest) > 1 {
				return nil, errors.New("one of its images has no name: save that one alone, and load it with --name")
			}
			image, err := tarball.Image(open, nil)
			return []archived{{"", image}}, err
		}
		for _, text := range saved.RepoTags {
			tag, err := name.NewTag(text)
			if err != nil {
				return nil, err
			}
			image, err := tarball.Image(open, &tag)
			if err != nil {
				return nil, err
			}
			found = append(found, archived{text, image})
		}
	}
	return found, nil
}

func readOCI(archive io.Reader, dir string) ([]archived, error) {
	if err := extractFiles(archive, dir); err != nil {
		return nil, err
	}
	if !exists(filepath.Join(dir, ocispec.ImageIndexFile)) {
		return nil, errors.New("it has no " + ocispec.ImageIndexFile)
	}
	index, err := layout.Path(dir).ImageIndex()
	if err != nil {
		return nil, err
	}
	return imagesOf(index, "")
}

// imagesOf finds the images for this platform. They take the name of the outermost entry that has one.
func imagesOf(index v1.ImageIndex, outerName string) (found []archived, err error) {
	manifest, err := index.IndexManifest()
	if err != nil {
		return nil, err
	}
	for _, d := range manifest.Manifests {
		if d.Platform != nil && !d.Platform.Satisfies(platform) {
			continue
		}
		name := cmp.Or(outerName, d.Annotations["io.containerd.image.name"])
		if ref := d.Annotations[ocispec.AnnotationRefName]; name == "" && strings.ContainsAny(ref, ":/") { // Or it is only a tag.
			name = ref
		}
		switch {
		case d.MediaType.IsImage():
			image, err := index.Image(d.Digest)
			if err != nil {
				return nil, err
			}
			if found = append(found, archived{name, image}); outerName != "" {
				return found, nil // The rest are variants for newer processors.
			}
		case d.MediaType.IsIndex():
			inner, err := index.ImageIndex(d.Digest)
			if err != nil {
				return nil, err
			}
			more, err := imagesOf(inner, name)
			if err != nil {
				return nil, err
			}
			found = append(found, more...)
		}
	}
	return found, nil
}

// extractFiles takes only regular files, and keeps them within dir.
func extractFiles(archive io.Reader, dir string) error {
	for entries := tar.NewReader(archive); ; {
		header, err := entries.Next()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if header.Typeflag != tar.TypeReg {
			continue
		}
		path := filepath.Join(dir, filepath.Clean("/"+header.Name))
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			return err
		}
		file, err := os.Create(path)
		if err != nil {
			return err
		}
		_, err = io.Copy(file, entries)
		if err := errors.Join(err, file.Close()); err != nil {
			return err
		}
	}
}
