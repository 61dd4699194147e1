package controllers

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/informers/core"
	"k8s.io/client-go/informers/internalinterfaces"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/tools/events"
	"k8s.io/kubernetes/pkg/scheduler"
	"k8s.io/kubernetes/pkg/scheduler/profile"

	"kindlab/internal/controlplane/apiserver"
)

// scheduler is kube-scheduler with its default profile.
func (p *parts) scheduler(ctx context.Context) (loop, error) {
	client := p.server.Client(apiserver.Scheduler)
	own := scheduler.NewInformerFactory(client, 0, nil)
	broadcaster := events.NewBroadcaster(&events.EventSinkImpl{Interface: client.EventsV1()})
	s, err := scheduler.New(ctx, client, withOwnPods{p.InformerFactory, own}, nil, profile.NewRecorderFactory(broadcaster),
		scheduler.WithKubeConfig(p.server.Config(apiserver.Scheduler)), scheduler.WithParallelism(1))
	if err != nil {
		return nil, err
	}
	if err := broadcaster.StartRecordingToSinkWithContext(ctx); err != nil {
		return nil, err
	}
	own.StartWithContext(ctx)
	return func(ctx context.Context) {
		if s.WaitForHandlersSync(ctx) == nil {
			s.Run(ctx)
		}
	}, nil
}

// withOwnPods shares every informer but the one for Pods: the scheduler counts on its own to leave out those
// that have finished.
type withOwnPods struct {
	informers.SharedInformerFactory
	own informers.SharedInformerFactory
}

func (f withOwnPods) Core() core.Interface { return core.New(f, corev1.NamespaceAll, nil) }

func (f withOwnPods) InformerFor(object runtime.Object, build internalinterfaces.NewInformerFunc) cache.SharedIndexInformer {
	if _, pod := object.(*corev1.Pod); pod {
		return f.own.InformerFor(object, build)
	}
	return f.SharedInformerFactory.InformerFor(object, build)
}
