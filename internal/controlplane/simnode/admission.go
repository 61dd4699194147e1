package simnode

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	podutil "k8s.io/kubernetes/pkg/api/v1/pod"
	"k8s.io/kubernetes/pkg/kubelet/lifecycle"
	"k8s.io/kubernetes/pkg/kubelet/sysctl"
	"k8s.io/kubernetes/pkg/scheduler/framework"
)

// newAdmission returns the kubelet's own checks of a new Pod, in its order: sysctls, and then the operating system,
// resources, node affinity, host ports and taints.
func newAdmission(ctx context.Context, current func() *corev1.Node) ([]lifecycle.PodAdmitHandler, error) {
	sysctls, err := sysctl.NewAllowlist(sysctl.SafeSysctlAllowlist(ctx))
	if err != nil {
		return nil, err
	}
	return []lifecycle.PodAdmitHandler{sysctls, lifecycle.NewPredicateAdmitHandler(
		func(context.Context, bool) (*corev1.Node, error) { return current().DeepCopy(), nil }, // The handler changes labels.
		lifecycle.NewAdmissionFailureHandlerStub(),
		func(*framework.NodeInfo, *lifecycle.PodAdmitAttributes) error { return nil },
	)}, nil
}

// admit fails a new Pod that the kubelet would reject.
func (s *step) admit(ctx context.Context) bool {
	status := &s.pod.Status
	status.StartTime = &s.now
	request := &lifecycle.PodAdmitAttributes{Pod: s.pod, Operation: lifecycle.AddOperation}
	// The scheduler has counted the other Pods already, and its count may be newer than this cache.
	if _, scheduled := podutil.GetPodCondition(status, corev1.PodScheduled); scheduled == nil {
		for _, pod := range s.neighbours() {
			request.OtherPods = append(request.OtherPods, asAllocated(pod))
		}
	}
	for _, handler := range s.node.admission {
		if result := handler.Admit(ctx, request); !result.Admit {
			s.fail(corev1.EventTypeWarning, result.Reason, "Pod was rejected: "+result.Message)
			return false
		}
	}
	status.HostIP = s.node.address()
	status.HostIPs = []corev1.HostIP{{IP: status.HostIP}}
	return true
}
