package simnode

import (
	"context"
	"fmt"
	"runtime"
	"slices"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	coreinformers "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/tools/record"
	"k8s.io/component-base/version"
	"k8s.io/component-helpers/nodedeclaredfeatures/features/inplacepodresize"
)

// Name is that of a cluster's node, counting from 0, as kind would name it.
func Name(index int) string {
	switch index {
	case 0:
		return "kindlab-control-plane"
	case 1:
		return "kindlab-worker"
	}
	return fmt.Sprintf("kindlab-worker%d", index)
}

// Address is a node's IP address. Nothing answers at it.
func Address(index int) string { return fmt.Sprintf("172.18.0.%d", index+2) }

func capacity() corev1.ResourceList {
	return corev1.ResourceList{
		corev1.ResourceCPU:              resource.MustParse("4"),
		corev1.ResourceMemory:           resource.MustParse("8Gi"),
		corev1.ResourcePods:             resource.MustParse("110"),
		corev1.ResourceEphemeralStorage: resource.MustParse("100Gi"),
	}
}

type node struct {
	index  int
	name   string
	events record.EventRecorder
	// addresses counts the Pod addresses given out. Only the Pods' loop uses it.
	addresses int
}

func (n *node) object() *corev1.Node {
	labels := map[string]string{
		corev1.LabelHostname: n.name, corev1.LabelOSStable: "linux", corev1.LabelArchStable: runtime.GOARCH,
		"beta.kubernetes.io/os": "linux", "beta.kubernetes.io/arch": runtime.GOARCH,
	}
	if n.index == 0 {
		labels["node-role.kubernetes.io/control-plane"] = ""
	}
	now := metav1.Now()
	condition := func(kind corev1.NodeConditionType, status corev1.ConditionStatus, reason, message string) corev1.NodeCondition {
		return corev1.NodeCondition{Type: kind, Status: status, Reason: reason, Message: message, LastHeartbeatTime: now, LastTransitionTime: now}
	}
	podCIDR := fmt.Sprintf("10.244.%d.0/24", n.index)
	return &corev1.Node{
		ObjectMeta: metav1.ObjectMeta{Name: n.name, Labels: labels},
		Spec:       corev1.NodeSpec{PodCIDR: podCIDR, PodCIDRs: []string{podCIDR}},
		Status: corev1.NodeStatus{
			Capacity: capacity(), Allocatable: capacity(),
			Addresses: []corev1.NodeAddress{{Type: corev1.NodeInternalIP, Address: Address(n.index)}, {Type: corev1.NodeHostName, Address: n.name}},
			Conditions: []corev1.NodeCondition{
				condition(corev1.NodeMemoryPressure, corev1.ConditionFalse, "KubeletHasSufficientMemory", "kubelet has sufficient memory available"),
				condition(corev1.NodeDiskPressure, corev1.ConditionFalse, "KubeletHasNoDiskPressure", "kubelet has no disk pressure"),
				condition(corev1.NodePIDPressure, corev1.ConditionFalse, "KubeletHasSufficientPID", "kubelet has sufficient PID available"),
				condition(corev1.NodeReady, corev1.ConditionTrue, "KubeletReady", "kubelet is posting ready status"),
			},
			NodeInfo: corev1.NodeSystemInfo{
				KubeletVersion: version.Get().GitVersion, OperatingSystem: "linux", Architecture: runtime.GOARCH,
				OSImage: "Simulated node", KernelVersion: "simulated", ContainerRuntimeVersion: containerRuntime + "1",
			},
			DeclaredFeatures: slices.Sorted(slices.Values([]string{
				inplacepodresize.PodLevelResourcesResizeFeature.Name(), inplacepodresize.NonSidecarInitContainerResizeFeature.Name(),
			})),
		},
	}
}

// newRegistration keeps the Node objects: it makes them, again if they are deleted, and taints a cordoned one.
func newRegistration(client kubernetes.Interface, informer coreinformers.NodeInformer, nodes map[string]*node) (*loop, error) {
	l := newLoop(func(ctx context.Context, name cache.ObjectName) error {
		n, ours := nodes[name.Name]
		if !ours {
			return nil
		}
		existing, err := informer.Lister().Get(n.name)
		if apierrors.IsNotFound(err) {
			return n.register(ctx, client)
		}
		if err != nil {
			return err
		}
		isCordon := func(t corev1.Taint) bool { return t.Key == corev1.TaintNodeUnschedulable }
		if slices.ContainsFunc(existing.Spec.Taints, isCordon) == existing.Spec.Unschedulable {
			return nil
		}
		changed := existing.DeepCopy()
		changed.Spec.Taints = slices.DeleteFunc(changed.Spec.Taints, isCordon)
		if changed.Spec.Unschedulable {
			changed.Spec.Taints = append(changed.Spec.Taints, corev1.Taint{
				Key: corev1.TaintNodeUnschedulable, Effect: corev1.TaintEffectNoSchedule, TimeAdded: new(metav1.Now()),
			})
		}
		_, err = client.CoreV1().Nodes().Update(ctx, changed, metav1.UpdateOptions{})
		return err
	})
	for name := range nodes {
		l.queue.Add(cache.ObjectName{Name: name})
	}
	return l, l.follow(informer.Informer())
}

func (n *node) register(ctx context.Context, client kubernetes.Interface) error {
	created, err := client.CoreV1().Nodes().Create(ctx, n.object(), metav1.CreateOptions{})
	if err != nil {
		return unlessExists(err)
	}
	// The lease is there to be seen. It is never renewed, and nothing here minds.
	_, err = client.CoordinationV1().Leases(corev1.NamespaceNodeLease).Create(ctx, &coordinationv1.Lease{
		ObjectMeta: metav1.ObjectMeta{Name: n.name, OwnerReferences: []metav1.OwnerReference{{APIVersion: "v1", Kind: "Node", Name: n.name, UID: created.UID}}},
		Spec:       coordinationv1.LeaseSpec{HolderIdentity: &n.name, LeaseDurationSeconds: new(int32(40)), RenewTime: new(metav1.NowMicro())},
	}, metav1.CreateOptions{})
	return unlessExists(err)
}

func unlessExists(err error) error {
	if apierrors.IsAlreadyExists(err) {
		return nil
	}
	return err
}
