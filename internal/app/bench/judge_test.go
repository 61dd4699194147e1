package bench

import (
	"errors"
	"maps"
	"strings"
	"testing"
	"time"

	"kindlab/internal/attempt"
	"kindlab/internal/check/verdict"
)

// view is the step as it opens, but for these changes.
func view(changes states) attempt.View {
	all := objectsScript.all(attempt.Open, fail)
	maps.Copy(all, changes)
	step := attempt.StepView{ID: stepID, State: attempt.StepState(all[stepID])}
	delete(all, stepID)
	for id, state := range all {
		step.Checks = append(step.Checks, attempt.CheckView{ID: id, State: verdict.State(state)})
	}
	return attempt.View{Steps: []attempt.StepView{step}}
}

func TestTheJudgeFindsWrongVerdicts(t *testing.T) {
	scaled := states{"scaled": pass}
	for name, c := range map[string]struct {
		makes states
		shown []states
		want  string // A part of the error.
		wrong bool
	}{
		"the old state, then the new": {makes: scaled, shown: []states{nil, scaled, scaled}},
		"a pass for nothing":          {shown: []states{scaled}, want: `scaled is "pass"`, wrong: true},
		"another check passes":        {makes: scaled, shown: []states{{"ready": pass, "scaled": pass}}, want: `ready is "pass"`, wrong: true},
		"a pass is taken back":        {makes: scaled, shown: []states{scaled, nil}, want: `scaled is "fail"`, wrong: true},
		"a pass never comes":          {makes: scaled, shown: []states{nil}, want: "[scaled] did not change", wrong: true},
		"a step passes for no points": {makes: states{stepID: "passed"}, shown: []states{{stepID: "passed"}}, want: "the score 0", wrong: true},
		"a check cannot be made":      {shown: []states{{"ready": "error"}}, want: "ready could not be made"},
	} {
		t.Run(name, func(t *testing.T) {
			j := newJudge(objectsScript)
			err := j.see(view(nil), time.Now())
			j.expect(c.makes)
			for _, shown := range c.shown {
				err = errors.Join(err, j.see(view(shown), time.Now()))
			}
			if err == nil {
				_, err = j.settle(t.Context(), 0)
			}
			if (err == nil) != (c.want == "") || (err != nil && !strings.Contains(err.Error(), c.want)) || errors.Is(err, errWrong) != c.wrong {
				t.Errorf("got %v; want %q, a wrong verdict: %v", err, c.want, c.wrong)
			}
		})
	}
}

func TestWriteSentReadsKubectlsLogAcrossMidnight(t *testing.T) {
	entered := time.Date(2026, 1, 1, 23, 59, 59, 900e6, time.UTC).In(time.FixedZone("", 3600))
	log := []byte(`I0101 23:59:59.950000 7 round_trippers.go:632] "Response" verb="GET" url="/a" status="200 OK" milliseconds=1
I0102 00:00:00.100000 7 round_trippers.go:632] "Response" verb="PATCH" url="/a" status="200 OK" milliseconds=30`)
	if sent, err := writeSent(log, entered); err != nil || sent.Sub(entered) != 170*time.Millisecond {
		t.Errorf("got %s after Enter, %v; want 170ms", sent.Sub(entered), err)
	}
	if _, err := writeSent(log, entered.Add(time.Second)); err == nil {
		t.Error("a write from before Enter was believed")
	}
}
