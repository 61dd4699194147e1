package controllers

import (
	"context"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"

	"kindlab/internal/controlplane/reconcile"
)

// cordons taints a cordoned node. It is the only job of upstream's node lifecycle controller that is done here.
func (p *parts) cordons(context.Context) (loop, error) {
	nodes := p.InformerFactory.Core().V1().Nodes()
	isCordon := func(t corev1.Taint) bool { return t.Key == corev1.TaintNodeUnschedulable }
	l := reconcile.New(func(ctx context.Context, name cache.ObjectName) error {
		node, err := nodes.Lister().Get(name.Name)
		if err != nil || slices.ContainsFunc(node.Spec.Taints, isCordon) == node.Spec.Unschedulable {
			return err
		}
		node = node.DeepCopy()
		node.Spec.Taints = slices.DeleteFunc(node.Spec.Taints, isCordon)
		if node.Spec.Unschedulable {
			node.Spec.Taints = append(node.Spec.Taints, corev1.Taint{
				Key: corev1.TaintNodeUnschedulable, Effect: corev1.TaintEffectNoSchedule, TimeAdded: new(metav1.Now()),
			})
		}
		_, err = p.client.CoreV1().Nodes().Update(ctx, node, metav1.UpdateOptions{})
		return err
	})
	return l.Run, l.Follow(nodes.Informer())
}
