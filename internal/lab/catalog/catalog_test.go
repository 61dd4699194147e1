package catalog_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"kindlab/internal/lab/catalog"
	"kindlab/internal/store"
)

func TestFoldersJoinTheShippedLabsAcrossRestarts(t *testing.T) {
	ctx, folder := t.Context(), t.TempDir()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	db, err := store.Open(ctx, t.TempDir())
	must(err)
	defer db.Close()
	text := func(title string) []byte { return []byte("format: 1\nsteps: []\ntitle: " + title) }
	shipped := fstest.MapFS{"z/lab.yaml": {Data: text("Z\nposition: 1")}, "a/lab.yaml": {Data: text("Shipped")}}
	write := func(id, title string) {
		must(os.MkdirAll(filepath.Join(folder, id), 0o755))
		must(os.WriteFile(filepath.Join(folder, id, "lab.yaml"), text(title), 0o644))
	}
	restart := func(want string) {
		t.Helper()
		broken, err := catalog.Load(ctx, db, shipped, []string{folder})
		must(err)
		published, err := db.PublishedLabs(ctx)
		must(err)
		var got []string
		for _, r := range published {
			got = append(got, r.Lab.Title)
		}
		for _, b := range broken {
			got = append(got, "broken:"+b.ID)
		}
		if strings.Join(got, " ") != want {
			t.Fatalf("got %v, want %s", got, want)
		}
	}

	restart("Z Shipped")
	write("a", "Replaced")
	write("b", "One")
	write("c", "[")
	restart("Z Replaced One broken:c")
	first, err := db.PublishedRevision(ctx, "b")
	must(err)

	write("b", "Two")
	must(os.RemoveAll(filepath.Join(folder, "a")))
	must(os.RemoveAll(filepath.Join(folder, "c")))
	restart("Z Shipped Two")

	must(db.Publish(ctx, "b", first.ID))
	restart("Z Shipped One") // A roll-back outlives a restart.
	write("b", "[")
	restart("Z Shipped One broken:b")
	must(os.RemoveAll(filepath.Join(folder, "b")))
	restart("Z Shipped")

	if _, err := catalog.Load(ctx, db, nil, []string{filepath.Join(folder, "missing")}); err == nil {
		t.Error("a folder that does not exist was taken as empty")
	}
}
