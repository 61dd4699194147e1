package app

import "context"

func (a *App) mountClusterMap(context.Context) error { return nil }
