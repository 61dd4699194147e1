package netpol

import (
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
)

// Cluster is what the meaning of policies depends on. Its objects are as the API server returns them, with their
// defaults filled in. Only IPv4 is handled.
type Cluster struct {
	Policies   []*networkingv1.NetworkPolicy
	Namespaces []*corev1.Namespace
	// Pods are by their address. PodsByAddress makes this from the API's Pods.
	Pods map[netip.Addr]*corev1.Pod
	// DNS, if set, is an address at which a node serves cluster DNS. Its port 53 counts as a Pod of kube-system
	// labelled k8s-app=kube-dns, so that the usual policies that allow DNS work.
	DNS netip.Addr
}

// PodsByAddress leaves out the Pods that policies do not apply to, and those that have no address yet.
func PodsByAddress(pods []*corev1.Pod) map[netip.Addr]*corev1.Pod {
	byAddress := map[netip.Addr]*corev1.Pod{}
	for _, pod := range pods {
		address, err := netip.ParseAddr(pod.Status.PodIP)
		// A Pod that has ended still shows its address, which may be another's by now.
		ended := pod.Status.Phase == corev1.PodSucceeded || pod.Status.Phase == corev1.PodFailed
		if err != nil || !address.Is4() || ended || pod.Spec.HostNetwork {
			continue
		}
		if other := byAddress[address]; other == nil || other.DeletionTimestamp != nil {
			byAddress[address] = pod
		}
	}
	return byAddress
}

func dnsPod() *corev1.Pod {
	return &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Namespace: metav1.NamespaceSystem, Labels: map[string]string{"k8s-app": "kube-dns"}},
		Spec: corev1.PodSpec{Containers: []corev1.Container{{Ports: []corev1.ContainerPort{
			{Name: "dns", Protocol: corev1.ProtocolUDP, ContainerPort: DNSPort},
			{Name: "dns-tcp", Protocol: corev1.ProtocolTCP, ContainerPort: DNSPort},
		}}}},
	}
}

// selectPods gives the addresses, in order, of the Pods that a peer of a policy in the namespace selects.
func (c Cluster) selectPods(namespace string, peer networkingv1.NetworkPolicyPeer) []netip.Addr {
	inScope := map[string]bool{namespace: true}
	if peer.NamespaceSelector != nil {
		selector := selectorOf(peer.NamespaceSelector)
		clear(inScope)
		for _, n := range c.Namespaces {
			inScope[n.Name] = selector.Matches(labels.Set(n.Labels))
		}
	}
	selector := selectorOf(peer.PodSelector)
	return c.podsWhere(func(_ netip.Addr, pod *corev1.Pod) bool {
		return inScope[pod.Namespace] && selector.Matches(labels.Set(pod.Labels))
	})
}

func (c Cluster) podsWhere(keep func(netip.Addr, *corev1.Pod) bool) []netip.Addr {
	var kept []netip.Addr
	for address, pod := range c.Pods {
		if keep(address, pod) {
			kept = append(kept, address)
		}
	}
	slices.SortFunc(kept, netip.Addr.Compare)
	return kept
}

func selectorOf(written *metav1.LabelSelector) labels.Selector {
	if written == nil {
		return labels.Everything()
	}
	selector, err := metav1.LabelSelectorAsSelector(written)
	if err != nil {
		return labels.Nothing() // The API server refuses such a selector.
	}
	return selector
}

// portNamed is the number of a Pod's port, or 0. Sidecars' ports count, as they do for a Service.
func portNamed(pod *corev1.Pod, name string, protocol corev1.Protocol) int32 {
	for i, container := range slices.Concat(pod.Spec.Containers, pod.Spec.InitContainers) {
		sidecar := container.RestartPolicy != nil && *container.RestartPolicy == corev1.ContainerRestartPolicyAlways
		for _, port := range container.Ports {
			if port.Name == name && port.Protocol == protocol && (i < len(pod.Spec.Containers) || sidecar) {
				return port.ContainerPort
			}
		}
	}
	return 0
}
