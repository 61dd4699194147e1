package demo

import (
	"math/rand/v2"
	"strings"

	"kindlab/internal/attempt"
	"kindlab/internal/check"
	"kindlab/internal/check/verdict"
	"kindlab/internal/lab"
	"kindlab/internal/locale"
)

func verdicts(step lab.Step, judge func(lab.Check) verdict.Result) (all []attempt.Verdict) {
	for _, c := range step.Checks {
		all = append(all, attempt.Verdict{Key: attempt.Key{Step: step.ID, Check: c.ID}, Result: judge(c)})
	}
	return all
}

func right(lab.Check) verdict.Result { return verdict.Result{State: verdict.Pass} }

// untouched is a check as its step opens, in the grader's own words.
func untouched(c lab.Check) verdict.Result {
	r := verdict.Result{State: verdict.Fail, Observed: locale.Text{locale.M("check.objects.foundNone")}}
	switch {
	case c.Ask != nil:
		r = verdict.Result{State: verdict.Pending, Observed: locale.Text{locale.M("check.ask.unanswered")}}
	case c.Script != "":
		r.Observed[0] = locale.M("check.script.failed", "Code", 1)
	case c.File != nil:
		r.Observed[0] = locale.M("check.file.missing", "Path", "`"+c.File.Path+"`")
	case c.Request != nil:
		r.Observed[0] = locale.M("check.request.none")
	case c.Objects != nil && c.Count != nil && c.Count.Max == "0":
		r.Observed[0] = locale.M("check.objects.found", "Count", 1, "Names", "`synthetic`")
	case c.Object != nil:
		about := []any{"Kind", c.Object.Kind, "Name", "`" + c.Object.Name + "`"}
		if c.Object.Namespace != "" {
			about = append(about, "Namespace", "`"+c.Object.Namespace+"`")
		}
		if r.Observed[0] = locale.M("check.object.missing", about...); c.Absent {
			r.Observed[0] = locale.M("check.object.still", about...)
		}
	case c.Objects == nil:
		r.Observed[0] = locale.M("check.expr.false")
	}
	r.Expected = check.Expected(c)
	return r
}

// mistaken is a check after one of a few plausible wrong tries.
func mistaken(c lab.Check, which int) verdict.Result {
	r := untouched(c)
	r.State = verdict.Fail
	switch {
	case c.Ask != nil:
		r.Observed = locale.Text{locale.M("check.ask.wrong")}
	case c.Request != nil && which > 0:
		sent := "`" + strings.TrimSpace(strings.Join(c.Request.Verbs[:min(1, len(c.Request.Verbs))], "")+" "+strings.ToLower(c.Request.Kind)+" "+c.Request.Name) + "`"
		r.Observed = locale.Text{locale.M("check.request.nearest", "Request", sent, "Code", 200), locale.M("check.request.dryRun", "Got", "true")}
	case c.Object != nil && !c.Absent && c.Object.Namespace != "" && which > 0:
		r.Observed = append(r.Observed, locale.M("check.near.namespace", "Count", 1, "Names", "`default`"))
	case c.Object != nil && !c.Absent:
		r.Observed = append(r.Observed, locale.M("check.near.name", "Other", "`"+c.Object.Name+"s`"))
	}
	return r
}

func wrongAnswer(ask *lab.Ask, random *rand.Rand) string {
	for _, i := range random.Perm(len(ask.Choices)) {
		if !ask.Choices[i].Correct {
			return ask.Choices[i].ID
		}
	}
	return "default"
}
