package flatten

import (
	"archive/tar"
	"fmt"
	"io"
	"maps"
	"path"
	"slices"
	"strings"
	"time"
)

const (
	whiteout = ".wh."         // A file with this prefix removes its namesake from the layers below.
	opaque   = ".wh..wh..opq" // This file empties its folder in the layers below.
	maxPath  = 1024
	maxID    = 65535
	nobody   = 65534
)

// node is a name in the image. Hard links share an inode.
type node struct {
	*inode
	layer    int              // The last that has this name.
	emptied  int              // The last layer that hid what lower ones put in this folder.
	children map[string]*node // Nil unless it is a folder.
}

type inode struct {
	kind               byte
	mode, size, offset int64
	uid, gid           int
	modified           time.Time
	target             string
	writtenAs          string
}

func newFolder() *node {
	return &node{inode: &inode{kind: tar.TypeDir, mode: 0o755}, children: map[string]*node{}}
}

// split keeps a path within the image, whatever ".." it has.
func split(name string) []string { return strings.Split(path.Clean("/" + name)[1:], "/") }

func (f *flattener) add(h *tar.Header, content io.Reader) error {
	if err := f.countFile(); err != nil {
		return err
	}
	if len(h.Name) > maxPath || len(h.Linkname) > maxPath {
		return fmt.Errorf("the path of %.60q, or its link, is longer than %d bytes", h.Name, maxPath)
	}
	parts := split(h.Name)
	base := strings.Clone(parts[len(parts)-1]) // A header's strings can keep a megabyte alive.
	if base == "" {
		return nil
	}
	parent, err := f.folder(parts[:len(parts)-1])
	if err != nil {
		return err
	}
	if hidden, ok := strings.CutPrefix(base, whiteout); ok {
		if base == opaque {
			f.hideAll(parent)
		} else if parent.children[hidden] != nil {
			f.hide(parent, hidden)
		}
		return nil
	}
	n := &node{layer: f.layer, inode: &inode{kind: h.Typeflag, mode: h.Mode & 0o7777, uid: id(h.Uid), gid: id(h.Gid), modified: h.ModTime}}
	switch h.Typeflag {
	case tar.TypeDir:
		n.children = map[string]*node{}
		if old := parent.children[base]; old != nil && old.children != nil {
			n.children, n.emptied = old.children, old.emptied
		}
	case tar.TypeReg, tar.TypeGNUSparse:
		if h.Size > f.limits.Size-f.end { // A sparse file is larger than its layer.
			return f.tooLarge()
		}
		n.kind, n.offset = tar.TypeReg, f.end
		n.size, err = io.Copy(f.scratch, content)
		f.end += n.size
	case tar.TypeSymlink:
		n.target = strings.Clone(h.Linkname)
	case tar.TypeLink:
		target := f.find(h.Linkname)
		if target == nil || target.children != nil {
			return fmt.Errorf("%q is a hard link to %q, which is not a file of the image", h.Name, h.Linkname)
		}
		n.inode = target.inode
	}
	parent.children[base] = n
	return err
}

// id gives to nobody what a node has no id for.
func id(n int) int {
	if n < 0 || n > maxID {
		return nobody
	}
	return n
}

// folder makes the folders that a layer implies. As in overlayfs, they replace a file or link of the same name.
func (f *flattener) folder(parts []string) (*node, error) {
	n := f.root
	for _, part := range parts {
		if child := n.children[part]; child == nil || child.children == nil {
			if err := f.countFile(); err != nil {
				return nil, err
			}
			n.children[strings.Clone(part)] = newFolder()
		}
		n = n.children[part]
		n.layer = f.layer
	}
	return n, nil
}

func (f *flattener) find(name string) *node {
	n := f.root
	for _, part := range split(name) {
		if n = n.children[part]; n == nil {
			return nil
		}
	}
	return n
}

// hide removes what lower layers put under a name. What the current layer put there stays.
func (f *flattener) hide(parent *node, name string) {
	if n := parent.children[name]; n.layer == f.layer {
		f.hideAll(n)
	} else {
		delete(parent.children, name)
	}
}

func (f *flattener) hideAll(folder *node) {
	if folder.emptied == f.layer { // Repeated whiteouts must not cost a walk each.
		return
	}
	folder.emptied = f.layer
	for name := range folder.children {
		f.hide(folder, name)
	}
}

func (f *flattener) write(w *tar.Writer, prefix string, folder *node) (size int64, err error) {
	for _, name := range slices.Sorted(maps.Keys(folder.children)) {
		n := folder.children[name]
		if !slices.Contains([]byte{tar.TypeDir, tar.TypeReg, tar.TypeSymlink, tar.TypeFifo}, n.kind) {
			continue
		}
		h := &tar.Header{Name: prefix + name, Typeflag: n.kind, Mode: n.mode, Uid: n.uid, Gid: n.gid, ModTime: n.modified, Linkname: n.target, Size: n.size}
		if n.writtenAs != "" {
			h.Typeflag, h.Linkname, h.Size = tar.TypeLink, n.writtenAs, 0
		} else {
			n.writtenAs = h.Name
		}
		if err := w.WriteHeader(h); err != nil {
			return 0, err
		}
		if _, err := io.Copy(w, io.NewSectionReader(f.scratch, n.offset, h.Size)); err != nil {
			return 0, err
		}
		below, err := f.write(w, h.Name+"/", n)
		if err != nil {
			return 0, err
		}
		size += below + max(1, (h.Size+block-1)/block)*block
	}
	return size, nil
}
