package controllers

import (
	"context"
	"errors"
	"sync"

	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"

	"kindlab/internal/controlplane/reconcile"
)

type source interface {
	Informer() cache.SharedIndexInformer
}

// onFirstObject builds and runs a controller only once there is something for it to do, which in most labs is never.
// Watching for that costs little, because the garbage collector shares the same informers.
func (p *parts) onFirstObject(build builder, triggers ...source) builder {
	return func(context.Context) (run loop, err error) {
		wanted := make(chan struct{})
		want := sync.OnceFunc(func() { close(wanted) })
		for _, trigger := range triggers {
			err = errors.Join(err, reconcile.OnChange(trigger.Informer(), func(any) { want() }))
		}
		return func(ctx context.Context) {
			<-wanted
			run, err := build(ctx)
			if err != nil {
				klog.ErrorS(err, "Cannot start a controller")
				return
			}
			p.InformerFactory.StartWithContext(ctx) // It may have asked for more.
			run(ctx)
		}, err
	}
}
