package app

import (
	"context"

	"kindlab/internal/server/accounts"
)

func (a *App) mountLearn(context.Context) error {
	a.Server.Mount(accounts.Handlers{Store: a.Store, Auth: a.Auth}.Routes()...)
	return nil
}
