package simnode

import (
	"crypto/sha256"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
)

const containerRuntime = "simulated://"

const (
	killed                   = 137
	firstBackOff, maxBackOff = 10 * time.Second, 5 * time.Minute
)

// tend moves one container on by one state.
func (s *step) tend(c *container) {
	switch state := c.status.State; {
	case state.Running != nil:
		s.watch(c, state.Running.StartedAt.Time)
	case !c.done():
		s.start(c)
	}
}

func (s *step) watch(c *container, since time.Time) {
	if image, _ := resolveImage(c.Image); image.name != c.status.Image {
		s.restart(c, "Container %s definition changed, will be restarted")
		return
	}
	if fate := c.fate(); fate.after != forever && s.reached(since.Add(fate.after)) {
		s.exit(c, fate.code)
		return
	}
	s.probe(c, since)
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
	if err := s.environment(c.Container); err != nil {
		s.needsObjects = true
		if c.hold("CreateContainerConfigError", err.Error()) {
			tellPulled()
			s.tell(c.field, corev1.EventTypeWarning, "Failed", "Error: %v", err)
		}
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
	s.tell(c.field, corev1.EventTypeNormal, "Started", "Container started")
	s.probe(c, s.now.Time)
}

// probe passes every probe after its initial delay, unless it is a command that evidently fails. A container that
// is about to exit is never ready, or a crashing Deployment would be available for an instant.
func (s *step) probe(c *container, since time.Time) {
	passes := func(kind string, probe *corev1.Probe) bool {
		if probe == nil {
			return true
		}
		if !s.reached(since.Add(seconds(probe.InitialDelaySeconds))) {
			return false
		}
		if probe.Exec != nil && foresee(probe.Exec.Command, true).code != 0 {
			s.tell(c.field, corev1.EventTypeWarning, "Unhealthy", "%s probe failed: ", kind)
			return false
		}
		return true
	}
	started := passes("Startup", c.StartupProbe)
	c.status.Started = &started
	c.status.Ready = started && (c.role == regular || c.role == sidecar) && c.fate().after > 0 && passes("Readiness", c.ReadinessProbe)
}

// stop ends a running container. A server shuts down cleanly; work that is cut short has failed.
func (s *step) stop(c *container, why string) {
	s.tell(c.field, corev1.EventTypeNormal, "Killing", why, c.Name)
	if c.isTask() || c.fate().after != forever {
		s.exit(c, killed)
	} else {
		s.exit(c, 0)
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
