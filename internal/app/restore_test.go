package app_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"kindlab/internal/app"
	"kindlab/internal/store"
)

func TestARestoreByRootLeavesEverythingToTheFoldersOwner(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("only root can give a file to another user")
	}
	t.Parallel()
	const service = 54321
	data := t.TempDir()
	ok(t, os.Chown(data, service, service))
	// The second restore also moves the first one's database aside.
	for range 2 {
		ok(t, app.Restore(t.Context(), data, filepath.Join("testdata", "releases", "1", store.FileName)))
	}
	ok(t, filepath.WalkDir(data, func(path string, entry fs.DirEntry, err error) error {
		owner := must(entry.Info()).Sys().(*syscall.Stat_t)
		equal(t, "the owner and group of "+path, [2]uint32{owner.Uid, owner.Gid}, [2]uint32{service, service})
		return err
	}))
}
