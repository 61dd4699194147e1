package simnode

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"kindlab/internal/controlplane/forecast"
)

// verdict is a probe's, once it has had as many like results in a row as its threshold asks for.
type verdict struct {
	age    time.Duration // Of the container.
	passed bool
}

// verdicts lists those of a probe that can run from a container's given age, and reports one that is failing now.
func (s *step) verdicts(c *container, kind string, probe *corev1.Probe, from time.Duration) (verdicts []verdict) {
	if probe == nil {
		return []verdict{{from, true}}
	}
	from = max(from, seconds(probe.InitialDelaySeconds))
	results := c.forecast().Probe(probe)
	for i, result := range results {
		begins, ends := max(from, result.From), forecast.Forever
		if i+1 < len(results) {
			ends = results[i+1].From
		}
		threshold := probe.SuccessThreshold
		if result.Failure != "" {
			threshold = probe.FailureThreshold
			if s.aged(c, begins) && !s.aged(c, ends) {
				s.tell(c.field, corev1.EventTypeWarning, "Unhealthy", "%s probe %s: %s", kind,
					map[bool]string{false: "failed", true: "errored"}[result.Errored], result.Failure)
			}
		}
		if age := begins + seconds(int64(threshold-1)*int64(probe.PeriodSeconds)); age < ends && !result.Errored {
			verdicts = append(verdicts, verdict{age, result.Failure == ""})
		}
	}
	return verdicts
}

// aged says whether a running container has reached an age, and otherwise asks for a step at it.
func (s *step) aged(c *container, age time.Duration) bool {
	return age != forecast.Forever && s.reached(c.status.State.Running.StartedAt.Add(age))
}

// probe sets whether a running container has started and is ready. It returns the age at which the kubelet kills the
// container, and the probe that makes it do so.
func (s *step) probe(c *container) (killAt time.Duration, kind string) {
	c.status.Started, c.status.Ready = new(false), false
	startup := s.verdicts(c, "Startup", c.StartupProbe, 0)
	switch {
	case len(startup) == 0:
		return forecast.Forever, ""
	case !startup[0].passed:
		return startup[0].age, "startup"
	case !s.aged(c, startup[0].age):
		return forecast.Forever, ""
	}
	c.status.Started = new(true)
	// A container that is about to exit is never ready, or a crashing Deployment would be available for an instant.
	if (c.role == regular || c.role == sidecar) && c.forecast().After > 0 {
		for _, v := range s.verdicts(c, "Readiness", c.ReadinessProbe, startup[0].age) {
			if s.aged(c, v.age) {
				c.status.Ready = v.passed
			}
		}
	}
	liveness := s.verdicts(c, "Liveness", c.LivenessProbe, startup[0].age)
	if at := slices.IndexFunc(liveness, func(v verdict) bool { return !v.passed }); at >= 0 {
		return liveness[at].age, "liveness"
	}
	return forecast.Forever, ""
}
