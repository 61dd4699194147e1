package simnode

import (
	"context"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	coreinformers "k8s.io/client-go/informers/core/v1"
	volumeutil "k8s.io/kubernetes/pkg/volume/util"
)

// step works out a Pod's next status from its present one. Writing that status brings the next step.
type step struct {
	core coreinformers.Interface
	node *node
	pod  *corev1.Pod // A copy, whose status the step changes.
	now  metav1.Time // In whole seconds, as the API stores it.

	events                  []event
	wake                    time.Time // When the Pod will change of itself, if ever.
	needsObjects, needsRoom bool
}

type event struct{ field, kind, reason, message string }

func (s *step) tell(field, kind, reason, format string, args ...any) {
	s.events = append(s.events, event{field, kind, reason, fmt.Sprintf(format, args...)})
}

// reached says whether a moment has come, and otherwise asks for a step at it.
func (s *step) reached(moment time.Time) bool {
	if !s.now.Time.Before(moment) {
		return true
	}
	moment = moment.Add(time.Second - 1).Truncate(time.Second)
	if s.wake.IsZero() || moment.Before(s.wake) {
		s.wake = moment
	}
	return false
}

func seconds[N int32 | int64](n N) time.Duration {
	return time.Duration(min(int64(n), 1<<31)) * time.Second
}

func (s *step) advance(ctx context.Context) {
	status := &s.pod.Status
	status.ObservedGeneration = s.pod.Generation
	isNew := status.StartTime == nil
	if isNew && !s.admit(ctx) {
		return
	}
	containers := s.containers()
	switch deadline := s.pod.Spec.ActiveDeadlineSeconds; {
	case s.pod.DeletionTimestamp != nil:
		s.shutDown(containers)
	case deadline != nil && s.reached(status.StartTime.Add(seconds(*deadline))):
		s.stopAll(containers)
		s.fail(corev1.EventTypeNormal, "DeadlineExceeded", "Pod was active on the node longer than the specified deadline")
	case isNew:
		// Stay at ContainerCreating for this one status, as a watcher would see on a real node.
	case status.PodIP != "" || s.prepare():
		s.resize(containers)
		s.run(containers)
	}
	s.setConditions(containers)
}

func (s *step) fail(kind, reason, message string) {
	s.pod.Status.Phase, s.pod.Status.Reason, s.pod.Status.Message = corev1.PodFailed, reason, message
	s.tell("", kind, reason, "%s", message)
}

// prepare mounts the volumes that some container uses, and gives the Pod an address.
func (s *step) prepare() bool {
	mounts, devices, _ := volumeutil.GetPodVolumeNames(s.pod, false)
	for _, volume := range s.pod.Spec.Volumes {
		if !mounts.Has(volume.Name) && !devices.Has(volume.Name) {
			continue
		}
		if err := s.mount(volume); err != nil {
			s.needsObjects = true
			s.tell("", corev1.EventTypeWarning, "FailedMount", "MountVolume.SetUp failed for volume %q : %v", volume.Name, err)
		}
	}
	if s.needsObjects {
		return false
	}
	status := &s.pod.Status
	if status.PodIP = status.HostIP; !s.pod.Spec.HostNetwork {
		status.PodIP = s.freeAddress()
	}
	if s.needsRoom = status.PodIP == ""; !s.needsRoom {
		status.PodIPs = []corev1.PodIP{{IP: status.PodIP}}
	}
	return !s.needsRoom
}

// run starts the init containers in turn, and then the rest together.
func (s *step) run(containers []*container) {
	status := &s.pod.Status
	initializing, finished, failed, started := false, true, false, true
	for _, c := range containers {
		if c.role == ephemeral || !initializing || c.everStarted() {
			s.tend(c)
		}
		switch c.role {
		case initial:
			if !initializing && c.done() && !c.succeeded() {
				failed = true
			}
			initializing = initializing || !c.succeeded()
		case sidecar:
			initializing = initializing || !*c.status.Started && !initialized(containers)
		case regular:
			finished, started = finished && c.done(), started && c.everStarted()
		}
	}
	switch {
	case failed || finished:
		s.stopAll(containers)
	case started:
		status.Phase = corev1.PodRunning
	}
}

// initialized holds for good once a regular container has been reached, whatever a sidecar does later.
func initialized(containers []*container) bool {
	for _, c := range containers {
		if c.role == regular && c.everStarted() {
			return true
		}
	}
	return false
}

// shutDown ends a Pod that is being deleted: at once, or when its preStop hooks have slept or its grace is over.
func (s *step) shutDown(containers []*container) {
	end := s.pod.DeletionTimestamp.Time
	asked := end
	if grace := s.pod.DeletionGracePeriodSeconds; grace != nil {
		asked = end.Add(-seconds(*grace))
	}
	var hooks time.Duration
	for _, c := range containers {
		if c.status.State.Running != nil {
			hooks = max(hooks, c.preStop().Takes)
		}
	}
	if hooks == 0 || s.reached(asked.Add(min(hooks, end.Sub(asked)))) {
		s.stopAll(containers)
	}
}

// stopAll stops what still runs, and gives the Pod the phase that its regular containers have earned.
func (s *step) stopAll(containers []*container) {
	s.pod.Status.Phase = corev1.PodSucceeded
	for _, c := range containers {
		if c.status.State.Running != nil {
			s.stop(c, "Stopping container %s")
		} else if last := c.status.LastTerminationState; c.status.State.Waiting != nil && last.Terminated != nil {
			c.status.State, c.status.LastTerminationState = last, corev1.ContainerState{}
		}
		if c.role == regular && !c.succeeded() {
			s.pod.Status.Phase = corev1.PodFailed
		}
	}
}
