package forecast

import (
	"cmp"
	"path"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/kubernetes/third_party/forked/golang/expansion"
)

// Container is the forecast for one container of a Pod.
type Container struct {
	Outcome // Of its own process.

	pod        *corev1.PodSpec
	spec       *corev1.Container
	image      knownImage
	knowsImage bool
	env        map[string]string
}

// For makes a container's forecast. A task is an init container, or a container of a Job.
func For(pod *corev1.PodSpec, spec *corev1.Container, task bool) *Container {
	c := &Container{pod: pod, spec: spec, env: map[string]string{}}
	c.image, c.knowsImage = knownImages[repositoryOf(spec.Image)]
	for _, variable := range spec.Env {
		// A value that refers to another is left unknown, since a chain of them can double in size at each link.
		if delete(c.env, variable.Name); variable.ValueFrom == nil && !strings.Contains(variable.Value, "$") && len(variable.Value) <= maxValueBytes {
			c.env[variable.Name] = variable.Value
		}
	}
	argv := c.expand(slices.Concat(spec.Command, spec.Args))
	switch direct := len(spec.Command) > 0 || c.image.shell; {
	case direct && len(argv) == 0:
		argv = []string{"sh"}
	case direct && namesNoProgram(argv):
		c.Outcome = Outcome{Code: StartError, NotFound: notFound(argv[0]), history: []files{{}}}
		return c
	case !direct && repositoryOf(spec.Image) == webRepository:
		argv = nil
	}
	// Most other entrypoints run their arguments as a command.
	start := files{present: map[string]bool{}}
	if spec.Lifecycle != nil && spec.Lifecycle.PostStart != nil {
		start.present = nil
	}
	c.Outcome = process{argv: argv, env: c.env, stdin: spec.Stdin || spec.TTY, task: task, place: c.place, files: start, steps: commandSteps}.foresee()
	return c
}

// expand fills in $(VARIABLE) as the kubelet does.
func (c *Container) expand(argv []string) (expanded []string) {
	room := maxScriptBytes
	for _, arg := range argv {
		if len(arg) <= room {
			arg = expansion.Expand(arg, expansion.MappingFuncFor(c.env))
		}
		if room -= len(arg); room < 0 {
			return append(expanded, unknown)
		}
		expanded = append(expanded, arg)
	}
	return expanded
}

func (c *Container) place(file string) place {
	if !path.IsAbs(file) || strings.Contains(file, unknown) {
		return image
	}
	file = path.Clean(file)
	var mount *corev1.VolumeMount
	for i, m := range c.spec.VolumeMounts {
		if strings.HasPrefix(file+"/", path.Clean(m.MountPath)+"/") && (mount == nil || len(m.MountPath) > len(mount.MountPath)) {
			mount = &c.spec.VolumeMounts[i]
		}
	}
	switch readOnlyRoot := c.security().ReadOnlyRootFilesystem; {
	case mount != nil && (mount.ReadOnly || slices.ContainsFunc(c.pod.Volumes, func(v corev1.Volume) bool {
		return v.Name == mount.Name && (v.ConfigMap != nil || v.Secret != nil || v.DownwardAPI != nil || v.Projected != nil)
	})):
		return readOnly
	case mount != nil, strings.HasPrefix(file, "/dev/"), strings.HasPrefix(file, "/proc/"), file == c.spec.TerminationMessagePath:
		return writable
	case readOnlyRoot != nil && *readOnlyRoot:
		return readOnly
	case path.Dir(file) == "/tmp":
		return scratch
	}
	return image
}

// security is the container's context, with the user that it inherits from the Pod's.
func (c *Container) security() corev1.SecurityContext {
	s := *cmp.Or(c.spec.SecurityContext, &corev1.SecurityContext{})
	if pod := c.pod.SecurityContext; pod != nil {
		s.RunAsNonRoot, s.RunAsUser = cmp.Or(s.RunAsNonRoot, pod.RunAsNonRoot), cmp.Or(s.RunAsUser, pod.RunAsUser)
	}
	return s
}

// User is whom a container would run as, as far as runAsNonRoot cares.
type User int

// The users.
const (
	Unchecked    User = iota // runAsNonRoot is not set.
	NonRoot                  // It is set, and met.
	RootBySpec               // runAsUser is 0.
	RootByImage              // There is no runAsUser, and the image's user is root.
	UserNotKnown             // There is no runAsUser, and the image is not known.
)

// User says how the kubelet's check of runAsNonRoot would go.
func (c *Container) User() User {
	s := c.security()
	switch nonRoot, user := s.RunAsNonRoot, s.RunAsUser; {
	case nonRoot == nil || !*nonRoot:
		return Unchecked
	case user != nil && *user == 0:
		return RootBySpec
	case user == nil && !c.knowsImage:
		return UserNotKnown
	case user == nil && c.image.root:
		return RootByImage
	}
	return NonRoot
}
