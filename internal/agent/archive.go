package agent

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

// packer writes a tar.gz that holds no times or owners, within the limits of a home.
type packer struct {
	out     bytes.Buffer
	zip     *gzip.Writer
	tar     *tar.Writer
	entries int
	room    int64
}

// The namespace travels as the gzip comment, so that it is no file among the learner's.
func newPacker(namespace string) *packer {
	p := &packer{room: MaxHome}
	p.zip = gzip.NewWriter(&p.out)
	p.zip.Comment = namespace
	p.tar = tar.NewWriter(p.zip)
	return p
}

func (p *packer) add(header tar.Header, data []byte) error {
	header.Size = int64(len(data))
	p.entries++
	if p.room -= header.Size; p.room < 0 || p.entries > maxEntries {
		return errHomeTooLarge
	}
	if err := p.tar.WriteHeader(&header); err != nil {
		return err
	}
	_, err := p.tar.Write(data)
	return err
}

func (p *packer) finish() ([]byte, error) {
	err := errors.Join(p.tar.Close(), p.zip.Close())
	return p.out.Bytes(), err
}

var errHomeTooLarge = fmt.Errorf("the files are %w: the limits are %d MiB and %d files", ErrTooLarge, MaxHome>>20, maxEntries)

func packFiles(files map[string]File) ([]byte, error) {
	p := newPacker("")
	for _, name := range slices.Sorted(maps.Keys(files)) {
		header := tar.Header{Typeflag: tar.TypeReg, Name: name, Mode: 0o644}
		if files[name].Executable {
			header.Mode = 0o755
		}
		if err := p.add(header, files[name].Data); err != nil {
			return nil, err
		}
	}
	return p.finish()
}

func (f *files) save() ([]byte, error) {
	root, err := os.OpenRoot(f.home)
	if err != nil {
		return nil, err
	}
	defer root.Close()
	p := newPacker(chosenNamespace(root))
	err = walk(root, ".", func(name string, entry fs.DirEntry) error {
		switch entry.Type() {
		case fs.ModeDir:
			return p.add(tar.Header{Typeflag: tar.TypeDir, Name: name + "/", Mode: 0o755}, nil)
		case fs.ModeSymlink:
			if target, err := root.Readlink(name); err == nil {
				return p.add(tar.Header{Typeflag: tar.TypeSymlink, Name: name, Linkname: target, Mode: 0o777}, nil)
			}
		case 0:
			data, mode, err := readRegular(root, name, p.room)
			if errors.Is(err, ErrTooLarge) {
				return errHomeTooLarge
			}
			if err == nil { // Otherwise it has just gone, or its owner made it unreadable.
				return p.add(tar.Header{Typeflag: tar.TypeReg, Name: name, Mode: int64(mode)}, data)
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return p.finish()
}

func (f *files) restore(archive []byte) error {
	f.writing.Lock()
	defer f.writing.Unlock()
	root, err := os.OpenRoot(f.home)
	if err != nil {
		return err
	}
	defer root.Close()
	zip, err := gzip.NewReader(bytes.NewReader(archive))
	if err != nil {
		return fmt.Errorf("read the saved home: %w", err)
	}
	entries := tar.NewReader(io.LimitReader(zip, 2*maxArchive))
	for {
		header, err := entries.Next()
		if errors.Is(err, io.EOF) {
			return chooseNamespace(root, zip.Comment)
		}
		if err != nil {
			return fmt.Errorf("read the saved home: %w", err)
		}
		if err := unpack(root, header, entries); err != nil {
			return fmt.Errorf("write %s: %w", header.Name, err)
		}
	}
}

// unpack replaces whatever is in an entry's way, and never writes through it.
func unpack(root *os.Root, header *tar.Header, content io.Reader) error {
	name := filepath.Clean(header.Name)
	if !filepath.IsLocal(name) || name == "." {
		return errors.New("the path is not within the home")
	}
	if header.Typeflag == tar.TypeDir {
		return makeFolder(root, name)
	}
	if err := errors.Join(makeFolder(root, filepath.Dir(name)), root.RemoveAll(name)); err != nil {
		return err
	}
	if header.Typeflag == tar.TypeSymlink {
		return root.Symlink(header.Linkname, name)
	}
	return replace(root, name, content, fs.FileMode(header.Mode).Perm())
}

func makeFolder(root *os.Root, name string) error {
	if name == "." {
		return nil
	}
	if err := makeFolder(root, filepath.Dir(name)); err != nil {
		return err
	}
	if info, err := root.Lstat(name); err == nil && info.IsDir() {
		return root.Chmod(name, info.Mode().Perm()|0o700)
	}
	_ = root.Remove(name) // Mkdir reports it if something is still in the way.
	return root.Mkdir(name, 0o755)
}
