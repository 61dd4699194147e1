package check

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"

	"k8s.io/apimachinery/pkg/labels"

	"kindlab/internal/check/live"
	"kindlab/internal/check/match"
	"kindlab/internal/check/verdict"
	"kindlab/internal/check/words"
	"kindlab/internal/lab"
	"kindlab/internal/locale"
)

func (e *evaluation) objects() error {
	want := e.check.Objects
	kind, err := e.reader.Kind(e.ctx, want.Kind)
	if err != nil {
		return err
	}
	e.subject = expectObjects(e.check, kind.Name, kind.Scope(want.Namespace))
	all, err := e.reader.List(e.ctx, kind, kind.Scope(want.Namespace))
	if err != nil {
		return err
	}
	return e.judgeObjects(kind, all)
}

func expectObjects(c lab.Check, kind, namespace string) locale.Text {
	key, pairs := "check.objects.atLeast", []any{"Min", 1}
	switch {
	case len(c.Names) > 0:
		key, pairs = "check.objects.named", []any{"Names", words.List(c.Names)}
	case c.Names != nil || c.Count != nil && c.Count.Max == "0":
		key, pairs = "check.objects.none", nil
	case c.Count == nil || *c.Count == lab.Count{}:
	case c.Count.Max == "":
		pairs = []any{"Min", c.Count.Min}
	case c.Count.Min == "":
		key, pairs = "check.objects.atMost", []any{"Max", c.Count.Max}
	case c.Count.Min == c.Count.Max:
		key, pairs = "check.objects.exactly", []any{"Max", c.Count.Max}
	default:
		key, pairs = "check.objects.between", []any{"Min", c.Count.Min, "Max", c.Count.Max}
	}
	where := readable(c.Objects.Where)
	if where != "" && (isSecret(kind) || readsSecret(c.Objects.Where)) { // It may quote a Secret's value.
		where = ""
	}
	pairs = append(pairs, "Kind", kind, "Namespace", optional(namespace), "Selector", optional(c.Objects.Selector), "Where", where)
	if c.Objects.Where != "" && where == "" {
		pairs = append(pairs, "Described", "true")
	}
	return locale.Text{locale.M(key, pairs...)}
}

// selection is the objects of a namespace, sorted by what the check makes of them.
type selection struct {
	kind     live.Kind
	selector labels.Selector
	picked   []live.Object
	leaving  []live.Object
	unpicked []live.Object // by the selector
	// refused are those that `where` leaves out.
	refused []refusal
}

type refusal struct {
	object live.Object
	assessment
}

func (e *evaluation) judgeObjects(kind live.Kind, all []live.Object) error {
	low, high, err := e.bounds()
	if err != nil {
		return err
	}
	s, err := e.selectFrom(kind, all)
	var damaged bool
	if err == nil && e.check.Unchanged {
		damaged, err = e.judgeFormerMembers(s, all)
	}
	if missing, ok := errors.AsType[*missingObject](err); ok {
		e.conclude(false, missing.text...)
		return nil
	} else if err != nil || damaged {
		return err
	}
	found := e.found(s.picked)
	lacking, extra := difference(e.check.Names, s.picked)
	if n := len(s.picked); n < low || n > high || e.check.Names != nil && len(lacking)+len(extra) > 0 {
		e.conclude(false, found)
		e.explainSet(s, lacking, extra, n < low)
		return nil
	}
	// A misspelt field in `where` would leave everything out. That must not be how a check for none passes.
	if i := slices.IndexFunc(s.refused, func(r refusal) bool { return r.unsure }); i >= 0 && len(s.picked) == 0 {
		ref := refOf(kind, &s.refused[i].object)
		e.conclude(false, append(locale.Text{about(ref, "check.objects.unsure")}, s.refused[i].why...)...)
		e.point(ref)
		return nil
	}
	return e.inspectEach(s, found)
}

// bounds gives the allowed size. Without count or names, an empty set is too small.
func (e *evaluation) bounds() (low, high int, err error) {
	count := e.check.Count
	if count == nil || *count == (lab.Count{}) {
		if e.check.Names == nil {
			low = 1
		}
		return low, math.MaxInt, nil
	}
	high = math.MaxInt
	if count.Min != "" {
		low, err = strconv.Atoi(string(count.Min))
	}
	if count.Max != "" && err == nil {
		high, err = strconv.Atoi(string(count.Max))
	}
	if err != nil {
		return 0, 0, fmt.Errorf("count: %w", err)
	}
	return low, high, nil
}

func (e *evaluation) selectFrom(kind live.Kind, all []live.Object) (*selection, error) {
	want := e.check.Objects
	parsed, err := labels.Parse(want.Selector)
	if err != nil {
		return nil, fmt.Errorf("selector: %w", err)
	}
	// Compile both before there is anything to run them on: a broken expression must not pass on an empty set.
	for _, source := range []string{want.Where, e.check.Expr} {
		if source == "" {
			continue
		}
		if _, err := e.runner(source); err != nil {
			return nil, err
		}
	}
	s := &selection{kind: kind, selector: parsed}
	for _, object := range all {
		switch {
		case !parsed.Matches(labels.Set(object.GetLabels())):
			s.unpicked = append(s.unpicked, object)
		case e.leaving(&object):
			s.leaving = append(s.leaving, object)
		case want.Where == "":
			s.picked = append(s.picked, object)
		default:
			v, err := e.holds(want.Where, kind, &object)
			if err != nil {
				return nil, err
			} else if v.ok {
				s.picked = append(s.picked, object)
			} else {
				s.refused = append(s.refused, refusal{object, v})
			}
		}
	}
	return s, nil
}

// inspectEach reports the first object that fails, and counts the others.
func (e *evaluation) inspectEach(s *selection, found locale.Msg) error {
	var first match.Findings
	var failing []verdict.Ref
	for i := range s.picked {
		findings, err := e.inspect(s.kind, &s.picked[i])
		if err != nil {
			return err
		}
		if failed := findings.Failed(); len(failed) > 0 {
			if failing = append(failing, refOf(s.kind, &s.picked[i])); len(failing) == 1 {
				first = failed
			}
		} else if len(failing) == 0 {
			first = findings
		}
	}
	if e.conclude(len(failing) == 0, found); len(first) > 0 {
		e.result.Expected = append(e.result.Expected, locale.M("check.objects.each"))
	}
	if len(failing) == 0 {
		for _, f := range first[:min(len(first), maxFindings)] {
			e.result.Expected = append(e.result.Expected, f.Expected)
		}
		return nil
	}
	e.result.Target = &failing[0]
	e.result.Observed = append(e.result.Observed, about(failing[0], "check.objects.about"))
	if e.report(first); len(failing) > 1 {
		e.result.Observed = append(e.result.Observed, locale.M("check.objects.moreObjects", "Count", len(failing)-1))
	}
	return nil
}
