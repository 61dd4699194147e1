package engine_test

import (
	"context"
	"testing"
	"time"

	"kindlab/internal/attempt"
)

func examOf(limit time.Duration) attempt.Rules {
	return attempt.Rules{Mode: attempt.Exam, AssignmentID: 1, TimeLimit: limit}
}

var aShortExam = withRules(examOf(5 * time.Minute))

// ready starts a lab as a new user, and returns at the very moment when its sandbox is ready.
func (r *rig) ready(yaml string) learner {
	r.t.Helper()
	r.publish("lab", yaml)
	l := r.start(r.user(), "lab")
	elapse(createTakes)
	ok(r.t, differs(l.view().Sandbox, attempt.Ready))
	return l
}

func TestExtraMinutesGivenBeforeTheClockStartsAreKept(t *testing.T) {
	onFakeClock(t, func(t *testing.T, r *rig, _ *fakeDriver) {
		r.publish("lab", "steps:"+askStep("q"))
		first := r.start(r.user(), "lab")
		elapse(time.Second)
		second := r.start(r.user(), "lab")
		elapse(time.Second)
		for state, l := range map[attempt.SandboxState]learner{attempt.Starting: first, attempt.Queued: second} {
			ok(t, differs(l.view().Sandbox, state))
			ok(t, r.SetRules(t.Context(), l.id, examOf(8*time.Minute)))
		}
		ok(t, r.Finish(t.Context(), first.id))
		elapse(time.Minute)
		for _, l := range []learner{first, second} {
			a := must(r.store.Attempt(t.Context(), l.id))(t)
			ok(t, differs(a.Deadline.Sub(a.Steps[0].OpenedAt), 8*time.Minute))
		}
	}, aShortExam, func(r *rig) { r.room = 1 })
}

func TestAnExtensionDuringFinalGradingIsRefused(t *testing.T) {
	for name, end := range map[string]func(learner){
		"deadline": func(learner) { elapse(5 * time.Minute) },
		"hand-in":  func(l learner) { go func() { _ = l.Finish(l.t.Context(), l.id) }() },
	} {
		t.Run(name, func(t *testing.T) {
			onFakeClock(t, func(t *testing.T, r *rig, d *fakeDriver) {
				l := r.ready("steps:" + askStep("q"))
				deadline := l.view().Deadline
				d.change(func() { d.auditTakes = 4 * time.Second })
				end(l)
				elapse(time.Second)
				ok(t, differs(l.view().Finished, false))
				refused(t, r.SetRules(t.Context(), l.id, examOf(time.Hour)), "engine.exam_over")
				_, err := l.Use(t.Context(), l.id)
				refused(t, err, "engine.exam_over")
				l.awaitFinal(0, false)
				ok(t, differs(l.view().Deadline, deadline))
			}, aShortExam)
		})
	}
}

func TestAnExtensionMovesTheDeadlineOnlyLater(t *testing.T) {
	onFakeClock(t, func(t *testing.T, r *rig, _ *fakeDriver) {
		l := r.ready("steps:" + askStep("q"))
		live := must(l.Use(t.Context(), l.id))(t)
		elapse(5*time.Minute - time.Millisecond)
		ok(t, r.SetRules(t.Context(), l.id, examOf(6*time.Minute)))
		ok(t, r.SetRules(t.Context(), l.id, examOf(time.Minute)))
		elapse(time.Minute)
		ok(t, live.Context().Err())
		ok(t, l.Answer(t.Context(), l.id, "q", "right"))
		elapse(time.Millisecond)
		ok(t, differs(live.Context().Err(), context.Canceled))
		l.awaitFinal(1, false)
	}, aShortExam)
}
