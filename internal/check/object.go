package check

import (
	"encoding/json"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"kindlab/internal/check/live"
	"kindlab/internal/check/match"
	"kindlab/internal/check/verdict"
	"kindlab/internal/check/words"
	"kindlab/internal/lab"
	"kindlab/internal/locale"
)

// maxFindings bounds how many fields one result speaks of.
const maxFindings = 4

func (e *evaluation) object() error {
	want := e.check.Object
	kind, err := e.reader.Kind(e.ctx, want.Kind)
	if err != nil {
		return err
	}
	ref := verdict.Ref{Kind: kind.Name, Namespace: kind.Scope(want.Namespace), Name: want.Name}
	e.subject = expectObject(e.check, ref)
	object, err := e.reader.Get(e.ctx, kind, ref.Namespace, ref.Name)
	if err != nil {
		return err
	}
	return e.judgeObject(kind, ref, object)
}

func expectObject(c lab.Check, ref verdict.Ref) locale.Text {
	if c.Absent {
		return locale.Text{about(ref, "check.object.missing")}
	}
	return locale.Text{about(ref, "check.object.exists")}
}

// judgeObject takes nil for an object that is not there.
func (e *evaluation) judgeObject(kind live.Kind, ref verdict.Ref, object *live.Object) error {
	if object == nil {
		e.conclude(e.check.Absent, about(ref, "check.object.missing"))
		if !e.check.Absent && !e.brief {
			e.lookFor(kind, ref)
		}
		if e.check.Unchanged {
			e.observe(locale.M("check.unchanged.reset"))
		}
		return nil
	}
	e.result.Target = &ref
	switch {
	case e.leaving(object):
		e.conclude(false, deletion(ref, object)...)
	case e.check.Absent:
		e.conclude(false, about(ref, "check.object.still"))
	default:
		findings, err := e.inspect(kind, object)
		if err != nil {
			return err
		}
		if failed := findings.Failed(); len(failed) > 0 {
			findings = failed
			e.conclude(false)
		} else {
			e.conclude(true, locale.M("check.object.found"))
		}
		e.report(findings)
	}
	return nil
}

// inspect judges what the check asks of one object. Once one has failed, an error in the next changes nothing.
func (e *evaluation) inspect(kind live.Kind, object *live.Object) (match.Findings, error) {
	exact, err := paths(e.check.ExactPaths())
	if err != nil {
		return nil, err
	}
	if slices.Contains(e.check.Exact, lab.ExactLists) {
		exact = append(exact, match.Path{})
	}
	findings := match.Object(e.check.Match, object.Object, kind.Schema, exact...)
	add := func(f match.Finding, err error) error {
		if err == nil {
			findings = append(findings, f)
		} else if len(findings.Failed()) == 0 {
			return err
		}
		return nil
	}
	if e.check.Expr != "" {
		if err := add(e.condition(kind, object)); err != nil {
			return nil, err
		}
	}
	if e.check.OwnedBy != nil {
		if err := add(e.ownedBy(object)); err != nil {
			return nil, err
		}
	}
	if e.check.PodSecurity != "" {
		if err := add(podSecurity(e.check.PodSecurity, kind, object)); err != nil {
			return nil, err
		}
	}
	var same match.Findings
	if e.check.Unchanged {
		if same, err = e.unchanged(kind, object, len(findings.Failed()) == 0); err != nil {
			return nil, err
		}
	}
	if e.check.RolledOut {
		if err := add(rolledOut(kind, object)); err != nil {
			return nil, err
		}
	}
	return append(same, findings...), nil
}

// report adds the first few findings to the result.
func (e *evaluation) report(findings match.Findings) {
	for _, f := range findings[:min(len(findings), maxFindings)] {
		e.result.Expected = append(e.result.Expected, f.Expected)
		e.result.Observed = append(e.result.Observed, f.Observed...)
	}
	if more := len(findings) - maxFindings; more > 0 && e.result.State == verdict.Fail {
		e.result.Observed = append(e.result.Observed, locale.M("check.object.moreFields", "Count", more))
	}
}

// leaving reports whether the object is being deleted, and so is neither present nor absent for this check.
func (e *evaluation) leaving(object *live.Object) bool {
	if object.GetDeletionTimestamp() == nil {
		return false
	}
	logic := []any{e.check.Match, e.check.Expr, e.check.Objects}
	if e.check.Ask != nil {
		logic = append(logic, e.check.Ask.Equals)
	}
	text, _ := json.Marshal(logic) // Strings, maps and lists always marshal.
	return !strings.Contains(string(text), "deletionTimestamp")
}

func deletion(ref verdict.Ref, object *live.Object) locale.Text {
	finalizers := object.GetFinalizers()
	if ref.Kind == "Namespace" {
		own, _, _ := unstructured.NestedStringSlice(object.Object, "spec", "finalizers")
		finalizers = append(finalizers, own...)
	}
	if len(finalizers) == 0 {
		return locale.Text{about(ref, "check.object.deleting")}
	}
	return locale.Text{about(ref, "check.object.deleting"), locale.M("check.object.finalizers", "Count", len(finalizers), "Names", words.List(finalizers))}
}

// lookFor adds the near miss of a missing object. The verdict is known, so a failed read only costs the hint.
func (e *evaluation) lookFor(kind live.Kind, ref verdict.Ref) {
	all, _ := e.reader.List(e.ctx, kind, "")
	var neighbours, elsewhere []string
	for i := range all {
		switch o := &all[i]; {
		case o.GetDeletionTimestamp() != nil:
		case o.GetNamespace() == ref.Namespace:
			neighbours = append(neighbours, o.GetName())
		case o.GetName() == ref.Name:
			elsewhere = append(elsewhere, o.GetNamespace())
		}
	}
	e.result.Observed = append(e.result.Observed, e.missingNamespace(ref.Namespace)...)
	if len(elsewhere) > 0 {
		e.result.Observed = append(e.result.Observed, locale.M("check.near.namespace", "Count", len(elsewhere), "Names", words.List(elsewhere)))
		e.result.Target = &verdict.Ref{Kind: ref.Kind, Namespace: elsewhere[0], Name: ref.Name}
	} else if other, ok := words.LookAlike(ref.Name, neighbours); ok {
		e.result.Observed = append(e.result.Observed, locale.M("check.near.name", "Other", words.Code(other)))
		e.result.Target = &verdict.Ref{Kind: ref.Kind, Namespace: ref.Namespace, Name: other}
	}
}

// missingNamespace says so if the namespace itself is not there.
func (e *evaluation) missingNamespace(name string) locale.Text {
	if name == "" {
		return nil
	}
	kind, err := e.reader.Kind(e.ctx, "Namespace")
	if err != nil {
		return nil
	}
	namespaces, err := e.reader.List(e.ctx, kind, "")
	if err != nil || slices.Contains(names(namespaces), name) {
		return nil
	}
	text := locale.Text{locale.M("check.near.noNamespace", "Namespace", words.Code(name))}
	if other, ok := words.LookAlike(name, names(namespaces)); ok {
		text = append(text, locale.M("check.near.name", "Other", words.Code(other)))
	}
	return text
}

func names(objects []live.Object) []string {
	out := make([]string, len(objects))
	for i := range objects {
		out[i] = objects[i].GetName()
	}
	return out
}
