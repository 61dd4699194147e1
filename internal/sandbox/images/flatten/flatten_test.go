package flatten

import (
	"archive/tar"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	v1 "github.com/google/go-containerregistry/pkg/v1"

	"kindlab/internal/sandbox/images/imagetest"
)

type layer = []imagetest.Entry

var file = imagetest.File

func entry(kind byte, name, target string) imagetest.Entry {
	return imagetest.Entry{Header: tar.Header{Typeflag: kind, Name: name, Linkname: target, Mode: 0o755}}
}

// flattened describes each entry of the result in a word.
func flattened(t *testing.T, image v1.Image, describe func(*tar.Header, string) string) (string, error) {
	scratch, err := os.Create(filepath.Join(t.TempDir(), "scratch"))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = scratch.Close() }()
	var packed bytes.Buffer
	if _, err := Write(&packed, image, scratch, Limits{Size: 64 << 10, Files: 20}); err != nil {
		return "", err
	}
	var words []string
	for entries := tar.NewReader(&packed); ; {
		h, err := entries.Next()
		if errors.Is(err, io.EOF) {
			return strings.Join(words, " "), nil
		}
		content, readErr := io.ReadAll(entries)
		if err := errors.Join(err, readErr); err != nil {
			t.Fatal(err)
		}
		words = append(words, describe(h, string(content)))
	}
}

func nameAndContent(h *tar.Header, content string) string {
	return h.Name + map[byte]string{tar.TypeDir: "/", tar.TypeReg: ":", tar.TypeSymlink: "->", tar.TypeLink: "=="}[h.Typeflag] + cmp.Or(h.Linkname, content)
}

func TestLayersAreMerged(t *testing.T) {
	linked := layer{file("a", "1"), entry(tar.TypeLink, "b", "./a"), entry(tar.TypeLink, "c", "a")}
	for name, test := range map[string]struct {
		layers []layer
		want   string
	}{
		"the upper file wins":        {[]layer{{file("d/a", "1"), file("d/b", "1")}, {entry(tar.TypeDir, "./d/", ""), file("/d/a", "2")}}, "d/ d/a:2 d/b:1"},
		"a whiteout":                 {[]layer{{file("d/a", "1"), file("b", "1")}, {file(".wh.d", ""), file(".wh.none", "")}}, "b:1"},
		"a folder made anew":         {[]layer{{file("d/a", "1")}, {file(".wh.d", "")}, {file("d/b", "3")}}, "d/ d/b:3"},
		"an opaque folder":           {[]layer{{file("d/a", "1"), file("d/e/a", "1")}, {file("d/e/b", "2"), file("d/.wh..wh..opq", "")}}, "d/ d/e/ d/e/b:2"},
		"a file over a folder":       {[]layer{{file("d/a", "1")}, {file("d", "2")}}, "d:2"},
		"a link's target is removed": {[]layer{linked, {file(".wh.a", "")}}, "b:1 c==b"},
		"a link's target changes":    {[]layer{linked, {file("a", "2")}}, "a:2 b:1 c==b"},
		"a link to a lower layer":    {[]layer{{file("b", "1")}, {entry(tar.TypeLink, "a", "b")}}, "a:1 b==a"},
		"no path leaves the root":    {[]layer{{entry(tar.TypeDir, ".", ""), file("../../a", "1"), entry(tar.TypeSymlink, "l", "/etc")}}, "a:1 l->/etc"},
		"no path follows a link":     {[]layer{{entry(tar.TypeSymlink, "l", "/etc"), file("l/passwd", "1")}}, "l/ l/passwd:1"},
		"devices are left out":       {[]layer{{file("a", "1")}, {entry(tar.TypeChar, "a", ""), entry(tar.TypeBlock, "b", "")}}, ""},
	} {
		if got, err := flattened(t, imagetest.Image(t, test.layers...), nameAndContent); err != nil || got != test.want {
			t.Errorf("%s: got %q (%v), want %q", name, got, err, test.want)
		}
	}
}

func TestOwnersAndModesAreKeptAndAttributesAreNot(t *testing.T) {
	image := imagetest.Image(t, layer{
		{Header: tar.Header{Name: "d", Typeflag: tar.TypeDir, Mode: 0o1770, Uid: 101, Gid: 102, PAXRecords: map[string]string{"SCHILY.xattr.user.overlay.opaque": "y"}}},
		{Header: tar.Header{Name: "d/a", Typeflag: tar.TypeReg, Mode: 0o4750, Uid: 1 << 20, Uname: "root"}},
	}, layer{file("d/b", "")})
	got, err := flattened(t, image, func(h *tar.Header, _ string) string {
		return fmt.Sprintf("%o,%d%s:%d,%d", h.Mode, h.Uid, h.Uname, h.Gid, len(h.PAXRecords))
	})
	if want := "1770,101:102,0 4750,65534:0,0 644,0:0,0"; err != nil || got != want {
		t.Errorf("got %q (%v), want %q", got, err, want)
	}
}

// impostor has one image's configuration, and so its ID, with another's layers.
type impostor struct {
	v1.Image
	other v1.Image
}

func (i impostor) Layers() ([]v1.Layer, error) { return i.other.Layers() }

func TestHostileImagesAreRefused(t *testing.T) {
	large := file("a", strings.Repeat("\x00", 40<<10))
	var whiteouts layer
	for i := range 21 {
		whiteouts = append(whiteouts, file(fmt.Sprint(".wh.", i), ""))
	}
	for _, test := range []struct {
		image v1.Image
		want  string
	}{
		{imagetest.Image(t, layer{large}, layer{large}), "layer 2: the image unpacks to more than 64KiB"},
		{imagetest.Image(t, layer{file(".wh.a", large.Content+large.Content)}), "unpacks to more than 64KiB"},
		{imagetest.Image(t, whiteouts), "more than 20 files"},
		{imagetest.Image(t, layer{file(strings.Repeat("d/", 20)+"a", "")}), "more than 20 files"},
		{imagetest.Image(t, layer{file(strings.Repeat("a", 1025), "")}), "longer than 1024 bytes"},
		{imagetest.Image(t, layer{entry(tar.TypeLink, "a", "../../etc/passwd")}), "not a file of the image"},
		{impostor{imagetest.Text(t, "true"), imagetest.Text(t, "false")}, "but the image's configuration names sha256:"},
		{impostor{imagetest.Text(t, "true"), imagetest.Image(t)}, "has 0 layers"},
	} {
		if _, err := flattened(t, test.image, nameAndContent); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("got %v, want %q", err, test.want)
		}
	}
}
