package forecast

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
)

// webFaults are the variables that make kindlab.local/web misbehave.
var webFaults = []string{"UNREADY", "START_DELAY", "SHUTDOWN_DELAY", "HANG_AFTER", "CRASH_AFTER", "MEMORY"}

// Guesses lists the questions about the container that only a real node could answer. It leaves out one that nearly
// every Pod raises: whether an image that is not known exists, and is a server.
func (c *Container) Guesses() (questions []string) {
	ask := func(format string, args ...any) { questions = append(questions, fmt.Sprintf(format, args...)) }
	if c.Guess != "" {
		ask("how its command ends, which depends on %s", c.Guess)
	}
	s := c.spec
	for i, p := range []*corev1.Probe{s.StartupProbe, s.LivenessProbe, s.ReadinessProbe} {
		if p == nil {
			continue
		}
		results := c.Probe(p)
		if at := slices.IndexFunc(results, func(r Result) bool { return r.Guess != "" }); at >= 0 {
			ask("whether its %s probe passes, which depends on %s", []string{"startup", "liveness", "readiness"}[i], results[at].Guess)
		}
	}
	if s.Lifecycle != nil {
		if guess := c.Hook(s.Lifecycle.PostStart).Guess; guess != "" {
			ask("whether its postStart hook succeeds, which depends on %s", guess)
		}
	}
	if c.User() == UserNotKnown {
		ask("whether its image runs as root, which runAsNonRoot refuses")
	}
	if c.image.root && c.image.port != 0 && c.opaque != "" && c.restricted() {
		ask("whether its server, which expects to be root and to write files, can start under this securityContext")
	}
	if s.ImagePullPolicy == corev1.PullNever && Unpullable(s.Image) == "" {
		ask("whether its image is on the node, as imagePullPolicy: Never needs")
	}
	if repositoryOf(s.Image) == webRepository && len(s.Command) == 0 &&
		(len(s.Args) > 0 || slices.ContainsFunc(s.Env, func(v corev1.EnvVar) bool { return slices.Contains(webFaults, v.Name) })) {
		ask("what the options of %s do", webRepository)
	}
	return questions
}

// restricted says that the container is not root, lacks root's usual capabilities, or cannot write to its image.
func (c *Container) restricted() bool {
	s := c.security()
	return s.RunAsUser != nil && *s.RunAsUser != 0 || s.Capabilities != nil && len(s.Capabilities.Drop) > 0 ||
		s.ReadOnlyRootFilesystem != nil && *s.ReadOnlyRootFilesystem
}
