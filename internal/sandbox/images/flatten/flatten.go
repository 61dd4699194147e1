// Package flatten merges the layers of an image, which may be hostile, into one tar archive that is safe to unpack.
//
// go-containerregistry's mutate.Extract is not used, because it has no limits, does not compare layers with the
// image's ID, and breaks a hard link whose target a later layer removes or replaces.
package flatten

import (
	"archive/tar"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/docker/go-units"
	v1 "github.com/google/go-containerregistry/pkg/v1"
)

// Limits bound all layers together, including the files that later layers remove.
type Limits struct {
	Size  int64
	Files int
}

// block is what a file takes on disk at least.
const block = 4096

type flattener struct {
	limits  Limits
	root    *node
	scratch *os.File // Holds the content of every regular file.
	end     int64    // Of scratch.
	layer   int      // The one being applied, from 1.
	read    int64    // Bytes of layers, after decompression.
	files   int
}

// Write writes an image's files, and returns about how much disk they take. Each folder comes before its content, no
// path leads through a link, and there are no devices, extended attributes or ids above 65535. It fills scratch, an
// empty file, with as much again.
func Write(to io.Writer, image v1.Image, scratch *os.File, limits Limits) (size int64, err error) {
	config, err := image.ConfigFile()
	if err != nil {
		return 0, err
	}
	layers, err := image.Layers()
	if err != nil {
		return 0, err
	}
	if len(layers) != len(config.RootFS.DiffIDs) {
		return 0, fmt.Errorf("the image has %d layers, but its configuration names %d", len(layers), len(config.RootFS.DiffIDs))
	}
	f := &flattener{limits: limits, root: newFolder(), scratch: scratch}
	for i, layer := range layers {
		f.layer = i + 1
		if err := f.apply(layer, config.RootFS.DiffIDs[i]); err != nil {
			return 0, fmt.Errorf("layer %d: %w", f.layer, err)
		}
	}
	w := tar.NewWriter(to)
	if size, err = f.write(w, "", f.root); err != nil {
		return 0, err
	}
	return size, w.Close()
}

// apply checks the layer against the configuration, whose digest is the image's ID. Otherwise one image could pass
// its files off as another's.
func (f *flattener) apply(layer v1.Layer, want v1.Hash) error {
	content, err := layer.Uncompressed()
	if err != nil {
		return err
	}
	defer func() { _ = content.Close() }()
	digest := sha256.New()
	stream := io.TeeReader(content, io.MultiWriter(f, digest))
	for entries := tar.NewReader(stream); ; {
		header, err := entries.Next()
		if errors.Is(err, io.EOF) {
			break
		}
		if err == nil {
			err = f.add(header, entries)
		}
		if err != nil {
			return err
		}
	}
	if _, err := io.Copy(io.Discard, stream); err != nil {
		return err
	}
	if f.read > f.limits.Size {
		return f.tooLarge()
	}
	if got := fmt.Sprintf("sha256:%x", digest.Sum(nil)); got != want.String() {
		return fmt.Errorf("its digest is %s, but the image's configuration names %s", got, want)
	}
	return nil
}

// Write counts the bytes of a layer.
func (f *flattener) Write(p []byte) (int, error) {
	if f.read += int64(len(p)); f.read > f.limits.Size {
		return 0, f.tooLarge()
	}
	return len(p), nil
}

func (f *flattener) tooLarge() error {
	return fmt.Errorf("the image unpacks to more than %s, which is this server's limit", units.BytesSize(float64(f.limits.Size)))
}

func (f *flattener) countFile() error {
	if f.files++; f.files > f.limits.Files {
		return fmt.Errorf("the image has more than %d files, which is this server's limit", f.limits.Files)
	}
	return nil
}
