package images

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/docker/go-units"
)

// makeRoom takes their names from the least recently used images, until one more of that size fits. It spares those
// that are kept, and those that a node has locked.
func (f *Folder) makeRoom(all names, id string, size int64) error {
	stored, err := os.ReadDir(f.path("records"))
	if err != nil {
		return err
	}
	named, kept := all.ids(), map[string]bool{}
	for _, e := range all {
		kept[e.ID] = kept[e.ID] || e.Kept
	}
	spare, total, fixed := map[string]record{}, size, size
	for _, file := range stored {
		other := file.Name()
		r, err := f.readRecord(other)
		switch {
		case err != nil:
			return err
		case other == id:
		case kept[other] || locked(f.root(other)):
			total, fixed = total+r.Size, fixed+r.Size
		case named[other]:
			total, spare[other] = total+r.Size, r
		}
	}
	if fixed > f.config.MaxSize {
		return fmt.Errorf("the server's image store is full: this image needs %s of its %s, and images that are in use or kept take %s",
			units.BytesSize(float64(size)), units.BytesSize(float64(f.config.MaxSize)), units.BytesSize(float64(fixed-size)))
	}
	for _, oldest := range slices.SortedFunc(maps.Keys(spare), func(a, b string) int { return spare[a].used.Compare(spare[b].used) }) {
		if total <= f.config.MaxSize {
			break
		}
		total -= spare[oldest].Size
		for name, e := range all {
			if e.ID == oldest {
				f.config.Log.Info("evicting an image to make room", "image", name)
				delete(all, name)
			}
		}
	}
	return nil
}

// dropUnnamed deletes what no name leads to, except for roots, which only a Store can delete. The caller holds the lock.
func (f *Folder) dropUnnamed(all names) (err error) {
	named := all.ids()
	for dir, needed := range map[string]func(string) bool{
		"archives": func(id string) bool { return named[id] && !exists(f.root(id)) },
		"records":  func(id string) bool { return named[id] || exists(f.root(id)) },
		"tmp":      func(name string) bool { return locked(f.path("tmp", name)) },
	} {
		files, readErr := os.ReadDir(f.path(dir))
		err = errors.Join(err, readErr)
		for _, file := range files {
			if !needed(file.Name()) {
				err = errors.Join(err, os.RemoveAll(f.path(dir, file.Name())))
			}
		}
	}
	return err
}

// removedPrefix starts the name of a root that is being deleted, so that a part of it is never taken for an image.
// Roots are renamed within their folder, because a move would need the right to write to them.
const removedPrefix = "removed-"

// sweep deletes the roots that no name leads to and no node has locked. What it cannot delete waits for the next sweep.
func (s *Store) sweep(ctx context.Context) {
	s.sweeping.Lock()
	defer s.sweeping.Unlock()
	var removed []string
	err := s.update(func(all names) error {
		roots, err := os.ReadDir(s.root(""))
		named := all.ids()
		for _, root := range roots {
			name := root.Name()
			if _, busy := s.unpacking.Load(name); busy || named[name] {
				continue
			}
			if strings.HasPrefix(name, removedPrefix) {
				removed = append(removed, s.root(name))
			} else if unlock, lockErr := tryLock(s.root(name)); lockErr == nil {
				removed = append(removed, s.root(removedPrefix+rand.Text()))
				err = errors.Join(err, rename(s.root(name), removed[len(removed)-1]))
				unlock()
			}
		}
		return errors.Join(err, s.dropUnnamed(all))
	})
	for _, dir := range removed {
		removeErr := s.config.Remove(ctx, dir)
		if removeErr == nil {
			removeErr = os.Remove(dir)
		}
		if !errors.Is(removeErr, fs.ErrNotExist) {
			err = errors.Join(err, removeErr)
		}
	}
	if err != nil && ctx.Err() == nil {
		s.config.Log.Warn("unused images could not be deleted", "error", err)
	}
}
