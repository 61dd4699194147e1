package app

import (
	"context"

	"kindlab/internal/engine"
)

// ClassesConfig is the settings of classes.
type ClassesConfig struct{}

// prepareClasses adds to the engine's settings, and returns what to do once the engine exists.
func (a *App) prepareClasses(*engine.Config) (mount func(context.Context) error) {
	return func(context.Context) error { return nil }
}
