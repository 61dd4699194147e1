package simnode

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/kubernetes/pkg/kubelet/util/format"
	"k8s.io/kubernetes/third_party/forked/golang/expansion"

	"kindlab/internal/controlplane/forecast"
)

// configure says what keeps the kubelet from creating a container, in its words.
func (s *step) configure(c *container) error {
	if err := s.environment(c.Container); err != nil {
		return err
	}
	for _, mount := range c.VolumeMounts {
		if err := subPath(c.Container, mount.SubPathExpr); err != nil {
			return err
		}
	}
	switch c.forecast().User() {
	case forecast.RootBySpec:
		return fmt.Errorf("container's runAsUser breaks non-root policy (pod: %q, container: %s)", format.Pod(s.pod), c.Name)
	case forecast.RootByImage:
		return fmt.Errorf("container has runAsNonRoot and image will run as root (pod: %q, container: %s)", format.Pod(s.pod), c.Name)
	default:
		return nil
	}
}

// subPath checks a subPathExpr, as far as the spec gives the values of its variables.
func subPath(c *corev1.Container, expression string) error {
	var missing []string
	expanded := expansion.Expand(expression, func(name string) string {
		switch at := slices.IndexFunc(c.Env, func(v corev1.EnvVar) bool { return v.Name == name }); {
		case at >= 0 && c.Env[at].Value != "":
			return fmt.Sprintf("%.255s", c.Env[at].Value)
		case at >= 0 && c.Env[at].ValueFrom != nil, at < 0 && len(c.EnvFrom) > 0:
		default:
			missing = append(missing, name)
		}
		return "unknown"
	})
	switch {
	case len(missing) > 0:
		return errors.New("missing value for " + strings.Join(missing, ", "))
	case path.IsAbs(expanded):
		return fmt.Errorf("error SubPath `%s` must not be an absolute path", expanded)
	case slices.Contains(strings.Split(expanded, "/"), ".."):
		return fmt.Errorf("unable to provision SubPath `%s`: must not contain '..'", expanded)
	}
	return nil
}
