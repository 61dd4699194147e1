package simnode

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	podutil "k8s.io/kubernetes/pkg/api/v1/pod"

	"kindlab/internal/controlplane/forecast"
)

type role int

const (
	initial role = iota
	sidecar
	regular
	ephemeral
)

// container pairs a container with its status in the step's Pod.
type container struct {
	*corev1.Container
	status *corev1.ContainerStatus
	pod    *corev1.Pod
	role   role
	field  string // Where events point.

	foreseen *forecast.Container
}

// containers lists the Pod's, in the order in which they start, and gives each new one a status.
func (s *step) containers() []*container {
	spec, status := &s.pod.Spec, &s.pod.Status
	debug := make([]corev1.Container, len(spec.EphemeralContainers))
	for i, c := range spec.EphemeralContainers {
		debug[i] = corev1.Container(c.EphemeralContainerCommon)
	}
	return slices.Concat(
		s.pair("initContainers", initial, spec.InitContainers, &status.InitContainerStatuses),
		s.pair("containers", regular, spec.Containers, &status.ContainerStatuses),
		s.pair("ephemeralContainers", ephemeral, debug, &status.EphemeralContainerStatuses))
}

func (s *step) pair(list string, r role, specs []corev1.Container, statuses *[]corev1.ContainerStatus) []*container {
	waiting := "ContainerCreating"
	if len(s.pod.Spec.InitContainers) > 0 {
		waiting = "PodInitializing"
	}
	for _, spec := range specs {
		if _, known := podutil.GetContainerStatus(*statuses, spec.Name); !known {
			*statuses = append(*statuses, corev1.ContainerStatus{
				Name: spec.Name, Image: spec.Image, Started: new(false), VolumeMounts: mountStatuses(spec),
				State: corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{Reason: waiting}},
			})
		}
	}
	if r == regular { // The kubelet sorts these by name.
		slices.SortFunc(*statuses, func(a, b corev1.ContainerStatus) int { return strings.Compare(a.Name, b.Name) })
	}
	var paired []*container
	for i := range specs {
		at, _ := podutil.GetIndexOfContainerStatus(*statuses, specs[i].Name)
		c := &container{Container: &specs[i], status: &(*statuses)[at], pod: s.pod, role: r, field: fmt.Sprintf("spec.%s{%s}", list, specs[i].Name)}
		if r == initial && podutil.IsRestartableInitContainer(c.Container) {
			c.role = sidecar
		}
		if c.status.Started == nil { // Anyone may write a Pod's status.
			c.status.Started = new(false)
		}
		paired = append(paired, c)
	}
	return paired
}

func mountStatuses(spec corev1.Container) []corev1.VolumeMountStatus {
	var mounts []corev1.VolumeMountStatus
	for _, mount := range spec.VolumeMounts {
		status := corev1.VolumeMountStatus{Name: mount.Name, MountPath: mount.MountPath, ReadOnly: mount.ReadOnly}
		if mount.ReadOnly {
			status.RecursiveReadOnly = new(corev1.RecursiveReadOnlyDisabled)
		}
		mounts = append(mounts, status)
	}
	return mounts
}

func (c *container) everStarted() bool { return c.status.ContainerID != "" }

func (c *container) succeeded() bool {
	ended := c.status.State.Terminated
	return ended != nil && ended.ExitCode == 0
}

// done says that the container has ended and will not be started again.
func (c *container) done() bool {
	ended := c.status.State.Terminated
	switch {
	case ended == nil || c.role == sidecar:
		return false
	case c.role == ephemeral || c.role == initial && ended.ExitCode == 0:
		return true
	}
	return !podutil.ContainerShouldRestart(*c.Container, c.pod.Spec, ended.ExitCode)
}

// isTask says whether the container is meant to finish, which decides what a program that we do not know does.
func (c *container) isTask() bool {
	owner := metav1.GetControllerOfNoCopy(c.pod)
	return c.role == initial || c.role == regular && owner != nil && owner.Kind == "Job"
}

func (c *container) forecast() *forecast.Container {
	if c.foreseen == nil {
		c.foreseen = forecast.For(&c.pod.Spec, c.Container, c.isTask())
	}
	return c.foreseen
}

func (c *container) postStart() forecast.Result {
	if c.Lifecycle == nil {
		return forecast.Result{}
	}
	return c.forecast().Hook(c.Lifecycle.PostStart)
}

func (c *container) preStop() forecast.Result {
	if c.Lifecycle == nil {
		return forecast.Result{}
	}
	return c.forecast().Hook(c.Lifecycle.PreStop)
}
