package controllers

import (
	"context"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/util/workqueue"
	"k8s.io/kubernetes/pkg/controller/namespace/deletion"

	"kindlab/internal/controlplane/reconcile"
)

// Upstream's controller waits 5 seconds for other API servers to see that a namespace is ending, and then for
// as long as its Pods might take. This one runs upstream's deleter at once and retries sooner.
const (
	// inFlight lets a create that was admitted just before the deletion reach the store.
	inFlight              = 100 * time.Millisecond
	firstRetry, lastRetry = 100 * time.Millisecond, 8 * time.Second
)

func (p *parts) namespaces(ctx context.Context) (loop, error) {
	namespaces := p.InformerFactory.Core().V1().Namespaces()
	queue := workqueue.NewTypedRateLimitingQueue(workqueue.NewTypedItemExponentialFailureRateLimiter[string](firstRetry, lastRetry))
	err := reconcile.OnChange(namespaces.Informer(), func(object any) {
		if namespace, ok := object.(*corev1.Namespace); ok && namespace.DeletionTimestamp != nil {
			queue.AddAfter(namespace.Name, inFlight)
		}
	})
	deleter := sync.OnceValue(func() deletion.NamespacedResourcesDeleterInterface {
		return deletion.NewNamespacedResourcesDeleter(ctx, p.client.CoreV1().Namespaces(), p.metadata, p.client.CoreV1(),
			p.client.Discovery().ServerPreferredNamespacedResources, corev1.FinalizerKubernetes)
	})
	work := func(ctx context.Context) {
		for {
			name, closed := queue.Get()
			if closed {
				return
			}
			// The deleter writes what holds a namespace back into its conditions.
			if err := deleter().Delete(ctx, name); err != nil {
				queue.AddRateLimited(name)
			} else {
				queue.Forget(name)
			}
			queue.Done(name)
		}
	}
	return func(ctx context.Context) {
		for range workers {
			go work(ctx)
		}
	}, err
}
