package teaching_test

import (
	"fmt"
	"testing"
	"time"

	"kindlab/internal/account"
	"kindlab/internal/attempt"
	"kindlab/internal/check/verdict"
	"kindlab/internal/classroom"
	"kindlab/internal/locale"
	"kindlab/internal/sandbox/audit"
	"kindlab/internal/store"
)

func (p person) stats(a assignment) classroom.Stats {
	return get[classroom.Stats](p, "GET "+a.String()+"/stats", "")
}

func TestStartingAgainDoesNotUndoHavingFinished(t *testing.T) {
	_, ines, sam, class := newClass(t)
	a := ines.assign(class, `{"lab": "a", "counts": "last"}`)
	sam.start(a)
	sam.pass(2)
	again := sam.startAgain(a)
	board, stats := ines.board(a), ines.stats(a)
	equal(t, "standing", board.Students[0].Standing, classroom.Done)
	equal(t, "the attempt on the board", board.Students[0].Attempt, again)
	equal(t, "past the last step", board.Steps[1].Done, 1)
	equal(t, "started, finished, passed the last step", fmt.Sprint(stats.Started, stats.Finished, stats.Steps[1].Passed), "1 1 1")
	equal(t, "finished, on the class's page", get[classroom.Overview](ines, "GET "+class+"/overview", "").Assignments[0].Summary.Finished, 1)
}

func TestACheckThatWasNeverTriedIsNoMiss(t *testing.T) {
	s := newSchool(t)
	ines, idle, wrong := s.person("ines", account.Instructor), s.person("idle", account.Student), s.person("wrong", account.Student)
	a := ines.assign(ines.class("Monday", idle, wrong), `{"lab": "a"}`)
	fail := func(id string, observations ...string) {
		for _, name := range observations {
			s.engine.commit(id, store.Change{Verdicts: []attempt.Verdict{{
				Key:    attempt.Key{Step: "one", Check: "made"},
				Result: verdict.Result{State: verdict.Fail, Observed: locale.Text{locale.M("classroom.answered", "Answer", name)}},
			}}})
		}
	}
	fail(idle.start(a), "untouched")
	fail(wrong.start(a), "untouched", "a typo", "untouched")
	fail(wrong.startAgain(a), "untouched", "a typo")
	equal(t, "failing checks", fmt.Sprint(ines.stats(a).Failing), "[{One made Made 1 1 [{Answered: a typo 1}]}]")
}

func TestTimeAwayIsNotTimeTaken(t *testing.T) {
	s, ines, sam, class := newClass(t)
	a := ines.assign(class, `{"lab": "a"}`)
	id := sam.start(a)
	s.wait(2 * time.Minute)
	ok(s.Store.AddRequests(background, id, audit.Batch{Requests: []audit.Request{{Time: s.now, Verb: "get"}}}))
	s.wait(30 * time.Minute) // They have left, and the sandbox runs on until it is idle.
	ok(s.engine.Stop(background, id))
	s.wait(24 * time.Hour)
	sam.start(a)
	s.wait(time.Minute - time.Second)
	sam.pass(1)
	equal(t, "seconds in the statistics", ines.stats(a).Steps[0].MedianSeconds, 180)
	equal(t, "seconds on the board", ines.board(a).Students[0].Cells[0].Seconds, 180)
}
