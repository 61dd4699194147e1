package simnode

import (
	"encoding/json"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/api/resource"
	resourcehelper "k8s.io/component-helpers/resource"
	podutil "k8s.io/kubernetes/pkg/api/v1/pod"
)

// allocate gives a container what its spec asks for. The API server refuses to resize one that does not say.
func (c *container) allocate() {
	c.status.AllocatedResources = c.Resources.Requests.DeepCopy()
	c.status.Resources = &corev1.ResourceRequirements{Requests: c.Resources.Requests.DeepCopy(), Limits: c.Resources.Limits.DeepCopy()}
}

func (c *container) changed(name corev1.ResourceName) bool {
	has := c.status.Resources
	return has != nil && (!has.Requests[name].Equal(c.Resources.Requests[name]) || !has.Limits[name].Equal(c.Resources.Limits[name]))
}

func (c *container) resized() bool {
	return c.changed(corev1.ResourceCPU) || c.changed(corev1.ResourceMemory)
}

// resize carries out a change of resources if the node has room, and otherwise says why not.
func (s *step) resize(containers []*container) {
	status := &s.pod.Status
	if status.Resources == nil {
		status.Resources = s.pod.Spec.Resources
	}
	asked := slices.ContainsFunc(containers, (*container).resized) || !equality.Semantic.DeepEqual(status.Resources, s.pod.Spec.Resources)
	if asked {
		if short := s.shortage(); short != nil {
			s.putOff(short)
			return
		}
		status.Resources = s.pod.Spec.Resources
		s.tell("", corev1.EventTypeNormal, "ResizeStarted", "Pod resize started: %s", s.sizes())
		s.tell("", corev1.EventTypeNormal, "ResizeCompleted", "Pod resize completed: %s", s.sizes())
	}
	status.Conditions = slices.DeleteFunc(status.Conditions, func(c corev1.PodCondition) bool { return c.Type == corev1.PodResizePending })
	for _, c := range containers {
		if !c.resized() {
			continue
		}
		restart := slices.ContainsFunc(c.ResizePolicy, func(p corev1.ContainerResizePolicy) bool {
			return p.RestartPolicy == corev1.RestartContainer && c.changed(p.ResourceName)
		})
		c.allocate()
		if restart && c.status.State.Running != nil {
			s.restart(c, "Container %s resize requires restart")
		}
	}
}

// putOff defers a resize. The API server refuses one that could never fit.
func (s *step) putOff(short *shortage) {
	reason, message := corev1.PodReasonDeferred, short.String()
	s.needsRoom = true
	_, was := podutil.GetPodCondition(&s.pod.Status, corev1.PodResizePending)
	if was == nil || was.ObservedGeneration != s.pod.Generation {
		s.tell("", corev1.EventTypeWarning, "Resize"+reason, "Pod resize %s: %s", reason, message)
	}
	s.setCondition(corev1.PodResizePending, true, reason, message)
}

func (s *step) sizes() []byte {
	type size struct {
		Name      string                      `json:"name"`
		Resources corev1.ResourceRequirements `json:"resources"`
	}
	var sizes []size
	for _, c := range s.pod.Spec.Containers {
		sizes = append(sizes, size{c.Name, c.Resources})
	}
	encoded, _ := json.Marshal(map[string]any{"containers": sizes, "generation": s.pod.Generation}) // These types always encode.
	return encoded
}

// shortage is a resource that the node has too little of. CPU is in thousandths.
type shortage struct {
	resource                  corev1.ResourceName
	requested, used, capacity int64
}

func (s *shortage) String() string {
	return fmt.Sprintf("Node didn't have enough resource: %s, requested: %d, used: %d, capacity: %d", s.resource, s.requested, s.used, s.capacity)
}

func (s *step) shortage() *shortage {
	requests := []corev1.ResourceList{requestsOf(s.pod)}
	for _, neighbour := range s.neighbours() {
		requests = append(requests, requestsOf(asAllocated(neighbour)))
	}
	for _, name := range []corev1.ResourceName{corev1.ResourcePods, corev1.ResourceCPU, corev1.ResourceMemory} {
		amount := func(list corev1.ResourceList) int64 {
			if name == corev1.ResourceCPU {
				return list.Cpu().MilliValue()
			}
			return list.Name(name, resource.DecimalSI).Value()
		}
		short := &shortage{resource: name, requested: amount(requests[0]), capacity: amount(capacity())}
		for _, other := range requests[1:] {
			short.used += amount(other)
		}
		if short.requested > short.capacity-short.used {
			return short
		}
	}
	return nil
}

func requestsOf(pod *corev1.Pod) corev1.ResourceList {
	requests := resourcehelper.PodRequests(pod, resourcehelper.PodResourcesOptions{})
	requests[corev1.ResourcePods] = *resource.NewQuantity(1, resource.DecimalSI)
	return requests
}

// asAllocated is the Pod with the resources that it has, where it is still waiting for others.
func asAllocated(pod *corev1.Pod) *corev1.Pod {
	if _, pending := podutil.GetPodCondition(&pod.Status, corev1.PodResizePending); pending == nil {
		return pod
	}
	pod = pod.DeepCopy()
	pod.Spec.Resources = pod.Status.Resources
	statuses := slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses)
	for c := range podutil.ContainerIter(&pod.Spec, podutil.InitContainers|podutil.Containers) {
		if has := podutil.GetExistingContainerStatus(statuses, c.Name).Resources; has != nil {
			c.Resources = *has
		}
	}
	return pod
}
