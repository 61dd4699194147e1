package lab

import (
	"strings"
	"testing"
	"time"
)

func zipped(t *testing.T, folder string, src Source) SourceFile {
	t.Helper()
	data, err := src.Zip(folder, time.Time{})
	must(t, err)
	return SourceFile{Data: data}
}

func TestUnpack(t *testing.T) {
	main := SourceFile{Data: []byte("title: x\nsteps:\n  - id: a\n")}
	plain := Source{"lab.yaml": main}
	whole := Source{"lab.yaml": main, "files/lab.yaml": main, "files/run": {Data: []byte("x"), Executable: true}}
	for name, c := range map[string]struct {
		files Source
		id    string
		want  Source
	}{
		"lab.yaml":           {plain, "", plain},
		"a named file":       {Source{"dns.yml": main}, "dns", plain},
		"a folder":           {Source{"mine/lab.yaml": main, "mine/.git/HEAD": main}, "mine", plain},
		"a download":         {Source{"mine-3.zip": zipped(t, "mine", whole)}, "mine", whole},
		"a zip of files":     {Source{"mine.ZIP": zipped(t, ".", plain)}, "mine", plain},
		"a zip from macOS":   {Source{"a.zip": zipped(t, ".", Source{"mine/lab.yaml": main, "__MACOSX/mine/._lab.yaml": main})}, "mine", plain},
		"a zip from Windows": {Source{"a.zip": zipped(t, ".", Source{`mine\files\`: {}, `mine\lab.yaml`: main})}, "mine", plain},
	} {
		id, src, err := Unpack(c.files)
		equal(t, name, []any{id, src, err}, []any{c.id, c.want, nil})
	}
}

func TestUnpackRefuses(t *testing.T) {
	for want, files := range map[string]Source{
		"no lab.yaml":       {"es.yaml": {Data: []byte("steps:\n  one:\n    title: Uno\n")}},
		"one at a time":     {"all/a/lab.yaml": {}, "all/b/lab.yaml": {}},
		"not a valid zip":   {"a.zip": {Data: []byte("text")}},
		"not a path inside": {"a.zip": zipped(t, "a", Source{"lab.yaml": {}, "../../x": {}})},
		"20 MiB":            {"a.zip": zipped(t, "a", Source{"lab.yaml": {}, "files/zeros": {Data: make([]byte, MaxLabBytes+1)}})},
	} {
		if _, _, err := Unpack(files); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
