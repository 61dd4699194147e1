package keeper

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"
)

// sleep leaves the sandbox running if the files cannot be saved.
func (k *keeper) sleep() error {
	wasFrozen := k.frozen
	if err := k.freeze(); err != nil {
		return err
	}
	saved := filepath.Join(SavedDir, SavedFiles)
	if err := k.saveFiles(saved + ".part"); err != nil {
		_ = os.Remove(saved + ".part")
		if !wasFrozen {
			k.thaw()
		}
		return fmt.Errorf("save the learner's files: %w", err)
	}
	k.leaving = true
	k.stopCluster()
	return os.Rename(saved+".part", saved)
}

func (k *keeper) saveFiles(path string) error {
	dirs, err := fs.Glob(os.DirFS(filesDir), "*")
	if err != nil {
		return err
	}
	archive, err := os.Create(path)
	if err != nil {
		return err
	}
	err = k.runOnce(k.tar(append([]string{"--create", "--sparse"}, dirs...)...), nil, archive)
	return errors.Join(err, archive.Sync(), archive.Close())
}

func (k *keeper) restoreFiles() error {
	archive, err := os.Open(filepath.Join(SavedDir, SavedFiles))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	defer archive.Close()
	if err := k.runOnce(k.tar("--extract", "--preserve-permissions", "--same-owner"), archive, nil); err != nil {
		return fmt.Errorf("restore the learner's files: %w", err)
	}
	return os.Remove(archive.Name())
}

func (k *keeper) tar(args ...string) Part {
	part := k.plan.Archiver
	part.Command = append([]string{"tar", "--gzip", "--file=-", "--numeric-owner", "--directory=" + filesDir}, args...)
	return part
}

// stopCluster lets the control plane finish its writes. It recovers from a kill too, so the wait has an end.
func (k *keeper) stopCluster() {
	root := k.running[PartCluster]
	for _, p := range descendants(root) {
		_ = syscall.Kill(p.pid, syscall.SIGTERM)
		_ = syscall.Kill(p.pid, syscall.SIGCONT)
	}
	poll(10*time.Millisecond, 20*time.Second, func() bool { return len(descendants(root)) == 0 })
}
