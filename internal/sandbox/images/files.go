package images

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"

	"golang.org/x/sys/unix"
)

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// flock locks a file or folder until unlock is called or the process dies.
func flock(path string, how int) (unlock func(), err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	if err := unix.Flock(int(file.Fd()), how); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	// Closing alone would leave the lock with a child that is between fork and exec.
	return func() { _, _ = unix.Flock(int(file.Fd()), unix.LOCK_UN), file.Close() }, nil
}

func tryLock(path string) (unlock func(), err error) { return flock(path, unix.LOCK_EX|unix.LOCK_NB) }

func locked(path string) bool {
	unlock, err := tryLock(path)
	if err == nil {
		unlock()
	}
	return errors.Is(err, unix.EWOULDBLOCK)
}

// lock is the one under which names, records and archives change. Nodes cannot reach it.
func (f *Folder) lock() (unlock func(), err error) {
	if err := f.create(); err != nil {
		return nil, err
	}
	return flock(f.path("records"), unix.LOCK_EX)
}

// workDir makes a folder in tmp, which stays locked until done removes it. One that is not locked was left by a crash.
func (f *Folder) workDir() (dir string, done func(), err error) {
	unlockAll, err := f.lock()
	if err != nil {
		return "", nil, err
	}
	defer unlockAll()
	if dir, err = os.MkdirTemp(f.path("tmp"), ""); err != nil {
		return "", nil, err
	}
	unlock, err := tryLock(dir)
	return dir, func() { _ = os.RemoveAll(dir); unlock() }, err
}

// writeJSON replaces a file whole or not at all. The caller holds the lock.
func (f *Folder) writeJSON(path string, value any) error {
	next := f.path("tmp", "next.json")
	err := writeFile(next, func(file *os.File) error { return json.NewEncoder(file).Encode(value) })
	if err != nil {
		return err
	}
	return rename(next, path)
}

// writeFile returns once the content is on disk.
func writeFile(path string, fill func(*os.File) error) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	if err = fill(file); err == nil {
		err = file.Sync()
	}
	return errors.Join(err, file.Close())
}

// rename returns once the new name is on disk.
func rename(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	dir, err := os.Open(filepath.Dir(to))
	if err != nil {
		return err
	}
	return errors.Join(dir.Sync(), dir.Close())
}
