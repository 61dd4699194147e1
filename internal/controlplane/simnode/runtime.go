package simnode

import (
	"crypto/sha256"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	podutil "k8s.io/kubernetes/pkg/api/v1/pod"

	"kindlab/internal/controlplane/forecast"
)

const containerRuntime = "simulated://"

const (
	killed                   = 137
	firstBackOff, maxBackOff = 10 * time.Second, 5 * time.Minute
)

// tend moves one container on by one state.
func (s *step) tend(c *container) {
	switch {
	case c.status.State.Running != nil:
		s.watch(c)
	case !c.done():
		s.start(c)
	}
}

// watch ends a running container when its process, its hook or a probe would.
func (s *step) watch(c *container) {
	if image, _ := resolveImage(c.Image); image.name != c.status.Image {
		s.restart(c, "Container %s definition changed, will be restarted")
		return
	}
	if c.postStart().Failure != "" {
		s.tell(c.field, corev1.EventTypeWarning, "FailedPostStartHook", "PostStartHook failed")
		s.stop(c, "Stopping container %s")
		return
	}
	switch killAt, probe := s.probe(c); {
	case !s.aged(c, min(killAt, c.forecast().After)):
	case c.forecast().After <= killAt:
		s.exit(c, c.forecast().Code)
	case c.role == regular && !podutil.ContainerShouldRestart(*c.Container, c.pod.Spec, killed):
		s.stop(c, "Container %s failed "+probe+" probe")
	case c.status.RestartCount == 0:
		s.restart(c, "Container %s failed "+probe+" probe, will be restarted")
	default:
		s.stop(c, "Container %s failed "+probe+" probe, will be restarted")
	}
}

// restart replaces a running container, whatever the restart policy and with no back-off.
func (s *step) restart(c *container, why string) {
	s.stop(c, why)
	c.status.LastTerminationState, c.status.State = c.status.State, corev1.ContainerState{}
	s.launch(c)
}

// start launches a container, after a back-off that doubles with each restart but the first.
func (s *step) start(c *container) {
	status := c.status
	if status.State.Terminated != nil {
		status.LastTerminationState, status.State = status.State, corev1.ContainerState{}
	}
	image, _ := resolveImage(c.Image)
	if last := status.LastTerminationState.Terminated; last != nil && status.RestartCount > 0 && image.name == status.Image {
		backOff := min(firstBackOff<<min(status.RestartCount-1, 5), maxBackOff)
		if !s.reached(last.FinishedAt.Add(backOff)) {
			pod := fmt.Sprintf("%s_%s(%s)", s.pod.Name, s.pod.Namespace, s.pod.UID)
			if c.hold("CrashLoopBackOff", fmt.Sprintf("back-off %s restarting failed container=%s pod=%s", backOff, c.Name, pod)) {
				s.tell(c.field, corev1.EventTypeWarning, "BackOff", "Back-off restarting failed container %s in pod %s", c.Name, pod)
			}
			return
		}
	}
	s.launch(c)
}

// hold keeps a container waiting, and says whether that is news.
func (c *container) hold(reason, message string) bool {
	was, now := c.status.State.Waiting, corev1.ContainerStateWaiting{Reason: reason, Message: message}
	c.status.State = corev1.ContainerState{Waiting: &now}
	return was == nil || *was != now
}

func (s *step) launch(c *container) {
	image, pulled := s.pull(c)
	if !pulled {
		return
	}
	tellPulled := func() {
		s.tell(c.field, corev1.EventTypeNormal, "Pulled", "Container image %q already present on machine and can be accessed by the pod", c.Image)
	}
	if err := s.configure(c); err != nil {
		s.needsObjects = true
		if c.hold("CreateContainerConfigError", err.Error()) {
			tellPulled()
			s.tell(c.field, corev1.EventTypeWarning, "Failed", "Error: %v", err)
		}
		return
	}
	// The kubelet reports nothing of a container until its postStart hook has ended.
	if hook := c.postStart().Takes; !c.everStarted() && (hook == forecast.Forever || !s.reached(s.pod.Status.StartTime.Add(hook))) {
		return
	}
	status := c.status
	if c.everStarted() {
		status.RestartCount++
	}
	status.Image, status.ImageID = image.name, image.id
	status.ContainerID = fmt.Sprintf("%s%x", containerRuntime, sha256.Sum256(fmt.Append(nil, s.pod.UID, c.Name, status.RestartCount)))
	status.State = corev1.ContainerState{Running: &corev1.ContainerStateRunning{StartedAt: s.now}}
	if status.Resources == nil {
		c.allocate()
	}
	tellPulled()
	s.tell(c.field, corev1.EventTypeNormal, "Created", "Container created")
	if missing := c.forecast().NotFound; missing != "" {
		s.tell(c.field, corev1.EventTypeWarning, "Failed", "Error: %s", missing)
		s.exit(c, forecast.StartError)
		status.State.Terminated.Reason, status.State.Terminated.Message = "StartError", missing
		return
	}
	s.tell(c.field, corev1.EventTypeNormal, "Started", "Container started")
	if c.postStart().Failure == "" {
		s.probe(c)
	}
}

// stop ends a running container. A server shuts down cleanly. Work that is cut short has failed, and a process that
// ignores SIGTERM is killed.
func (s *step) stop(c *container, why string) {
	s.tell(c.field, corev1.EventTypeNormal, "Killing", why, c.Name)
	if c.preStop().Failure != "" {
		s.tell(c.field, corev1.EventTypeWarning, "FailedPreStopHook", "PreStopHook failed")
	}
	if c.forecast().HandlesTerm && !c.isTask() {
		s.exit(c, 0)
	} else {
		s.exit(c, killed)
	}
}

func (s *step) exit(c *container, code int32) {
	reason := "Completed"
	if code != 0 {
		reason = "Error"
	}
	c.status.State = corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{
		ExitCode: code, Reason: reason, StartedAt: c.status.State.Running.StartedAt, FinishedAt: s.now, ContainerID: c.status.ContainerID,
	}}
	c.status.Started, c.status.Ready = new(false), c.role == initial && code == 0
}
