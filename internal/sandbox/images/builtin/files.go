package builtin

import (
	"archive/tar"
	"bytes"
	_ "embed"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// files are an image's, by path. All belong to root, and date from 1970.
type files map[string]file

type file struct {
	kind    byte
	mode    int64
	content []byte
	target  string
}

func baseFiles() files {
	text := func(s string) file { return file{kind: tar.TypeReg, mode: 0o644, content: []byte(s)} }
	return files{
		"etc/passwd":        text("root:x:0:0:root:/root:/bin/sh\nweb:x:1000:1000:web:/tmp:/bin/sh\nnobody:x:65534:65534:nobody:/:/bin/false\n"),
		"etc/group":         text("root:x:0:\nweb:x:1000:\nnogroup:x:65534:\n"),
		"etc/nsswitch.conf": text("passwd: files\ngroup: files\nhosts: files dns\n"),
		"root":              {kind: tar.TypeDir, mode: 0o700},
		"run":               {kind: tar.TypeDir, mode: 0o755},
		"tmp":               {kind: tar.TypeDir, mode: 0o1777},
		"usr/bin":           link("../bin"),
		"var/run":           link("../run"),
	}
}

func link(target string) file { return file{kind: tar.TypeSymlink, mode: 0o777, target: target} }

func (f files) copy(to, from string) error {
	content, err := os.ReadFile(from)
	f[strings.TrimPrefix(to, "/")] = file{kind: tar.TypeReg, mode: 0o755, content: content}
	return err
}

var libraryLine = regexp.MustCompile(`(?m)(/\S+) \(0x[0-9a-f]+\)$`)

// addProgram copies a program of the host, which is essential or in a Debian package of the same name, and
// the libraries that it loads. Since version 2.34, glibc resolves names with no further library.
func (f files) addProgram(name, searchPath string) (source string, err error) {
	for _, dir := range filepath.SplitList(searchPath) {
		if source, err = exec.LookPath(filepath.Join(dir, name)); err == nil {
			break
		}
	}
	if err != nil {
		return "", fmt.Errorf("the server's host has no %s: install the package %[1]s", name)
	}
	ldd := exec.Command("ldd", source)
	ldd.Env = []string{} // LD_PRELOAD and the like would add libraries.
	listed, err := ldd.CombinedOutput()
	if err != nil || bytes.Contains(listed, []byte("not found")) {
		return "", errors.Join(fmt.Errorf("the server's host needs the dynamically linked %s, from the package %[1]s: ldd says %q", name, bytes.TrimSpace(listed)), err)
	}
	for _, library := range libraryLine.FindAllStringSubmatch(string(listed), -1) {
		if err := f.copy(library[1], library[1]); err != nil {
			return "", err
		}
	}
	return source, f.copy("bin/"+name, source)
}

//go:embed wget.sh
var wget []byte

func (f files) addBusyBox(searchPath string) error {
	source, err := f.addProgram("busybox", searchPath)
	if err != nil {
		return err
	}
	// BusyBox's own timeout leaves an orphan at each use, which a container's process 1 may never reap.
	if _, err := f.addProgram("timeout", searchPath); err != nil {
		return err
	}
	f["bin/wget"] = file{kind: tar.TypeReg, mode: 0o755, content: wget}
	applets, err := exec.Command(source, "--list").Output()
	if err != nil {
		return fmt.Errorf("busybox --list: %w", err)
	}
	for applet := range strings.FieldsSeq(string(applets)) {
		if _, taken := f["bin/"+applet]; !taken {
			f["bin/"+applet] = link("busybox")
		}
	}
	return nil
}

func (f files) tar() ([]byte, error) {
	size := 0
	for _, name := range slices.Collect(maps.Keys(f)) {
		size += len(f[name].content) + 2048
		for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
			f[dir] = file{kind: tar.TypeDir, mode: 0o755}
		}
	}
	packed := bytes.NewBuffer(make([]byte, 0, size))
	w := tar.NewWriter(packed)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		file := f[name]
		err := w.WriteHeader(&tar.Header{Name: name, Typeflag: file.kind, Mode: file.mode, Linkname: file.target, Size: int64(len(file.content))})
		if err == nil {
			_, err = w.Write(file.content)
		}
		if err != nil {
			return nil, err
		}
	}
	err := w.Close()
	return packed.Bytes(), err
}
