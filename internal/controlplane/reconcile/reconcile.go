// Package reconcile is the work queue of the controllers that are kindlab's own.
package reconcile

import (
	"context"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/util/workqueue"
	"k8s.io/klog/v2"
)

// Loop syncs objects one at a time, and retries what fails.
type Loop struct {
	Queue workqueue.TypedRateLimitingInterface[cache.ObjectName]
	sync  func(context.Context, cache.ObjectName) error
}

// New makes a loop. To it, an error that says NotFound is a success.
func New(sync func(context.Context, cache.ObjectName) error) *Loop {
	backoff := workqueue.NewTypedItemExponentialFailureRateLimiter[cache.ObjectName](10*time.Millisecond, 10*time.Second)
	return &Loop{workqueue.NewTypedRateLimitingQueue(backoff), sync}
}

// Follow syncs each object of the informer whenever it changes.
func (l *Loop) Follow(informer cache.SharedIndexInformer) error {
	return OnChange(informer, func(object any) {
		if name, err := cache.DeletionHandlingObjectToName(object); err == nil {
			l.Queue.Add(name)
		}
	})
}

// Run syncs until ctx ends.
func (l *Loop) Run(ctx context.Context) {
	context.AfterFunc(ctx, l.Queue.ShutDown)
	for {
		name, closed := l.Queue.Get()
		if closed {
			return
		}
		switch err := l.sync(ctx, name); {
		case err == nil, apierrors.IsNotFound(err):
			l.Queue.Forget(name)
		default:
			if !apierrors.IsConflict(err) && l.Queue.NumRequeues(name) == 0 {
				klog.ErrorS(err, "A controller will retry", "object", name)
			}
			l.Queue.AddRateLimited(name)
		}
		l.Queue.Done(name)
	}
}

// OnChange calls handle with each object that is added, changed or deleted.
func OnChange(informer cache.SharedIndexInformer, handle func(object any)) error {
	_, err := informer.AddEventHandler(cache.ResourceEventHandlerFuncs{
		AddFunc: handle, UpdateFunc: func(_, object any) { handle(object) }, DeleteFunc: handle,
	})
	return err
}

// UnlessExists drops the error of a create whose object is already there.
func UnlessExists(err error) error {
	if apierrors.IsAlreadyExists(err) {
		return nil
	}
	return err
}
