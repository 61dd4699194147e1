package check

import (
	"slices"

	"k8s.io/apimachinery/pkg/labels"

	"kindlab/internal/check/live"
	"kindlab/internal/check/selector"
	"kindlab/internal/check/verdict"
	"kindlab/internal/check/words"
	"kindlab/internal/locale"
)

// named accepts NAME, and NAMESPACE/NAME for a set that spans namespaces.
func named(object *live.Object, name string) bool {
	return name == object.GetName() || name == object.GetNamespace()+"/"+object.GetName()
}

// difference gives the wanted names that no object has, and the objects that have none of them.
func difference(want []string, objects []live.Object) (lacking []string, extra []live.Object) {
	for _, name := range want {
		if !slices.ContainsFunc(objects, func(o live.Object) bool { return named(&o, name) }) {
			lacking = append(lacking, name)
		}
	}
	for _, o := range objects {
		if !slices.ContainsFunc(want, func(name string) bool { return named(&o, name) }) {
			extra = append(extra, o)
		}
	}
	return lacking, extra
}

// listed names the objects, with their namespaces if the check spans them.
func listed(objects []live.Object, namespace string) string {
	out := names(objects)
	for i := range objects {
		if namespace == "*" && objects[i].GetNamespace() != "" {
			out[i] = objects[i].GetNamespace() + "/" + out[i]
		}
	}
	return words.List(out)
}

func (e *evaluation) found(objects []live.Object) locale.Msg {
	if len(objects) == 0 {
		return locale.M("check.objects.foundNone")
	}
	return locale.M("check.objects.found", "Count", len(objects), "Names", listed(objects, e.check.Objects.Namespace))
}

// explainSet says how a set of the wrong size or names is wrong.
func (e *evaluation) explainSet(s *selection, lacking []string, extra []live.Object, tooFew bool) {
	if len(e.check.Names) > 0 && len(s.picked) > 0 {
		if len(lacking) > 0 {
			e.observe(locale.M("check.objects.lacking", "Names", words.List(lacking)))
		}
		if len(extra) > 0 {
			e.observe(locale.M("check.objects.extra", "Names", listed(extra, e.check.Objects.Namespace)))
		}
	}
	if !tooFew && len(lacking) == 0 {
		if len(extra) > 0 {
			e.point(refOf(s.kind, &extra[0]))
		}
		return
	}
	wanted := func(o live.Object) bool {
		return len(lacking) == 0 || slices.ContainsFunc(lacking, func(name string) bool { return named(&o, name) })
	}
	if !e.brief && !e.explainLeftOut(s, wanted, len(lacking) > 0) {
		e.lookElsewhere(s, lacking)
	}
}

// explainLeftOut finds an object that is there, but does not count. Unless the check names it, one that
// the selector leaves out is mentioned only if it nearly matches, and one that `where` does, only with a reason.
func (e *evaluation) explainLeftOut(s *selection, wanted func(live.Object) bool, byName bool) bool {
	for _, o := range s.unpicked {
		if miss, _ := selector.Explain(s.selector, o.GetLabels(), o.GetAnnotations()); wanted(o) && (byName || miss.Near) {
			e.observe(about(refOf(s.kind, &o), "check.objects.leftOut"), miss.Why)
			e.point(refOf(s.kind, &o))
			return true
		}
	}
	for _, r := range s.refused {
		if ref := refOf(s.kind, &r.object); wanted(r.object) && (byName || len(r.why) > 0) {
			e.observe(append(locale.Text{about(ref, "check.objects.leftOut")}, r.why...)...)
			e.point(ref)
			return true
		}
	}
	if i := slices.IndexFunc(s.leaving, wanted); i >= 0 {
		e.observe(deletion(refOf(s.kind, &s.leaving[i]), &s.leaving[i])...)
		e.point(refOf(s.kind, &s.leaving[i]))
		return true
	}
	return false
}

func (e *evaluation) lookElsewhere(s *selection, lacking []string) {
	namespace := s.kind.Scope(e.check.Objects.Namespace)
	if len(lacking) > 0 {
		e.lookFor(s.kind, verdict.Ref{Kind: s.kind.Name, Namespace: namespace, Name: lacking[0]})
		return
	}
	e.observe(e.missingNamespace(namespace)...)
	if namespace == "" || s.selector.Empty() {
		return
	}
	all, _ := e.reader.List(e.ctx, s.kind, "")
	for _, o := range all {
		if o.GetNamespace() != namespace && meantFor(s.selector, o.GetLabels()) {
			e.observe(about(refOf(s.kind, &o), "check.near.labelled"))
			e.point(refOf(s.kind, &o))
			return
		}
	}
}

// meantFor is Matches, but not for `!key` or `key!=value` alone, which pick nearly everything in the cluster.
func meantFor(s labels.Selector, objectLabels map[string]string) bool {
	return s.Matches(labels.Set(objectLabels)) && !s.Matches(labels.Set{})
}

func (e *evaluation) observe(sentences ...locale.Msg) {
	e.result.Observed = append(e.result.Observed, sentences...)
}

func (e *evaluation) point(ref verdict.Ref) { e.result.Target = &ref }
