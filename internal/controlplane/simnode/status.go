package simnode

import (
	"context"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	v1helper "k8s.io/kubernetes/pkg/apis/core/v1/helper"
)

// report does at once what a kubelet does within ten seconds of a change to its Node's status. It restores what the
// kubelet measures, and makes an extended resource allocatable. Conditions that others add stay.
func (n *node) report(ctx context.Context, client kubernetes.Interface, existing *corev1.Node) error {
	own, changed := n.object().Status, existing.DeepCopy()
	status := &changed.Status
	status.Addresses, status.NodeInfo, status.Features, status.DeclaredFeatures = own.Addresses, own.NodeInfo, own.Features, own.DeclaredFeatures

	status.Capacity = merged(status.Capacity, own.Capacity)
	maps.DeleteFunc(status.Allocatable, func(name corev1.ResourceName, _ resource.Quantity) bool { return v1helper.IsExtendedResourceName(name) })
	status.Allocatable = merged(status.Allocatable, status.Capacity)

	for _, want := range own.Conditions {
		switch at := slices.IndexFunc(status.Conditions, func(c corev1.NodeCondition) bool { return c.Type == want.Type }); {
		case at < 0:
			status.Conditions = append(status.Conditions, want)
		case status.Conditions[at].Status != want.Status || status.Conditions[at].Reason != want.Reason:
			status.Conditions[at] = want
		}
	}
	if equality.Semantic.DeepEqual(changed.Status, existing.Status) {
		return nil
	}
	_, err := client.CoreV1().Nodes().UpdateStatus(ctx, changed, metav1.UpdateOptions{})
	return err
}

func merged(base, over corev1.ResourceList) corev1.ResourceList {
	list := corev1.ResourceList{}
	maps.Copy(list, base)
	maps.Copy(list, over)
	return list
}
