package app

import (
	"context"
	"slices"
)

// labImages lists the container images of the labs that are published, running or on trial with their authors.
func (a *App) labImages(ctx context.Context) (images []string, err error) {
	revisions, err := a.Store.RevisionsInUse(ctx)
	for _, r := range revisions {
		images = append(images, r.Lab.Images()...)
	}
	if service := a.authoring.Load(); service != nil {
		for _, l := range service.LabsOnTrial() {
			images = append(images, l.Images()...)
		}
	}
	slices.Sort(images)
	return slices.Compact(images), err
}
