package simnode

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	podutil "k8s.io/kubernetes/pkg/api/v1/pod"
)

// setConditions derives the kubelet's five conditions, with its reasons and messages.
func (s *step) setConditions(containers []*container) {
	var incomplete, unready []string
	for _, c := range containers {
		if c.role == initial && !c.succeeded() || c.role == sidecar && !*c.status.Started {
			incomplete = append(incomplete, c.Name)
		}
		if (c.role == regular || c.role == sidecar) && !c.status.Ready {
			unready = append(unready, c.Name)
		}
	}
	phase := s.pod.Status.Phase
	s.setCondition(corev1.PodReadyToStartContainers, s.pod.Status.PodIP != "" && !podutil.IsPodPhaseTerminal(phase), "", "")
	switch {
	case phase == corev1.PodSucceeded:
		s.setCondition(corev1.PodInitialized, true, "PodCompleted", "")
	case len(incomplete) == 0 || initialized(containers):
		s.setCondition(corev1.PodInitialized, true, "", "")
	default:
		s.setCondition(corev1.PodInitialized, false, "ContainersNotInitialized", fmt.Sprintf("containers with incomplete status: %s", incomplete))
	}

	var reason, message string
	switch {
	case phase == corev1.PodSucceeded:
		reason = "PodCompleted"
	case phase == corev1.PodFailed:
		reason = "PodFailed"
	case len(unready) > 0:
		reason, message = "ContainersNotReady", fmt.Sprintf("containers with unready status: %s", unready)
	}
	if closed := s.closedGates(); reason == "" && closed != "" {
		s.setCondition(corev1.PodReady, false, "ReadinessGatesNotReady", closed)
	} else {
		s.setCondition(corev1.PodReady, reason == "", reason, message)
	}
	s.setCondition(corev1.ContainersReady, reason == "", reason, message)
	s.setCondition(corev1.PodScheduled, true, "", "")

	// The kubelet lists this one last.
	conditions := s.pod.Status.Conditions
	at, scheduled := podutil.GetPodConditionFromList(conditions, corev1.PodScheduled)
	last := *scheduled
	s.pod.Status.Conditions = append(slices.Delete(conditions, at, at+1), last)
}

func (s *step) closedGates() string {
	var closed []string
	for _, gate := range s.pod.Spec.ReadinessGates {
		switch _, c := podutil.GetPodCondition(&s.pod.Status, gate.ConditionType); {
		case c == nil:
			closed = append(closed, fmt.Sprintf("corresponding condition of pod readiness gate %q does not exist.", gate.ConditionType))
		case c.Status != corev1.ConditionTrue:
			closed = append(closed, fmt.Sprintf("the status of pod readiness gate %q is not \"True\", but %s", gate.ConditionType, c.Status))
		}
	}
	return strings.Join(closed, ", ")
}

func (s *step) setCondition(kind corev1.PodConditionType, holds bool, reason, message string) {
	next := corev1.PodCondition{
		Type: kind, Status: corev1.ConditionFalse, Reason: reason, Message: message, LastTransitionTime: s.now, ObservedGeneration: s.pod.Generation,
	}
	if holds {
		next.Status = corev1.ConditionTrue
	}
	at, was := podutil.GetPodCondition(&s.pod.Status, kind)
	if was == nil {
		s.pod.Status.Conditions = append(s.pod.Status.Conditions, next)
		return
	}
	if was.Status == next.Status {
		next.LastTransitionTime = was.LastTransitionTime
	}
	s.pod.Status.Conditions[at] = next
}
