package classes_test

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"kindlab/internal/account"
	"kindlab/internal/attempt"
	"kindlab/internal/classroom"
	"kindlab/internal/server/classes"
	"kindlab/internal/testenv"
)

func in(d time.Duration) string { return time.Now().Add(d).Format(time.RFC3339) }

// begin starts the lab on a real sandbox, and gives the attempt's id once it is ready.
func (c caller) begin() string {
	id := get[attempt.View](c, "POST /api/v1/attempts", `{"lab": "pair"}`).ID
	c.await(id, "a first open step", func(v attempt.View) bool { return v.Sandbox == attempt.Ready && v.Steps[0].State != attempt.Locked })
	return id
}

func (c caller) await(id, what string, holds func(attempt.View) bool) {
	c.t.Helper()
	testenv.Eventually(c.t, func() error {
		if v := get[attempt.View](c, "GET /api/v1/attempts/"+id, ""); !holds(v) {
			return fmt.Errorf("waiting for %s: %+v", what, v)
		}
		return nil
	})
}

// shell runs a script as the learner, and gives what it printed.
func (c caller) shell(id, script string) string {
	live := must(c.Engine.Use(c.t.Context(), id))
	out := must(live.Shell.Exec(live.Context(), script))
	if out.Code != 0 {
		c.t.Fatal(out.Text)
	}
	return out.Text
}

func (c caller) makeMaps(id string, names ...string) {
	for _, name := range names {
		c.shell(id, "kubectl create configmap "+name)
	}
}

func TestPracticeCountsOnlyForTheClassThatAdoptsIt(t *testing.T) {
	s := start(t)
	ines, omar, sam := s.user("ines", account.Instructor), s.user("omar", account.Instructor), s.user("sam", account.Student)
	mine, theirs := ines.newClass(sam), omar.newClass(sam)
	id := sam.begin()
	sam.makeMaps(id, "amber", "birch", "spare")
	sam.await(id, "the first step", func(v attempt.View) bool { return v.Score == 2 })
	review := "GET /api/v1/reviews/" + id
	ines.expect(http.StatusNotFound, review, "")

	other := omar.assign(theirs, `{"lab": "pair"}`)
	assignment := ines.assign(mine, `{"lab": "pair", "countPractice": true, "points": 10, "lateCredit": 50, "dueAt": "`+in(-time.Hour)+`"}`)
	contains(t, ines.expect(http.StatusOK, review, ""), `"verb":"create"`, "There is no ConfigMap")
	omar.expect(http.StatusNotFound, review, "")
	omar.expect(http.StatusNotFound, "GET "+strings.TrimPrefix(sam.seatIn(assignment), "/api/v1"), "")
	equal(t, "the other class's grade", get[classroom.Report](omar, "GET "+sam.seatIn(other), "").Grade.Status, classroom.NotStarted)

	contains(t, ines.expect(http.StatusOK, "GET "+mine+"/gradebook.csv", ""), "sam,,,2.5,2.5,A pair: late")
	ines.expect(http.StatusOK, "PUT "+sam.seatIn(assignment)+"/extension", `{"dueAt": "`+in(time.Hour)+`"}`)
	contains(t, ines.expect(http.StatusOK, "GET "+mine+"/gradebook.csv", ""), "sam,,,5,5,A pair: unfinished")

	ines.expect(http.StatusBadRequest, "POST "+sam.seatIn(assignment)+"/overrides", `{"points": 8, "reason": " "}`)
	ines.expect(http.StatusOK, "POST "+sam.seatIn(assignment)+"/overrides", `{"points": 8, "reason": "Staff only", "comment": "Well argued"}`)
	results := sam.expect(http.StatusOK, "GET /api/v1/results", "") + sam.expect(http.StatusOK, "GET /results", "")
	contains(t, results, `"points":8,"earned":5`, "Well argued", `"gradedBy":"ines"`)
	equal(t, "the student sees the reason", strings.Contains(results, "Staff only"), false)

	equal(t, "stopped by the other class", get[classes.Stopped](omar, "DELETE "+theirs+"/sandboxes", "").Stopped, 0)
	equal(t, "stopped", get[classes.Stopped](ines, "DELETE "+mine+"/sandboxes", "").Stopped, 1)
	equal(t, "sandbox", get[attempt.View](sam, "GET /api/v1/attempts/"+id, "").Sandbox, attempt.Stopped)

	ines.expect(http.StatusNoContent, "DELETE "+assignment, "")
	ines.expect(http.StatusNotFound, review, "")
	ines.assign(mine, `{"lab": "pair", "points": 20}`)
	contains(t, ines.expect(http.StatusOK, "GET "+mine+"/gradebook.csv", ""), "sam,,,16,16,A pair: changed by staff from 10")
}

