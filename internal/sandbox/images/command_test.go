package images

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"syscall"
	"testing"

	v1 "github.com/google/go-containerregistry/pkg/v1"

	"kindlab/internal/sandbox/images/imagetest"
)

func TestTheCommandsWorkWithAndWithoutAServer(t *testing.T) {
	data := t.TempDir()
	owner := os.Getuid()
	if owner == 0 { // The folder then stands for a service user's.
		owner = 65534
		must(t, os.Chown(data, owner, owner))
		must(t, os.Chmod(filepath.Dir(data), 0o755))
	}
	c := testConfig(t)
	c.Dir = filepath.Join(data, "images")
	run := func(succeeds bool, want string, args ...string) {
		t.Helper()
		cmd := exec.Command(filepath.Join(string(c.Programs), "kindlab"), append([]string{"images"}, args...)...)
		cmd.Env = []string{"KINDLAB_DATA=" + data}
		if output, err := cmd.CombinedOutput(); (err == nil) != succeeds || !regexp.MustCompile(want).Match(output) {
			t.Fatalf("%v: got %q (%v), want %q", args, output, err, want)
		}
	}
	r := imagetest.NewRegistry(t)
	name := r.Push(t, "app:1", imagetest.Text(t, "old"))
	saved := filepath.Join(t.TempDir(), "shop.tar")
	must(t, os.WriteFile(saved, dockerSave(t, map[string]v1.Image{"shop:1": imagetest.Text(t, "shop")}).Bytes(), 0o600))

	run(true, `^NAME.*\n$`, "list")
	run(false, "--data does not name a data folder", "list", "--data", filepath.Join(data, "absent"))
	run(false, "more than 1KiB", "pull", "--image-max-size", "1Ki", name)
	run(false, `(?s)Pulled .*/app:1\..*app:2.*MANIFEST_UNKNOWN`, "pull", r.Host+"/app:2", name)
	run(true, `^Loaded docker.io/library/shop:1\.\n$`, "load", saved)
	must(t, filepath.Walk(data, func(path string, info fs.FileInfo, err error) error {
		if err == nil && int(info.Sys().(*syscall.Stat_t).Uid) != owner {
			t.Errorf("%s does not belong to the data folder's owner", path)
		}
		return err
	}))

	s := open(t, c)
	unlock, err := flock(s.wantText(t, "shop:1", "shop").Root(s.Shared()), syscall.LOCK_SH)
	must(t, err)
	defer unlock()
	s.wantText(t, name, "old")
	run(true, `(?s)/app:1 .*shop:1 +[0-9a-f]{12} +4KiB .* loaded, in use\n$`, "list")
	r.Push(t, "app:1", imagetest.Text(t, "new"))
	run(true, "Pulled", "pull", name)
	s.wantText(t, name, "new")
	run(false, `(?s)Removed shop:1\..*there is no image docker.io/library/cart:latest`, "remove", "cart", "shop:1")
	s.wantRefusal(t, "shop:1", "not on this server's list")
}
