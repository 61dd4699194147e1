package check

import (
	"fmt"
	"sync"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/pod-security-admission/api"
	"k8s.io/pod-security-admission/policy"

	"kindlab/internal/check/live"
	"kindlab/internal/check/match"
	"kindlab/internal/check/words"
	"kindlab/internal/locale"
)

var podSecurityEvaluator = sync.OnceValues(func() (policy.Evaluator, error) { return policy.NewEvaluator(policy.DefaultChecks(), nil) })

// podSecurity judges a Pod, or a workload's template, as Pod Security admission does at its latest version.
func podSecurity(level string, kind live.Kind, object *live.Object) (match.Finding, error) {
	evaluator, err := podSecurityEvaluator()
	if err != nil {
		return match.Finding{}, err
	}
	parsed, err := api.ParseLevel(level)
	if err != nil {
		return match.Finding{}, fmt.Errorf("podSecurity: %w", err)
	}
	pod, err := podTemplate(kind, object)
	if err != nil {
		return match.Finding{}, err
	}
	f := match.Finding{OK: true, Expected: locale.M("check.security.meets", "Level", words.Code(level))}
	for _, result := range evaluator.EvaluatePod(api.LevelVersion{Level: parsed, Version: api.LatestVersion()}, &pod.ObjectMeta, &pod.Spec) {
		if !result.Allowed {
			all := policy.AggregateCheckResults([]policy.CheckResult{result})
			f.OK, f.Observed = false, append(f.Observed, locale.M("check.security.forbids", "Detail", words.LongCode(all.ForbiddenDetail(), 300)))
		}
	}
	if f.OK {
		f.Observed = locale.Text{f.Expected}
	}
	return f, nil
}

func podTemplate(kind live.Kind, object *live.Object) (*corev1.PodTemplateSpec, error) {
	path, ok := map[string][]string{"Pod": {}, "PodTemplate": {"template"}, "CronJob": {"spec", "jobTemplate", "spec", "template"}}[kind.Name]
	if !ok {
		path = []string{"spec", "template"}
	}
	fields, found, err := unstructured.NestedMap(object.Object, path...)
	if !found || err != nil {
		return nil, fmt.Errorf("podSecurity: a %s has no Pod template", kind.Name)
	}
	var template corev1.PodTemplateSpec
	return &template, runtime.DefaultUnstructuredConverter.FromUnstructured(fields, &template)
}

// rolledOut holds when the controller has seen the latest change, every Pod is available, and none is of an older
// template, but for those that a StatefulSet's partition keeps.
func rolledOut(kind live.Kind, object *live.Object) (match.Finding, error) {
	number := func(path ...string) int64 {
		n, _, _ := unstructured.NestedInt64(object.Object, path...) // The API leaves out a zero.
		return n
	}
	wanted, total := number("spec", "replicas"), number("status", "replicas")
	updated, available := number("status", "updatedReplicas"), number("status", "availableReplicas")
	switch kind.GroupResource().String() {
	case "deployments.apps", "statefulsets.apps":
	case "daemonsets.apps":
		wanted, total = number("status", "desiredNumberScheduled"), number("status", "currentNumberScheduled")
		updated, available = number("status", "updatedNumberScheduled"), number("status", "numberAvailable")
	default:
		return match.Finding{}, fmt.Errorf("rolledOut: a %s has no rollout", kind.Name)
	}
	f := match.Finding{Expected: locale.M("check.rollout.expected")}
	if number("status", "observedGeneration") < object.GetGeneration() {
		f.Observed = locale.Text{locale.M("check.rollout.unseen")}
		return f, nil
	}
	kept := number("spec", "updateStrategy", "rollingUpdate", "partition")
	f.OK = total == wanted && available >= wanted && updated >= wanted-kept
	f.Observed = locale.Text{locale.M("check.rollout.counts", "Wanted", wanted, "Updated", updated, "Old", max(0, total-updated), "Available", available)}
	if paused, _, _ := unstructured.NestedBool(object.Object, "spec", "paused"); paused && !f.OK {
		f.Observed = append(f.Observed, locale.M("check.rollout.paused"))
	}
	return f, nil
}
