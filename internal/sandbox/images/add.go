package images

import (
	"bufio"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/distribution/reference"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	ocispec "github.com/opencontainers/image-spec/specs-go/v1"

	"kindlab/internal/sandbox/images/builtin"
	"kindlab/internal/sandbox/images/flatten"
)

// Pull asks the registry what a name stands for now, and downloads that unless it is at hand. It is the operator's,
// so the allow-list does not apply. It returns the normalized name.
func (f *Folder) Pull(ctx context.Context, name string) (string, error) {
	ref, err := parse(name)
	if err != nil {
		return "", err
	}
	return ref.String(), f.pull(ctx, ref)
}

func (f *Folder) pull(ctx context.Context, ref reference.Named) error {
	if builtin.Reserved(ref.String()) {
		image, err := builtin.Image(f.config.Programs, ref.String())
		if err != nil {
			return err
		}
		return f.addKept(ref, image)
	}
	image, digest, err := f.registries.fetch(ctx, ref)
	if err == nil {
		err = f.add(ref, image, entry{Digest: digest.String()})
	}
	if err != nil {
		return fmt.Errorf("pull %s: %w", ref, err)
	}
	return nil
}

func (f *Folder) addKept(ref reference.Named, image v1.Image) error {
	digest, err := image.Digest()
	if err != nil {
		return err
	}
	return f.add(ref, image, entry{Digest: digest.String(), Kept: true})
}

var errNotStored = errors.New("the image's files are not stored")

// add gives a name to an image, and stores the image unless another name already has.
func (f *Folder) add(ref reference.Named, image v1.Image, e entry) (err error) {
	var r record
	if e.ID, r.Config, err = describe(image); err != nil {
		return err
	}
	err = f.update(func(all names) error {
		if !f.has(e.ID) {
			return errNotStored
		}
		all[ref.String()] = e
		return f.touch(e.ID)
	})
	if errors.Is(err, errNotStored) {
		err = f.store(ref, image, e, r)
	}
	return errors.Join(err, f.update(f.dropUnnamed))
}

func (f *Folder) store(ref reference.Named, image v1.Image, e entry, r record) error {
	dir, done, err := f.workDir()
	if err != nil {
		return err
	}
	defer done()
	// The built-in images are small, and must work however full the store is.
	capped := !builtin.Reserved(ref.String())
	limits := flatten.Limits{Size: DefaultMaxImageSize, Files: maxFiles}
	if capped {
		limits.Size = f.config.MaxImageSize
	}
	archive := filepath.Join(dir, "archive")
	if r.Size, err = writeArchive(archive, image, limits); err != nil {
		return err
	}
	return f.update(func(all names) error {
		delete(all, ref.String())
		if capped {
			if err := f.makeRoom(all, e.ID, r.Size); err != nil {
				return err
			}
		}
		all[ref.String()] = e
		if !exists(f.root(e.ID)) {
			if err := rename(archive, f.archive(e.ID)); err != nil {
				return err
			}
		}
		if err := f.writeJSON(f.path("records", e.ID), r); err != nil {
			return err
		}
		return f.touch(e.ID)
	})
}

func describe(image v1.Image) (id string, config ocispec.ImageConfig, err error) {
	raw, err := image.RawConfigFile()
	if err != nil {
		return "", config, err
	}
	var parsed ocispec.Image
	if err := json.Unmarshal(raw, &parsed); err != nil {
		return "", config, fmt.Errorf("its configuration: %w", err)
	}
	if parsed.OS != platform.OS || parsed.Architecture != platform.Architecture {
		return "", config, fmt.Errorf("it is built for %q, and this server is %s", parsed.OS+"/"+parsed.Architecture, platform)
	}
	return fmt.Sprintf("%x", sha256.Sum256(raw)), parsed.Config, nil
}

func writeArchive(path string, image v1.Image, limits flatten.Limits) (size int64, err error) {
	scratch, err := os.Create(path + ".scratch")
	if err != nil {
		return 0, err
	}
	defer func() { _ = scratch.Close() }()
	err = writeFile(path, func(file *os.File) (err error) {
		buffered := bufio.NewWriterSize(file, 1<<20)
		if size, err = flatten.Write(buffered, image, scratch, limits); err != nil {
			return err
		}
		return buffered.Flush()
	})
	return size, err
}
