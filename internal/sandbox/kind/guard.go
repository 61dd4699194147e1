package kind

import (
	"bytes"
	"context"
	"errors"
	"strings"

	core "k8s.io/api/core/v1"
	meta "k8s.io/apimachinery/pkg/apis/meta/v1"

	"kindlab/internal/sandbox/guard"
)

// refusal starts every message of the guard's.
const refusal = guard.Refusal

// guard puts the policies where the API server watches for them, and waits until it refuses a privileged Pod.
// It loads a file whole or not at all, so one refusal proves them all.
func (s *Sandbox) guard(ctx context.Context) error {
	manifest, err := guard.Manifest()
	if err != nil {
		return err
	}
	if _, err := dockerWith(ctx, bytes.NewReader(manifest), "exec", "--interactive", s.names.controlPlane(),
		"sh", "-c", `cat >"$0.part" && mv "$0.part" "$0/guard.json"`, guardDir); err != nil {
		return err
	}
	probe := &core.Pod{
		ObjectMeta: meta.ObjectMeta{Name: "probe"},
		Spec: core.PodSpec{Containers: []core.Container{{
			Name: "probe", Image: "probe", SecurityContext: &core.SecurityContext{Privileged: new(true)},
		}}},
	}
	return until(ctx, func() error {
		_, err := s.client.CoreV1().Pods(meta.NamespaceDefault).Create(ctx, probe, meta.CreateOptions{DryRun: []string{meta.DryRunAll}})
		switch {
		case err == nil:
			return errors.New("the API server still admits a privileged Pod")
		case strings.Contains(err.Error(), refusal):
			return nil
		}
		return err
	})
}
