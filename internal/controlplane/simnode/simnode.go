// Package simnode stands in for the kubelets and the storage provisioner of a cluster that runs no containers.
// docs/instructor/simulated-nodes.md says what it does and does not imitate.
//
// It keeps no state but what is in the API, so it can be restarted or frozen at any moment, and it acts only on
// a change or on a moment that some Pod is waiting for.
package simnode

import (
	"context"
	"errors"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/kubernetes/scheme"
	typedcorev1 "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/tools/record"
	"k8s.io/client-go/util/workqueue"
	"k8s.io/klog/v2"
)

// Options are the simulation's parts.
type Options struct {
	Nodes int
	// Informers are started by the caller, after New.
	Informers            informers.SharedInformerFactory
	Kubelet, Provisioner kubernetes.Interface
}

// Simulation is all the nodes of a cluster.
type Simulation struct {
	informers informers.SharedInformerFactory
	loops     []*loop
}

// New registers the simulation's informers.
func New(ctx context.Context, o Options) (*Simulation, error) {
	broadcaster := record.NewBroadcaster(record.WithContext(ctx))
	broadcaster.StartRecordingToSink(&typedcorev1.EventSinkImpl{Interface: o.Kubelet.CoreV1().Events("")})
	nodes := map[string]*node{}
	for i := range o.Nodes {
		n := &node{index: i, name: Name(i)}
		n.events = broadcaster.NewRecorder(scheme.Scheme, corev1.EventSource{Component: "kubelet", Host: n.name})
		nodes[n.name] = n
	}
	core := o.Informers.Core().V1()
	registration, registrationErr := newRegistration(o.Kubelet, core.Nodes(), nodes)
	pods, podsErr := newKubelet(o.Kubelet, core, nodes)
	claims, volumes, storageErr := newProvisioner(o.Provisioner, o.Informers,
		broadcaster.NewRecorder(scheme.Scheme, corev1.EventSource{Component: provisionerName}))
	return &Simulation{o.Informers, []*loop{registration, pods, claims, volumes}}, errors.Join(registrationErr, podsErr, storageErr)
}

// Run simulates until ctx ends.
func (s *Simulation) Run(ctx context.Context) {
	s.informers.WaitForCacheSyncWithContext(ctx)
	for _, l := range s.loops {
		context.AfterFunc(ctx, l.queue.ShutDown)
		go l.run(ctx)
	}
	<-ctx.Done()
}

// loop syncs objects one at a time, and retries what fails.
type loop struct {
	queue workqueue.TypedRateLimitingInterface[cache.ObjectName]
	sync  func(context.Context, cache.ObjectName) error
}

func newLoop(sync func(context.Context, cache.ObjectName) error) *loop {
	backoff := workqueue.NewTypedItemExponentialFailureRateLimiter[cache.ObjectName](10*time.Millisecond, 10*time.Second)
	return &loop{workqueue.NewTypedRateLimitingQueue(backoff), sync}
}

// follow syncs each object of the informer whenever it changes.
func (l *loop) follow(informer cache.SharedIndexInformer) error {
	return onChange(informer, func(object any) {
		if name, err := cache.DeletionHandlingObjectToName(object); err == nil {
			l.queue.Add(name)
		}
	})
}

func onChange(informer cache.SharedIndexInformer, handle func(object any)) error {
	_, err := informer.AddEventHandler(cache.ResourceEventHandlerFuncs{
		AddFunc: handle, UpdateFunc: func(_, object any) { handle(object) }, DeleteFunc: handle,
	})
	return err
}

func (l *loop) run(ctx context.Context) {
	for {
		name, closed := l.queue.Get()
		if closed {
			return
		}
		switch err := l.sync(ctx, name); {
		case err == nil, apierrors.IsNotFound(err):
			l.queue.Forget(name)
		default:
			if !apierrors.IsConflict(err) && l.queue.NumRequeues(name) == 0 {
				klog.ErrorS(err, "A simulated node will retry", "object", name)
			}
			l.queue.AddRateLimited(name)
		}
		l.queue.Done(name)
	}
}
