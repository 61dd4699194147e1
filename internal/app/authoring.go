package app

import "context"

func (a *App) mountAuthoring(context.Context) error { return nil }