func TestAComingExamSealsItsLab(t *testing.T) {
	w := newWorld(start(t))
	sam, omar := w.callers["student"], w.callers["other-instructor"]
	exam := omar.assign(omar.newClass(sam), `{"lab": "pair", "mode": "exam", "minutes": 30, "opensAt": "`+in(time.Hour)+`"}`)
	contains(t, sam.expect(http.StatusForbidden, "POST /api/v1/attempts", `{"lab": "pair"}`), "opens this lab at")
	for _, call := range []string{
		"POST /api/v1/assignments/:assignment/attempts", "GET /api/v1/attempts/:id", "GET /attempts/:id", "POST /api/v1/attempts/:id/sandbox",
		"GET /attempts/:id/images/*", "GET /api/v1/attempts/:id/home.tar.gz",
	} {
		sam.expect(http.StatusForbidden, w.fill.Replace(call), "")
	}
	omar.expect(http.StatusOK, "PUT "+exam, `{"opensAt": "", "dueAt": "`+in(-time.Hour)+`"}`)
	sam.expect(http.StatusOK, w.fill.Replace("GET /api/v1/attempts/:id"), "")
	omar.expect(http.StatusOK, "PUT "+sam.seatIn(exam)+"/extension", `{"extraMinutes": 120}`)
	sam.expect(http.StatusForbidden, w.fill.Replace("GET /api/v1/attempts/:id"), "")
}

func TestAnExamIsExtendedLostAndSatAgain(t *testing.T) {
	s := start(t)
	admin, ines, sam := s.user("admin", account.Admin), s.user("ines", account.Instructor), s.user("sam", account.Student)
	class := ines.newClass(sam)
	exam := ines.assign(class, `{"lab": "pair", "mode": "exam", "minutes": 30}`)
	id := sam.begin()
	view := func() attempt.View { return get[attempt.View](sam, "GET /api/v1/attempts/"+id, "") }
	row := func() classroom.BoardRow { return get[classroom.Board](ines, "GET "+exam+"/board", "").Students[0] }

	deadline := view().Deadline
	ines.expect(http.StatusOK, "PUT "+sam.seatIn(exam)+"/extension", `{"extraMinutes": 15}`)
	ines.expect(http.StatusOK, "PUT "+exam, `{"minutes": 5}`)
	equal(t, "time gained, and not taken back", view().Deadline.Sub(deadline), 15*time.Minute)
	ines.expect(http.StatusConflict, "POST "+sam.seatIn(exam)+"/retake", "{}")
	equal(t, "stopping the class", get[classes.Stopped](ines, "DELETE "+class+"/sandboxes", ""), classes.Stopped{Exams: 1})

	sam.makeMaps(id, "spare")
	testenv.Eventually(t, func() error {
		if r := row(); r.Cells[0].Passing != 1 {
			return fmt.Errorf("staff do not see the check pass: %+v", r)
		}
		return nil
	})
	equal(t, "a grade during the exam", get[classes.Results](sam, "GET /api/v1/results", "").Results[0].Grade.Points, nil)

	admin.expect(http.StatusNoContent, "DELETE /api/v1/sandboxes/"+id, "")
	sam.await(id, "the end", func(v attempt.View) bool { return v.Finished })
	equal(t, "on the class's first page", get[classroom.Overview](ines, "GET "+class+"/overview", "").Attention[0].Standing, classroom.Trouble)
	equal(t, "points from the last verdicts", *row().Grade.Points, 1)
	equal(t, "starting again", get[attempt.View](sam, "POST /api/v1/attempts", `{"lab": "pair"}`).ID, id)

	ines.expect(http.StatusOK, "POST "+sam.seatIn(exam)+"/retake", "{}")
	equal(t, "once dealt with", row().Standing, classroom.Done)
	sam.expect(http.StatusForbidden, "GET /api/v1/attempts/"+id, "")
	id = sam.begin()
	sam.expect(http.StatusOK, "POST /api/v1/attempts/"+id+"/answers", `{"check": "kind", "value": "map"}`)
	sam.expect(http.StatusOK, "POST /api/v1/attempts/"+id+"/finish", "")
	sam.await(id, "the end", func(v attempt.View) bool { return v.Finished })
	contains(t, ines.expect(http.StatusOK, "GET "+class+"/gradebook.csv", ""), "sam,,,2,2,\r\n")
	equal(t, "starting a third time", get[attempt.View](sam, "POST /api/v1/attempts", `{"lab": "pair"}`).ID, id)
}

func TestStaffSeeWhyASetupFailed(t *testing.T) {
	s := start(t)
	ines, sam := s.user("ines", account.Instructor), s.user("sam", account.Student)
	assignment := ines.assign(ines.newClass(sam), `{"lab": "broken"}`)
	id := get[attempt.View](sam, "POST "+assignment+"/attempts", "").ID
	testenv.Eventually(t, func() error {
		if get[classroom.Board](ines, "GET "+assignment+"/board", "").Students[0].Standing != classroom.Trouble {
			return errors.New("the board shows no trouble")
		}
		return nil
	})
	contains(t, ines.expect(http.StatusOK, "GET "+strings.TrimPrefix(sam.seatIn(assignment), "/api/v1"), ""), "the fixture is missing")
	equal(t, "the student sees the output", strings.Contains(sam.expect(http.StatusOK, "GET /api/v1/attempts/"+id, ""), "fixture"), false)
}

func TestRecordingsExpireWhole(t *testing.T) {
	w := newWorld(start(t))
	cast := w.fill.Replace("GET /api/v1/reviews/:attempt/recording.cast")
	for _, c := range []struct {
		before time.Duration
		status int
	}{{-time.Hour, http.StatusOK}, {time.Hour, http.StatusNotFound}} {
		if err := w.Store.DropRecordings(t.Context(), time.Now().Add(c.before)); err != nil {
			t.Fatal(err)
		}
		w.callers["grader"].expect(c.status, cast, "")
	}
}
