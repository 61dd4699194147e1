package mutate

import (
	"strings"
	"testing"

	"kindlab/internal/authoring/lint"
	"kindlab/internal/lab"
)

func TestEverySuggestedCheckPassesLint(t *testing.T) {
	const manifests = `{kind: Pod, metadata: {name: p, namespace: a, labels: {example.com/x: "1"}}, spec: {containers: [
    {name: c, image: "nginx:1", args: [a, b], ports: [{containerPort: 80}], readinessProbe: {tcpSocket: {port: 80}}}]}}
---
{kind: Secret, metadata: {generateName: s-, name: s-abcde, namespace: a}, data: {password: aHVzaA==}}
---
{kind: Role, metadata: {name: r, namespace: a}, rules: [{apiGroups: [""], resources: [pods], verbs: [get]}]}
---
{kind: RoleBinding, metadata: {name: b, namespace: a}, roleRef: {kind: Role, name: r}, subjects: [{kind: ServiceAccount, name: robot}]}
---
{kind: ClusterRoleBinding, metadata: {name: b}, roleRef: {kind: ClusterRole, name: view}, subjects: [{kind: Group, name: g}]}
---
{kind: NetworkPolicy, metadata: {name: np, namespace: a}, spec: {podSelector: {}, policyTypes: [Ingress, Egress], ingress: [{ports: [{port: 80}]}]}}`
	old := parseObject(t, `{kind: ConfigMap, metadata: {name: old, namespace: a, finalizers: [example.com/x]}, data: {a: b, c: d, e: f}}`)
	w := work{
		text: parseText("Add a readiness probe."), written: script(manifests),
		changes:    []change{{from: old, to: old.with(pathOf("data"), map[string]any{"a": "z", "e": "f"}).with(pathOf("metadata", "finalizers"), nil)}},
		bystanders: []*object{old.with(pathOf("metadata", "name"), "bystander")},
	}
	for manifest := range strings.SplitSeq(manifests, "---") {
		o := parseObject(t, manifest)
		if strings.Contains(o.GetKind(), "Role") {
			o.resource.Group = "rbac.authorization.k8s.io"
		}
		w.changes = append(w.changes, change{to: o, replaceable: true})
	}
	checks := map[string]bool{omissions("kubectl -n a delete secret/trial")[0].check(): true}
	for _, m := range w.mutants() {
		if !m.right {
			checks["{says: ..., "+m.check+"}"] = true
		}
	}
	all := ""
	for check := range checks {
		all += check
		source := "title: T\nsteps:\n- {id: s, title: T, text: T, solution: s, checks: [" + check + "]}"
		if _, problems := lint.Lab("l", lab.Source{"lab.yaml": {Data: []byte(source)}}); len(problems.Faults()) > 0 {
			t.Errorf("%s\n%v", check, problems.Faults())
		}
	}
	for _, form := range []string{"match:", "exact:", "expr:", "except:", "stringData:", "only:", "reach:", "count:", "request:"} {
		if !strings.Contains(all, form) {
			t.Errorf("no check with %s was suggested", form)
		}
	}
}
