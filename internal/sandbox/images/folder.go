package images

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	ocispec "github.com/opencontainers/image-spec/specs-go/v1"
)

// Folder is the images on disk.
type Folder struct {
	config     Config
	registries registries
}

// names is the content of names.json, by normalized name.
type names map[string]entry

type entry struct {
	ID     string // The digest of the configuration, without "sha256:".
	Digest string // Of the manifest or index that the name stood for.
	// Kept images are never evicted, because no registry would give them back.
	Kept bool
}

type record struct {
	Size   int64
	Config ocispec.ImageConfig
	used   time.Time
}

// NewFolder checks the configuration and reads the credentials. It does not touch Dir.
func NewFolder(c Config) (*Folder, error) {
	c.Log = cmp.Or(c.Log, slog.Default())
	c.MaxSize = cmp.Or(c.MaxSize, DefaultMaxSize)
	c.MaxImageSize = min(cmp.Or(c.MaxImageSize, DefaultMaxImageSize), c.MaxSize)
	r, err := newRegistries(c)
	return &Folder{c, r}, err
}

func (f *Folder) path(parts ...string) string {
	return filepath.Join(f.config.Dir, filepath.Join(parts...))
}

// Shared is the folder that nodes mount read-only.
func (f *Folder) Shared() string { return f.path("shared") }

func (f *Folder) root(id string) string    { return f.path("shared", "roots", id) }
func (f *Folder) archive(id string) string { return f.path("archives", id) }

// create opens the folders to other ids, whatever the umask. The data folder above them keeps the host's users out.
func (f *Folder) create() error {
	for _, dir := range []string{"", "records", "archives", "tmp", "shared", "shared/roots"} {
		if err := errors.Join(os.MkdirAll(f.path(dir), 0o700), os.Chmod(f.path(dir), 0o755)); err != nil {
			return err
		}
	}
	return nil
}

func (f *Folder) readNames() (names, error) {
	all := names{}
	if err := readJSON(f.path("names.json"), &all); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	return all, nil
}

func (f *Folder) readRecord(id string) (r record, err error) {
	info, err := os.Stat(f.path("records", id))
	if err != nil {
		return r, err
	}
	r.used = info.ModTime()
	err = readJSON(f.path("records", id), &r)
	return r, err
}

func (f *Folder) touch(id string) error {
	return os.Chtimes(f.path("records", id), time.Time{}, time.Now())
}

// has looks at the archive first, because that is removed only after the root has appeared.
func (f *Folder) has(id string) bool {
	return exists(f.path("records", id)) && (exists(f.archive(id)) || exists(f.root(id)))
}

// update changes the names, while no other process or goroutine adds or removes anything.
func (f *Folder) update(change func(names) error) error {
	unlock, err := f.lock()
	if err != nil {
		return err
	}
	defer unlock()
	all, err := f.readNames()
	if err != nil {
		return err
	}
	before := maps.Clone(all)
	if err := change(all); err != nil || maps.Equal(before, all) {
		return err
	}
	return f.writeJSON(f.path("names.json"), all)
}

// Listed is a name and its image.
type Listed struct {
	Name, ID    string
	Size        int64
	Used        time.Time
	InUse, Kept bool
}

// List is sorted by name.
func (f *Folder) List() (list []Listed, err error) {
	all, err := f.readNames()
	if err != nil {
		return nil, err
	}
	for _, name := range slices.Sorted(maps.Keys(all)) {
		e := all[name]
		if !f.has(e.ID) {
			continue
		}
		r, err := f.readRecord(e.ID)
		if err != nil {
			return nil, err
		}
		list = append(list, Listed{name, e.ID, r.Size, r.used, locked(f.root(e.ID)), e.Kept})
	}
	return list, nil
}

// Remove forgets a name. If it was its image's last, a server deletes the unpacked files once no node uses them.
func (f *Folder) Remove(name string) error {
	ref, err := parse(name)
	if err != nil {
		return err
	}
	err = f.update(func(all names) error {
		if _, ok := all[ref.String()]; !ok {
			return fmt.Errorf("there is no image %s in %s", ref, f.config.Dir)
		}
		delete(all, ref.String())
		return nil
	})
	if err != nil {
		return err
	}
	return f.update(f.dropUnnamed)
}

// find also knows an image by its ID, and by the digest that its tag stood for.
func (all names) find(name string) (found string, ok bool) {
	if _, ok := all[name]; ok {
		return name, true
	}
	for _, known := range slices.Sorted(maps.Keys(all)) {
		if e := all[known]; name == "sha256:"+e.ID || name == repository(known)+"@"+e.Digest {
			return known, true
		}
	}
	return "", false
}

// repository cuts the tag or digest off a normalized name.
func repository(name string) string {
	if before, _, ok := strings.Cut(name, "@"); ok {
		return before
	}
	return name[:strings.LastIndex(name, ":")]
}

func (all names) ids() map[string]bool {
	ids := map[string]bool{}
	for _, e := range all {
		ids[e.ID] = true
	}
	return ids
}

func readJSON(path string, into any) error {
	content, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(content, into); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}
