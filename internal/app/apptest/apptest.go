// Package apptest boots a whole server for a test.
package apptest

import (
	"context"
	"log/slog"
	"testing"

	"kindlab/internal/app"
	"kindlab/internal/sandbox/drivers"
	"kindlab/internal/sandbox/embedded"
	"kindlab/internal/testenv"
)

// Config is a server on a temporary folder and a free port, with the embedded driver and no pool.
func Config(t testing.TB) app.Config {
	t.Helper()
	config := app.Defaults()
	config.Listen, config.Data, config.Pool = "127.0.0.1:0", t.TempDir(), 0
	t.Cleanup(func() { fatal(t, embedded.RemoveAll(context.Background(), config.Data)) })
	config.Drivers = drivers.Config{Names: []string{drivers.Embedded}, Programs: testenv.Programs(t)}
	config.Log = slog.New(slog.NewTextHandler(t.Output(), &slog.HandlerOptions{Level: slog.LevelWarn}))
	return config
}

// Start boots a server with Config, as changed by edits, and destroys it and its sandboxes when the test ends.
func Start(t testing.TB, edits ...func(*app.Config)) *app.App {
	t.Helper()
	config := Config(t)
	for _, edit := range edits {
		edit(&config)
	}
	a, err := app.Start(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := a.Close(true); err != nil {
			t.Error(err)
		}
	})
	return a
}
