// Package guard holds the admission policies that keep a learner's Pods away from real nodes. They are in guard.yaml.
package guard

import (
	_ "embed"
	"encoding/json"
	"fmt"

	admission "k8s.io/api/admissionregistration/v1"
	meta "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"
)

//go:embed guard.yaml
var source []byte

// Refusal starts every message of the guard's.
const Refusal = "kindlab protects this sandbox's host: "

// Policy is one entry of guard.yaml, as the API server takes it.
type Policy struct {
	Definition *admission.ValidatingAdmissionPolicy
	Binding    *admission.ValidatingAdmissionPolicyBinding
}

type entry struct {
	Name        string                              `json:"name"`
	Namespace   string                              `json:"namespace"`
	Rules       []admission.NamedRuleWithOperations `json:"rules"`
	Variables   []admission.Variable                `json:"variables"`
	Validations []admission.Validation              `json:"validations"`
}

// Policies reads guard.yaml. They need no defaults filled in.
func Policies() ([]Policy, error) {
	var entries []entry
	if err := yaml.UnmarshalStrict(source, &entries); err != nil {
		return nil, fmt.Errorf("read the guard: %w", err)
	}
	var policies []Policy
	for _, e := range entries {
		policies = append(policies, e.policy())
	}
	return policies, nil
}

func (e entry) policy() Policy {
	for i := range e.Rules {
		e.Rules[i].APIVersions = []string{"*"}
	}
	for i := range e.Validations {
		e.Validations[i].Message = Refusal + e.Validations[i].Message
		e.Validations[i].Reason = new(meta.StatusReasonForbidden)
	}
	everything := &meta.LabelSelector{} // A nil selector would match nothing.
	spec := admission.ValidatingAdmissionPolicySpec{
		FailurePolicy: new(admission.Fail),
		MatchConstraints: &admission.MatchResources{
			ResourceRules: e.Rules, NamespaceSelector: everything, ObjectSelector: everything, MatchPolicy: new(admission.Equivalent),
		},
		Variables:   e.Variables,
		Validations: e.Validations,
	}
	if e.Namespace != "" {
		spec.MatchConditions = []admission.MatchCondition{{Name: "namespace", Expression: fmt.Sprintf("request.namespace == %q", e.Namespace)}}
	}
	name, version := meta.ObjectMeta{Name: e.Name + ".kindlab.static.k8s.io"}, admission.SchemeGroupVersion.String()
	return Policy{
		&admission.ValidatingAdmissionPolicy{TypeMeta: meta.TypeMeta{APIVersion: version, Kind: "ValidatingAdmissionPolicy"}, ObjectMeta: name, Spec: spec},
		&admission.ValidatingAdmissionPolicyBinding{
			TypeMeta: meta.TypeMeta{APIVersion: version, Kind: "ValidatingAdmissionPolicyBinding"}, ObjectMeta: name,
			Spec: admission.ValidatingAdmissionPolicyBindingSpec{PolicyName: name.Name, ValidationActions: []admission.ValidationAction{admission.Deny}},
		},
	}
}

// Manifest is the policies as a file that kube-apiserver can load.
func Manifest() ([]byte, error) {
	policies, err := Policies()
	if err != nil {
		return nil, err
	}
	var items []any
	for _, p := range policies {
		items = append(items, p.Definition, p.Binding)
	}
	return json.Marshal(map[string]any{"apiVersion": "v1", "kind": "List", "items": items})
}
