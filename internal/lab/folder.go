package lab

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Find returns the lab folders that a path means: a lab's folder, a YAML file in one, or a folder of labs.
func Find(path string) ([]string, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !info.IsDir() {
		if dir := filepath.Dir(path); isTopYAML(filepath.Base(path)) && holdsLab(dir) {
			return []string{dir}, nil
		}
		return nil, fmt.Errorf("%s is not a lab: a lab is a folder with a lab.yaml in it", path)
	}
	if holdsLab(path) {
		return []string{filepath.Clean(path)}, nil
	}
	entries, err := os.ReadDir(path)
	if err != nil {
		return nil, err
	}
	var dirs []string
	for _, entry := range entries {
		if dir := filepath.Join(path, entry.Name()); !strings.HasPrefix(entry.Name(), ".") && holdsLab(dir) {
			dirs = append(dirs, dir)
		}
	}
	if len(dirs) == 0 {
		return nil, NoLabsError{path}
	}
	return dirs, nil
}

// NoLabsError is Find's answer for a folder without labs.
type NoLabsError struct{ Path string }

func (e NoLabsError) Error() string {
	return fmt.Sprintf("there is no lab.yaml in %s or in the folders directly inside it", e.Path)
}

func holdsLab(dir string) bool {
	entries, _ := os.ReadDir(dir) // What cannot be listed is no lab.
	return slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return IsMainFile(e.Name()) })
}

// ReadDir reads the lab in a folder. Its id is the folder's name, and is returned even with an error.
func ReadDir(dir string) (id string, src Source, err error) {
	abs, err := filepath.Abs(dir)
	if err != nil {
		return filepath.Base(dir), nil, err
	}
	id = filepath.Base(abs)
	root, err := os.OpenRoot(abs)
	if err != nil {
		return id, nil, err
	}
	defer func() { _ = root.Close() }()
	src, err = ReadSource(root.FS())
	return id, src, err
}

// WriteDir saves a source as a new folder. It never overwrites: dir must not exist.
func WriteDir(dir string, src Source) error {
	if err := src.Validate(); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(filepath.Clean(dir)), 0o755); err != nil {
		return err
	}
	if err := os.Mkdir(dir, 0o755); err != nil {
		return err
	}
	for name, file := range src {
		target := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(target), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(target, file.Data, file.mode()); err != nil {
			return err
		}
	}
	return nil
}
