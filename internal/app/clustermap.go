package app

import (
	"context"

	"kindlab/internal/server/clustermap"
)

func (a *App) mountClusterMap(context.Context) error {
	a.Server.Mount(clustermap.New(a.learner()).Routes()...)
	return nil
}
