package engine_test

import (
	"fmt"
	"testing"
	"time"

	"kindlab/internal/attempt"
	"kindlab/internal/check/verdict"
	"kindlab/internal/engine"
	"kindlab/internal/sandbox/supply"
	"kindlab/internal/testenv"
)

const examLab = `
steps:
  - id: pair
    title: Pair
    text: Make a and b.
    points: 4
    hints: [A hint.]
    checks:
      - {id: a, says: a, object: {kind: cm, name: a}}
      - {id: b, says: b, object: {kind: cm, name: b}}
  - id: single
    title: Single
    text: Make c.
    setup: kubectl create cm prepared
    checks: [{id: c, says: c, object: {kind: cm, name: c}}]
`

var anExam = withRules(attempt.Rules{Mode: attempt.Exam, AssignmentID: 1, TimeLimit: time.Hour})

// awaitHiddenPass waits for a verdict that the learner cannot see.
func (l learner) awaitHiddenPass(step, id string) {
	l.t.Helper()
	testenv.Eventually(l.t, func() error {
		return differs(must(l.store.Progress(l.t.Context(), l.id))(l.t).Latest[attempt.Key{Step: step, Check: id}].State, verdict.Pass)
	})
}

func (l learner) awaitFinal(score float64, lost bool) {
	l.t.Helper()
	l.awaitSandbox(attempt.Stopped)
	a := must(l.store.Attempt(l.t.Context(), l.id))(l.t)
	ok(l.t, differs(fmt.Sprint(a.Finished(), a.Score, a.Lost), fmt.Sprint(true, score, lost)))
}

func TestAnExamIsHiddenAndGradedOnItsFinalState(t *testing.T) {
	l := newRig(t, anExam, func(r *rig) { r.config.IdleAfter, r.config.FreezeAfter = time.Nanosecond, time.Nanosecond }).play(examLab)
	ctx := t.Context()
	l.sh("kubectl get cm prepared && kubectl create cm c && kubectl create cm a")
	l.awaitHiddenPass("single", "c")
	l.settled("open(pending,pending) open(pending)")
	if v := l.view(); v.Score != 0 || v.Steps[1].Checks[0].Observed != "" || v.Steps[0].HintsLeft != 0 || time.Until(v.Deadline) < 50*time.Minute {
		t.Errorf("during the exam: %+v", v)
	}
	contains(t, l.sh("lab check"), "shown at the end")
	for _, err := range []error{l.Hint(ctx, l.id, "pair"), l.Stop(ctx, l.id), l.ResetStep(ctx, l.id)} {
		refused(t, err, "engine.in_exam")
	}
	refused(t, l.Skip(ctx, l.id, "pair"), "engine.no_skip")
	l.publish("other", "steps:"+makeStep("a"))
	_, err := l.Start(ctx, engine.StartRequest{UserID: l.userID, LabID: "other"})
	refused(t, err, "engine.exam_running")

	// The clock is the server's: it outlives a restart, and ends the exam with nobody connected.
	l.sh("kubectl delete cm c")
	l.halt(false)
	ok(t, l.store.SetDeadline(ctx, l.id, time.Now().Add(time.Second)))
	l.boot()
	l.awaitFinal(2, false)
	ok(t, differs(l.summary(), "open(pass,fail) open(fail)"))

	refused(t, l.Resume(ctx, l.id), "engine.exam_over")
	refused(t, l.SetRules(ctx, l.id, attempt.Rules{TimeLimit: 2 * time.Hour}), "engine.exam_over")
	ok(t, differs(len(l.sandboxes()), 0))
}

func TestHandingInEndsTheExam(t *testing.T) {
	l := newRig(t, anExam).play(examLab)
	live := must(l.Use(t.Context(), l.id))(t)
	l.sh("kubectl create cm a; kubectl create cm b")
	ok(t, l.Finish(t.Context(), l.id))
	<-live.Context().Done()
	ok(t, differs(l.summary(), "passed(pass,pass) open(fail)"))
	l.awaitFinal(4, false)
}

func TestALostExamKeepsItsLastVerdictsAndIsNotRebuilt(t *testing.T) {
	l := newRig(t, anExam).play(examLab)
	l.sh("kubectl create cm c")
	l.awaitHiddenPass("single", "c")
	ok(t, supply.Destroy(l.drivers[0], l.sandboxID()))
	l.awaitFinal(1, true)
	l.noticed("engine.notice.exam_lost")
	ok(t, differs(l.summary(), "open(fail,fail) passed(pass)"))
	refused(t, l.Resume(t.Context(), l.id), "engine.exam_over")
}
