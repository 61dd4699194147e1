// Package firewall enforces NetworkPolicy for one node's Pods, with nftables. While the cluster has no policy, it
// watches only policies and never runs nft.
package firewall

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/netip"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"

	"kindlab/internal/controlplane/reconcile"
	"kindlab/internal/controlplane/wire"
	"kindlab/internal/hub"
	"kindlab/internal/netpol"
)

const retryAfter = time.Second

// Firewall is one node's.
type Firewall struct {
	informers informers.SharedInformerFactory
	node      int
	changed   chan struct{}
	newPods   chan newPod

	// Only Run uses the rest.
	owners   map[netip.Addr]types.UID // The Pod that each address was last given to.
	watching bool                     // Whether the informers of Pods and namespaces have started.
	table    table
}

type newPod struct {
	uid     types.UID
	address netip.Addr
	done    chan error
}

// New makes the firewall of a node, counting from 0. Run starts the informers that it needs.
func New(factory informers.SharedInformerFactory, node int) *Firewall {
	return &Firewall{
		informers: factory, node: node,
		changed: make(chan struct{}, 1), newPods: make(chan newPod), owners: map[netip.Addr]types.UID{},
	}
}

// AddPod returns once the policies apply to a Pod at its new address. The runtime must call it before the Pod's first
// container starts, because the API learns the address only afterwards. It needs Run to be running.
func (f *Firewall) AddPod(ctx context.Context, uid types.UID, address netip.Addr) error {
	pod := newPod{uid, address, make(chan error, 1)}
	select {
	case f.newPods <- pod:
		return <-pod.done
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Run keeps the rules of the process's network namespace up to date until ctx ends, and then leaves them in place.
func (f *Firewall) Run(ctx context.Context) error {
	if err := f.watch(ctx, f.informers.Networking().V1().NetworkPolicies().Informer()); err != nil {
		return err
	}
	var retry <-chan time.Time
	for {
		done := make(chan error, 1)
		select {
		case <-ctx.Done():
			return nil
		case <-f.changed:
		case <-retry:
		case pod := <-f.newPods:
			maps.DeleteFunc(f.owners, func(_ netip.Addr, uid types.UID) bool { return uid == pod.uid })
			f.owners[pod.address], done = pod.uid, pod.done
		}
		err := f.sync(ctx)
		done <- err
		if retry = nil; err != nil && ctx.Err() == nil { // The sandbox may have run out of processes for a moment.
			klog.ErrorS(err, "The firewall will retry")
			retry = time.After(retryAfter)
		}
	}
}

func (f *Firewall) watch(ctx context.Context, sources ...cache.SharedIndexInformer) error {
	f.informers.StartWithContext(ctx)
	for _, source := range sources {
		err := reconcile.OnChange(source, func(any) {
			hub.Signal(f.changed)
		})
		if err != nil {
			return err
		}
		if !cache.WaitFor(ctx, "", source.HasSyncedChecker()) {
			return ctx.Err()
		}
	}
	return nil
}

func (f *Firewall) sync(ctx context.Context) error {
	policies, err := f.informers.Networking().V1().NetworkPolicies().Lister().List(labels.Everything())
	if err != nil {
		return err
	}
	if len(policies) == 0 {
		return f.table.apply(ctx, nil)
	}
	core := f.informers.Core().V1()
	if !f.watching {
		if err := f.watch(ctx, core.Pods().Informer(), core.Namespaces().Informer()); err != nil {
			return err
		}
		f.watching = true
	}
	pods, podsErr := core.Pods().Lister().List(labels.Everything())
	namespaces, namespacesErr := core.Namespaces().Lister().List(labels.Everything())
	if err := errors.Join(podsErr, namespacesErr); err != nil {
		return err
	}
	known, unknown := f.locate(pods)
	cluster := netpol.Cluster{Policies: policies, Namespaces: namespaces, Pods: known, DNS: wire.PodGateway(0)}
	if err := f.table.apply(ctx, render(netpol.Resolve(cluster, wire.PodCIDR(f.node)), cluster.DNS, unknown)); err != nil {
		return fmt.Errorf("enforce network policies: %w", err)
	}
	return nil
}

// locate trusts the runtime over the API about addresses. Unknown addresses are those of Pods that the informer has
// not heard of yet, or that were deleted and may still run.
func (f *Firewall) locate(pods []*corev1.Pod) (known map[netip.Addr]*corev1.Pod, unknown []netip.Addr) {
	owned := map[types.UID]*corev1.Pod{}
	for _, uid := range f.owners {
		owned[uid] = nil
	}
	known = netpol.PodsByAddress(slices.DeleteFunc(pods, func(pod *corev1.Pod) bool {
		_, ours := owned[pod.UID]
		if ours {
			owned[pod.UID] = pod
		}
		return ours
	}))
	for address, uid := range f.owners {
		if known[address] = owned[uid]; owned[uid] == nil {
			delete(known, address)
			unknown = append(unknown, address)
		}
	}
	slices.SortFunc(unknown, netip.Addr.Compare)
	return known, unknown
}
