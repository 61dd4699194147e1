package check

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"

	"kindlab/internal/check/expr"
	"kindlab/internal/check/live"
	"kindlab/internal/check/quantity"
	"kindlab/internal/check/selector"
	"kindlab/internal/check/verdict"
	"kindlab/internal/check/words"
	"kindlab/internal/lab"
	"kindlab/internal/locale"
)

func expectAnswer(ask lab.Ask) locale.Msg {
	switch {
	case len(ask.Choices) > 0:
		return locale.M("check.ask.choices")
	case ask.Selects != nil:
		return locale.M("check.ask.selects", "Names", words.List(ask.Selects.Names))
	case ask.As == asQuantity:
		return locale.M("check.ask.quantity")
	case ask.As == asSet:
		return locale.M("check.ask.set")
	}
	return locale.M("check.ask.text")
}

// ask never quotes an answer to choices or equals: a right one would be the expected answer.
func (e *evaluation) ask() error {
	ask := e.check.Ask
	if e.evidence.Answer == nil {
		e.result = verdict.Result{State: verdict.Pending, Expected: e.subject, Observed: locale.Text{locale.M("check.ask.unanswered")}}
		return nil
	}
	answer, err := NormalizeAnswer(e.check, *e.evidence.Answer)
	switch {
	case err != nil:
		e.answered(false)
	case len(ask.Choices) > 0:
		var correct []string
		for _, choice := range ask.Choices {
			if choice.Correct {
				correct = append(correct, choice.ID)
			}
		}
		if chosen := strings.Split(answer, ","); len(chosen) < len(correct) && sets.New(correct...).HasAll(chosen...) {
			e.conclude(false, locale.M("check.ask.incomplete"))
		} else {
			e.answered(answer == strings.Join(correct, ","))
		}
	case ask.Selects != nil:
		return e.selects(answer)
	default:
		return e.equals(answer)
	}
	return nil
}

func (e *evaluation) answered(right bool) {
	if right {
		e.conclude(true, locale.M("check.ask.right"))
	} else {
		e.conclude(false, locale.M("check.ask.wrong"))
	}
}

func (e *evaluation) equals(answer string) error {
	program, err := expr.Value(e.check.Ask.Equals)
	if err != nil {
		return err
	}
	runner, err := program.Bind(reads{e})
	if err != nil {
		return err
	}
	values, isList, err := runner.Strings(e.ctx)
	if err != nil {
		return e.unanswerable(program, err)
	}
	switch as := e.check.Ask.As; {
	case as == asSet:
		if !isList {
			values = items(values[0], false)
		}
		spaced := slices.ContainsFunc(values, func(v string) bool { return strings.Contains(strings.TrimSpace(v), " ") })
		e.answered(sets.New(items(answer, !spaced)...).Equal(sets.New(items(strings.Join(values, ","), false)...)))
	case isList:
		return errors.New("equals gives a list, which needs `as: set`")
	case as == asQuantity:
		want, err := quantity.Parse(values[0])
		if err != nil {
			return err
		}
		got, err := quantity.Parse(answer)
		if e.answered(err == nil && got.Cmp(want) == 0); e.result.State == verdict.Fail && withoutUnit(answer) == withoutUnit(values[0]) {
			e.observe(locale.M("check.ask.unit"))
		}
	default:
		want := strings.TrimSpace(values[0])
		if e.answered(answer == want); strings.HasSuffix(answer, "/"+want) {
			e.observe(locale.M("check.ask.prefix"))
		}
	}
	return nil
}

func withoutUnit(amount string) string { return strings.TrimRightFunc(amount, unicode.IsLetter) }

// unanswerable names what the question reads and the cluster lacks, but only by names that the lab wrote:
// a computed one could be the answer.
func (e *evaluation) unanswerable(program *expr.Program, err error) error {
	field, isField := errors.AsType[*expr.MissingError](err)
	_, err = e.blame(err)
	object, isObject := errors.AsType[*missingObject](err)
	if err != nil && !isObject {
		return err
	}
	e.conclude(false, locale.M("check.ask.notReady"))
	if isField && program.Mentions(field.Key) {
		e.observe(locale.M("check.field.absent", "Field", words.Code(field.Key)))
	} else if isObject && program.Mentions(object.name) {
		e.observe(object.text...)
	}
	return nil
}

func (e *evaluation) selects(answer string) error {
	want := e.check.Ask.Selects
	parsed, err := labels.Parse(answer)
	if err != nil {
		return err
	}
	kind, err := e.reader.Kind(e.ctx, want.Kind)
	if err != nil {
		return err
	}
	all, err := e.reader.List(e.ctx, kind, kind.Scope(want.Namespace))
	if err != nil {
		return err
	}
	present := slices.DeleteFunc(slices.Clone(all), func(o live.Object) bool { return e.leaving(&o) })
	if gone, _ := difference(want.Names, present); len(gone) > 0 {
		e.conclude(false, locale.M("check.ask.gone", "Names", words.List(gone)))
		return nil
	}
	picked := slices.DeleteFunc(slices.Clone(present), func(o live.Object) bool { return !parsed.Matches(labels.Set(o.GetLabels())) })
	missed, extra := difference(want.Names, picked)
	if len(missed)+len(extra) == 0 {
		e.conclude(true, locale.M("check.ask.picksThem"))
		return nil
	}
	e.conclude(false)
	if len(extra) > 0 {
		e.observe(locale.M("check.ask.extra", "Names", listed(extra, want.Namespace)))
		e.point(refOf(kind, &extra[0]))
	}
	if len(missed) > 0 {
		o := present[slices.IndexFunc(present, func(o live.Object) bool { return named(&o, missed[0]) })]
		miss, _ := selector.Explain(parsed, o.GetLabels(), o.GetAnnotations())
		e.observe(locale.M("check.ask.missed", "Names", words.List(missed)),
			locale.M("check.ask.fails", "Name", words.Code(o.GetName()), "Requirement", words.Code(miss.Requirement)), miss.Why)
		e.point(refOf(kind, &o))
	}
	return nil
}
