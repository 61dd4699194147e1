package simnode

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	coreinformers "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/cache"
	podutil "k8s.io/kubernetes/pkg/api/v1/pod"

	"kindlab/internal/controlplane/reconcile"
)

// kubelet takes the Pods of every simulated node through their lives, one change of status at a time.
type kubelet struct {
	*reconcile.Loop
	client kubernetes.Interface
	core   coreinformers.Interface
	nodes  map[string]*node
	// needObjects and needRoom hold the Pods that wait for a ConfigMap, Secret or claim, and for other Pods to shrink.
	needObjects, needRoom sync.Map
}

func newKubelet(client kubernetes.Interface, core coreinformers.Interface, nodes map[string]*node) (*reconcile.Loop, error) {
	k := &kubelet{client: client, core: core, nodes: nodes}
	k.Loop = reconcile.New(k.syncPod)
	wake := func(waiting *sync.Map) func(any) {
		return func(any) {
			for name := range waiting.Range {
				k.Queue.Add(name.(cache.ObjectName))
			}
		}
	}
	return k.Loop, errors.Join(
		k.Follow(core.Pods().Informer()),
		reconcile.OnChange(core.Pods().Informer(), wake(&k.needRoom)),
		reconcile.OnChange(core.ConfigMaps().Informer(), wake(&k.needObjects)),
		reconcile.OnChange(core.Secrets().Informer(), wake(&k.needObjects)),
		reconcile.OnChange(core.PersistentVolumeClaims().Informer(), wake(&k.needObjects)))
}

func (k *kubelet) syncPod(ctx context.Context, name cache.ObjectName) error {
	// The Pod is listed as waiting before it looks, so that nothing can arrive unnoticed in between.
	k.needObjects.Store(name, nil)
	k.needRoom.Store(name, nil)
	s := &step{core: k.core, now: metav1.Now().Rfc3339Copy()}
	defer func() {
		if !s.needsObjects {
			k.needObjects.Delete(name)
		}
		if !s.needsRoom {
			k.needRoom.Delete(name)
		}
	}()
	pod, err := k.core.Pods().Lister().Pods(name.Namespace).Get(name.Name)
	if err != nil || k.nodes[pod.Spec.NodeName] == nil {
		return err
	}
	pods := k.client.CoreV1().Pods(pod.Namespace)
	if podutil.IsPodTerminal(pod) {
		if pod.DeletionTimestamp == nil || pod.DeletionGracePeriodSeconds != nil && *pod.DeletionGracePeriodSeconds == 0 {
			return nil
		}
		return pods.Delete(ctx, pod.Name, metav1.DeleteOptions{GracePeriodSeconds: new(int64(0)), Preconditions: metav1.NewUIDPreconditions(string(pod.UID))})
	}
	s.node, s.pod = k.nodes[pod.Spec.NodeName], pod.DeepCopy()
	s.advance(ctx)
	if !equality.Semantic.DeepEqual(s.pod.Status, pod.Status) {
		// A stale Pod is refused here by its resource version, so no event is told twice.
		if _, err := pods.UpdateStatus(ctx, s.pod, metav1.UpdateOptions{}); err != nil {
			return err
		}
	}
	for _, e := range s.events {
		about := &corev1.ObjectReference{APIVersion: "v1", Kind: "Pod", Namespace: pod.Namespace, Name: pod.Name, UID: pod.UID, FieldPath: e.field}
		s.node.events.Event(about, e.kind, e.reason, e.message)
	}
	if !s.wake.IsZero() {
		k.Queue.AddAfter(name, time.Until(s.wake))
	}
	return nil
}

// neighbours are the other unfinished Pods that the node has accepted.
func (s *step) neighbours() []*corev1.Pod {
	all, _ := s.core.Pods().Lister().List(labels.Everything()) // Listing a cache cannot fail.
	var found []*corev1.Pod
	for _, pod := range all {
		if pod.Spec.NodeName == s.node.name && pod.UID != s.pod.UID && pod.Status.StartTime != nil && !podutil.IsPodTerminal(pod) {
			found = append(found, pod)
		}
	}
	return found
}

// freeAddress goes round the node's range, so that a replacement Pod has a new address as it would anywhere.
func (s *step) freeAddress() string {
	const first, count = 2, 253
	taken := map[string]bool{}
	for _, pod := range s.neighbours() {
		taken[pod.Status.PodIP] = true
	}
	for range count {
		address := fmt.Sprintf("10.244.%d.%d", s.node.index, first+s.node.addresses%count)
		s.node.addresses++
		if !taken[address] {
			return address
		}
	}
	return ""
}
