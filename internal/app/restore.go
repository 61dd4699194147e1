package app

import (
	"context"
	"errors"
	"path/filepath"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	"kindlab/internal/store"
)

// Restore replaces the database in dir with a backup. A server that is running finds the backup staged, and
// starts again on it: Restore returns once it has.
func Restore(ctx context.Context, dir, backup string) error {
	if err := store.StageRestore(ctx, dir, backup); err != nil {
		return err
	}
	for store.RestoreStaged(dir) {
		unlock, err := lockData(dir)
		if err == nil {
			return errors.Join(store.TakeOwner(dir, filepath.Join(dir, lockName)), store.ApplyRestore(dir), unlock())
		}
		if !errors.Is(err, errInUse) {
			return err
		}
		// The server lets go of the lock for a moment as it starts again, and must get it back.
		applied := func(context.Context) (bool, error) { return !store.RestoreStaged(dir), nil }
		if wait.PollUntilContextTimeout(ctx, 100*time.Millisecond, 2*time.Minute, true, applied) != nil && ctx.Err() != nil {
			return ctx.Err()
		}
	}
	return nil
}
