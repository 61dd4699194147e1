package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"syscall"
	"time"
)

// stagedName is a checked backup that waits in the data folder to replace the database.
const stagedName = "restore.db"

// Backup writes the database in dir, as of one moment, to a new file. A server may be using it meanwhile.
func Backup(ctx context.Context, dir, to string) error {
	source := filepath.Join(dir, FileName)
	if _, err := os.Stat(source); err != nil {
		return fmt.Errorf("%s is not a data folder: %w", dir, err)
	}
	return copyDatabase(ctx, source, to)
}

// copyDatabase leaves either a whole copy or no file. It never overwrites one.
func copyDatabase(ctx context.Context, from, to string) error {
	from, err := filepath.Abs(from)
	if err != nil {
		return err
	}
	if to, err = filepath.Abs(to); err != nil {
		return err
	}
	db, err := sql.Open("sqlite", (&url.URL{Scheme: "file", Path: from}).String()+"?mode=ro&_pragma=busy_timeout(30000)")
	if err != nil {
		return err
	}
	defer db.Close()
	if _, err := queryOne(ctx, db, column[int], `SELECT count(*) FROM goose_db_version, labs`); err != nil {
		return fmt.Errorf("%s is not a kindlab database: %w", from, err)
	}
	file, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	if _, err = db.ExecContext(ctx, `VACUUM INTO ?`, to); err == nil {
		err = file.Sync()
	}
	if err = errors.Join(err, file.Close()); err != nil {
		return errors.Join(fmt.Errorf("copy %s to %s: %w", from, to, err), os.Remove(to))
	}
	return nil
}

// StageRestore checks a backup, brings a copy of it up to date, and leaves that in dir for ApplyRestore.
func StageRestore(ctx context.Context, dir, backup string) error {
	if _, err := os.Stat(backup); err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	scratch, err := os.MkdirTemp(dir, "restoring-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	if err := copyDatabase(ctx, backup, filepath.Join(scratch, FileName)); err != nil {
		return err
	}
	s, err := Open(ctx, scratch)
	if err != nil {
		return fmt.Errorf("%s cannot be restored: %w", backup, err)
	}
	verdict, err := queryOne(ctx, s.read, column[string], `PRAGMA integrity_check`)
	if err == nil && verdict != "ok" {
		err = fmt.Errorf("%s is damaged: %s", backup, verdict)
	}
	if err == nil {
		// A sandbox of that time, if it is still there, has moved on from the progress in the backup.
		err = s.exec(ctx, `DELETE FROM sandboxes`)
	}
	if err = errors.Join(err, s.Close()); err != nil {
		return err
	}
	if err := TakeOwner(dir, filepath.Join(scratch, FileName)); err != nil {
		return err
	}
	return os.Rename(filepath.Join(scratch, FileName), filepath.Join(dir, stagedName))
}

// TakeOwner gives what root has made in a data folder to the folder's owner, who runs the server and must open it.
func TakeOwner(dir, path string) error {
	info, err := os.Stat(dir)
	if err != nil || os.Geteuid() != 0 {
		return err
	}
	owner := info.Sys().(*syscall.Stat_t)
	return os.Lchown(path, int(owner.Uid), int(owner.Gid))
}

// RestoreStaged is whether a backup waits in dir.
func RestoreStaged(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, stagedName))
	return err == nil
}

// ApplyRestore puts a staged backup, if there is one, in the database's place. Nobody may have that open.
// The old one is moved, with its journal, into a folder beside it, since it may be too damaged to copy.
func ApplyRestore(dir string) error {
	if !RestoreStaged(dir) {
		return nil
	}
	if _, err := os.Stat(filepath.Join(dir, FileName)); err == nil {
		kept, err := os.MkdirTemp(dir, "before-restore-"+time.Now().UTC().Format("2006-01-02")+"-")
		if err == nil {
			err = TakeOwner(dir, kept)
		}
		if err != nil {
			return err
		}
		for _, name := range []string{FileName + "-shm", FileName + "-wal", FileName} {
			if err := os.Rename(filepath.Join(dir, name), filepath.Join(kept, name)); err != nil && !errors.Is(err, os.ErrNotExist) {
				return err
			}
		}
	}
	return os.Rename(filepath.Join(dir, stagedName), filepath.Join(dir, FileName))
}
