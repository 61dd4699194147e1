package app

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"

	"golang.org/x/sys/unix"

	"kindlab/internal/sandbox/drivers"
	"kindlab/internal/sandbox/supply"
)

const lockName = "server.lock"

var errInUse = errors.New("another kindlab server is using the data folder")

// lockData keeps a second server off a data folder. The kernel drops the lock if this one dies.
func lockData(dir string) (unlock func() error, err error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, fmt.Errorf("--data: %w", err)
	}
	file, err := os.OpenFile(filepath.Join(dir, lockName), os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return nil, fmt.Errorf("--data: %w", err)
	}
	if err = unix.Flock(int(file.Fd()), unix.LOCK_EX|unix.LOCK_NB); errors.Is(err, unix.EWOULDBLOCK) {
		err = fmt.Errorf("%w %s: stop it first, or give another --data", errInUse, dir)
	}
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return file.Close, nil
}

// Prune destroys every sandbox of a data folder, and says how many. Progress is kept, and a server that is running
// finds them lost.
func Prune(ctx context.Context, dir string, config drivers.Config, log *slog.Logger) (removed int, err error) {
	if _, err := os.Stat(dir); err != nil {
		return 0, fmt.Errorf("--data: %w", err)
	}
	for _, name := range drivers.UsedIn(dir) {
		config.Names = []string{name}
		set, openErr := drivers.Open(ctx, config, dir, log)
		if openErr != nil {
			err = errors.Join(err, openErr)
			continue
		}
		ids, listErr := set[0].List(ctx)
		for _, id := range ids {
			if destroyErr := supply.Destroy(set[0], id); destroyErr != nil {
				err = errors.Join(err, destroyErr)
			} else {
				removed++
			}
		}
		err = errors.Join(err, listErr, set.Close())
	}
	return removed, err
}
