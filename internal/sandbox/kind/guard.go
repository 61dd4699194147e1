package kind

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	admission "k8s.io/api/admissionregistration/v1"
	core "k8s.io/api/core/v1"
	meta "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"
)

//go:embed files/guard.yaml
var guardSource []byte

// refusal starts every message of the guard's.
const refusal = "kindlab protects this sandbox's host: "

type guardEntry struct {
	Name        string                              `json:"name"`
	Namespace   string                              `json:"namespace"`
	Rules       []admission.NamedRuleWithOperations `json:"rules"`
	Variables   []admission.Variable                `json:"variables"`
	Validations []admission.Validation              `json:"validations"`
}

// guardManifest is guard.yaml as the API server takes it.
func guardManifest() ([]byte, error) {
	var entries []guardEntry
	if err := yaml.UnmarshalStrict(guardSource, &entries); err != nil {
		return nil, fmt.Errorf("read the guard: %w", err)
	}
	var items []any
	for _, e := range entries {
		name := meta.ObjectMeta{Name: e.Name + ".kindlab.static.k8s.io"}
		policy := admission.ValidatingAdmissionPolicy{
			TypeMeta:   meta.TypeMeta{APIVersion: admission.SchemeGroupVersion.String(), Kind: "ValidatingAdmissionPolicy"},
			ObjectMeta: name,
			Spec: admission.ValidatingAdmissionPolicySpec{
				FailurePolicy:    new(admission.Fail),
				MatchConstraints: &admission.MatchResources{ResourceRules: e.Rules},
				Variables:        e.Variables,
				Validations:      e.Validations,
			},
		}
		for i := range e.Rules {
			e.Rules[i].APIVersions = []string{"*"}
		}
		for i := range e.Validations {
			e.Validations[i].Message = refusal + e.Validations[i].Message
			e.Validations[i].Reason = new(meta.StatusReasonForbidden)
		}
		if e.Namespace != "" {
			policy.Spec.MatchConditions = []admission.MatchCondition{{Name: "namespace", Expression: fmt.Sprintf("request.namespace == %q", e.Namespace)}}
		}
		items = append(items, policy, admission.ValidatingAdmissionPolicyBinding{
			TypeMeta:   meta.TypeMeta{APIVersion: admission.SchemeGroupVersion.String(), Kind: "ValidatingAdmissionPolicyBinding"},
			ObjectMeta: name,
			Spec: admission.ValidatingAdmissionPolicyBindingSpec{
				PolicyName: name.Name, ValidationActions: []admission.ValidationAction{admission.Deny},
			},
		})
	}
	return json.Marshal(map[string]any{"apiVersion": "v1", "kind": "List", "items": items})
}

// guard puts the policies where the API server watches for them, and waits until it refuses a privileged Pod.
// It loads a file whole or not at all, so one refusal proves them all.
func (s *Sandbox) guard(ctx context.Context) error {
	manifest, err := guardManifest()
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
