package forecast

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/kubernetes/pkg/probe"
)

// Result is what a probe or a hook would give.
type Result struct {
	// From is the container's age from which a probe gives this result.
	From  time.Duration
	Takes time.Duration
	// Failure is empty for a success.
	Failure string
	// Errored says that it could not be tried. The kubelet counts that neither way for a probe.
	Errored bool
	Guess   string
}

// Probe lists a probe's results in order of time. Each differs from the one before.
func (c *Container) Probe(p *corev1.Probe) (results []Result) {
	switch {
	case p.HTTPGet != nil:
		return []Result{c.connect(p.HTTPGet.Host, p.HTTPGet.Port, p.HTTPGet)}
	case p.TCPSocket != nil:
		return []Result{c.connect(p.TCPSocket.Host, p.TCPSocket.Port, nil)}
	case p.GRPC != nil:
		result := c.connect("", intstr.FromInt32(p.GRPC.Port), nil)
		if result.Failure == "" {
			result.Guess = "a gRPC server"
		}
		return []Result{result}
	case p.Exec == nil:
		return []Result{{}}
	}
	for i, at := range c.history {
		if i+1 < len(c.history) && c.history[i+1].from == at.from {
			continue
		}
		result := c.exec(c.expand(p.Exec.Command), at)
		if timeout := time.Duration(max(p.TimeoutSeconds, 1)) * time.Second; result.Takes > timeout {
			result.Failure = fmt.Sprintf("command timed out after %s", timeout)
		}
		if n := len(results); n > 0 && (results[n-1].Failure == "") == (result.Failure == "") {
			results[n-1].Guess = cmp.Or(results[n-1].Guess, result.Guess)
		} else {
			result.From = at.from
			results = append(results, result)
		}
	}
	return results
}

// Hook says how a postStart or preStop hook would go.
func (c *Container) Hook(h *corev1.LifecycleHandler) Result {
	switch {
	case h == nil:
	case h.Sleep != nil:
		return Result{Takes: time.Duration(min(h.Sleep.Seconds, 1<<31)) * time.Second}
	case h.Exec != nil:
		return c.exec(h.Exec.Command, files{})
	case h.HTTPGet != nil:
		return c.connect(h.HTTPGet.Host, h.HTTPGet.Port, nil) // Any answer will do.
	}
	return Result{}
}

func (c *Container) exec(argv []string, at files) Result {
	if namesNoProgram(argv) {
		return Result{Failure: notFound(argv[0]), Errored: true}
	}
	o := process{argv: argv, env: c.env, task: true, place: c.place, files: files{present: at.present}, steps: handlerSteps}.foresee()
	result := Result{Takes: o.After, Guess: o.Guess}
	if o.Code != 0 {
		result.Failure = fmt.Sprintf("the command exited with %d", o.Code)
	}
	return result
}

func notFound(program string) string {
	return fmt.Sprintf("exec: %.200q: executable file not found in $PATH", program)
}

func (c *Container) connect(host string, named intstr.IntOrString, get *corev1.HTTPGetAction) Result {
	port, err := probe.ResolveContainerPort(named, c.spec)
	if err != nil {
		return Result{Failure: err.Error(), Errored: true}
	}
	guess := Result{Guess: fmt.Sprintf("what answers on port %d", port)}
	others := len(c.pod.Containers) > 1 || slices.ContainsFunc(c.pod.InitContainers, func(c corev1.Container) bool { return c.RestartPolicy != nil })
	switch asShipped := c.asShipped(); {
	case host != "" || c.pod.HostNetwork || c.opaque != "" && !asShipped:
		return guess
	case asShipped && port == c.image.port:
		if get != nil && (get.Scheme == corev1.URISchemeHTTPS || !slices.Contains(c.image.paths, cmp.Or(get.Path, "/"))) {
			return Result{Guess: "the page " + get.Path}
		}
		return Result{}
	case others: // They share its network.
		return guess
	}
	return Result{Failure: fmt.Sprintf("dial tcp :%d: connect: connection refused", port)}
}

// asShipped says that a known server runs with nothing that could change its settings.
func (c *Container) asShipped() bool {
	s := c.spec
	return c.image.port != 0 && len(s.Command)+len(s.Args)+len(s.Env)+len(s.EnvFrom) == 0 && s.Lifecycle == nil &&
		!slices.ContainsFunc(s.VolumeMounts, func(m corev1.VolumeMount) bool { return m.MountPath != tokenPath })
}

// tokenPath is mounted in nearly every container.
const tokenPath = "/var/run/secrets/kubernetes.io/serviceaccount"
