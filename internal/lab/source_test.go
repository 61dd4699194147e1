package lab

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestFolderRoundTripLeavesOutClutter(t *testing.T) {
	want := Source{"lab.yaml": {Data: []byte("title: x")}, "files/run": {Data: []byte("x"), Executable: true}, "files/.vimrc": {Data: []byte("y")}}
	saved := Source{".git/HEAD": {}, "lab.yaml~": {}, ".lab.yaml.swp": {}, "files/.DS_Store": {}}
	for name, file := range want {
		saved[name] = file
	}
	dir := filepath.Join(t.TempDir(), "mine")
	must(t, WriteDir(dir, saved))
	id, got, err := ReadDir(dir + "/.")
	must(t, err)
	equal(t, "id", id, "mine")
	equal(t, "source", got, want)
	equal(t, "digest", got.Digest(), want.Digest())
	equal(t, "another digest", saved.Digest() != want.Digest(), true)
	equal(t, "overwriting is refused", os.IsExist(WriteDir(dir, want)), true)
}

func TestLinksStayInside(t *testing.T) {
	parent := t.TempDir()
	canary := filepath.Join(parent, "canary")
	must(t, os.WriteFile(canary, []byte("secret"), 0o600))
	dir := filepath.Join(parent, "lab")
	must(t, WriteDir(dir, Source{"lab.yaml": {Data: []byte("title: x")}, "files/a": {}}))
	link := filepath.Join(dir, "files", "link")
	for _, target := range []string{canary, "../../canary", "../..", "link", "missing"} {
		must(t, os.Symlink(target, link))
		if _, _, err := ReadDir(dir); err == nil || !strings.HasPrefix(err.Error(), "files/link:1:1: this link leaves") {
			t.Errorf("%s: got %v", target, err)
		}
		must(t, os.Remove(link))
	}
	must(t, os.Symlink("../lab.yaml", link))
	_, src, err := ReadDir(dir)
	must(t, err)
	equal(t, "linked file", string(src.Files()["link"].Data), "title: x")
}

func TestFind(t *testing.T) {
	for _, path := range []string{"testdata", "testdata/shop/", "testdata/shop/lab.yaml"} {
		dirs, err := Find(path)
		must(t, err)
		equal(t, path, dirs, []string{"testdata/shop"})
	}
	for _, path := range []string{t.TempDir(), "lab.go", "missing"} {
		if _, err := Find(path); err == nil || !strings.Contains(err.Error(), path) {
			t.Errorf("%s: got %v", path, err)
		}
	}
}
