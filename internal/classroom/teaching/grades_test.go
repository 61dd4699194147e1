package teaching_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"kindlab/internal/account"
	"kindlab/internal/classroom"
)

// newClass is a school with one class of one student.
func newClass(t *testing.T) (s *school, ines, sam person, class string) {
	s = newSchool(t)
	ines, sam = s.person("ines", account.Instructor), s.person("sam", account.Student)
	return s, ines, sam, ines.class("Monday", sam)
}

func points(g classroom.Grade) string {
	if g.Points == nil {
		return "none"
	}
	return fmt.Sprint(*g.Points)
}

func (p person) grade(a assignment, student person) string {
	p.t.Helper()
	return points(p.report(a, student).Grade)
}

func TestStartingAgainAfterTheDueTimeLowersNoGrade(t *testing.T) {
	s, ines, sam, class := newClass(t)
	a := ines.assign(class, `{"lab": "a", "counts": "last", "lateCredit": 50, "dueAt": "`+s.in(-time.Hour)+`"}`)
	sam.start(a)
	sam.pass(2)
	equal(t, "late work", ines.grade(a, sam), "5")
	sam.startAgain(a)
	equal(t, "after starting again", ines.grade(a, sam), "5")
	ines.expect(http.StatusOK, "PUT "+a.seat(sam)+"/extension", `{"dueAt": "`+s.in(time.Hour)+`"}`)
	equal(t, "with an extension that covers both attempts", ines.grade(a, sam), "10")
}

func TestACommentKeepsAnOverrideAndAnOverrideKeepsAComment(t *testing.T) {
	s, ines, sam, class := newClass(t)
	a, admin := ines.assign(class, `{"lab": "a"}`), s.person("admin", account.Admin)
	sam.start(a)
	sam.pass(1)
	overrides := "POST " + a.seat(sam) + "/overrides"
	ines.expect(http.StatusOK, overrides, `{"points": 8, "reason": "An outage"}`)
	ines.expect(http.StatusOK, overrides, `{"reason": "Feedback", "comment": "Well argued"}`)
	equal(t, "after a comment", ines.grade(a, sam), "8")
	admin.expect(http.StatusOK, overrides, `{"points": null, "reason": "There was no outage"}`)
	equal(t, "after ending the override", ines.grade(a, sam), "5")
	contains(t, sam.expect(http.StatusOK, "GET /api/v1/results", ""), "Well argued", `"gradedBy":"ines"`)
}

func TestAFinishedOrClosedExamIsNotExtended(t *testing.T) {
	s, ines, sam, class := newClass(t)
	a := ines.assign(class, `{"lab": "a", "mode": "exam", "minutes": 30, "dueAt": "`+s.in(time.Hour)+`"}`)
	extension := "PUT " + a.seat(sam) + "/extension"
	sam.start(a)
	s.wait(40 * time.Minute)
	contains(t, ines.expect(http.StatusConflict, extension, `{"extraMinutes": 10}`), "Grant a retake")
	ines.expect(http.StatusConflict, extension, `{"dueAt": "`+s.in(time.Hour)+`"}`)
	ines.expect(http.StatusOK, "POST "+a.seat(sam)+"/retake", "{}")
	ines.expect(http.StatusOK, extension, `{"extraMinutes": 10}`)
	s.wait(2 * time.Hour)
	contains(t, ines.expect(http.StatusBadRequest, extension, `{"extraMinutes": 20}`), "The exam has closed")
	ines.expect(http.StatusOK, extension, `{}`)
}

func TestWorkFromBeforeAWithdrawalKeepsItsTerms(t *testing.T) {
	s, ines, sam, class := newClass(t)
	a := ines.assign(class, `{"lab": "a", "dueAt": "`+s.in(time.Hour)+`"}`)
	first := sam.start(a)
	sam.pass(1)
	sam.startAgain(a)
	ines.expect(http.StatusNoContent, "DELETE "+a.String(), "")
	ines.assign(class, `{"lab": "a", "counts": "last", "lateCredit": 20, "dueAt": "`+s.in(-time.Hour)+`"}`)
	equal(t, "the step that was on time, in the attempt that was the best", ines.grade(a, sam), "5")
	ok(s.Resume(background, sam.User, first))
	sam.pass(1)
	equal(t, "with a step that is late by the new terms", ines.grade(a, sam), "6")
}

func TestAStudentWhoReturnsKeepsTheirStudentID(t *testing.T) {
	_, ines, sam, class := newClass(t)
	code := get[classroom.Enrolment](ines, "GET "+class, "").JoinCode
	ines.expect(http.StatusOK, "POST "+class+"/roster", "email,name,student id\nsam,Sam Roster,007\n")
	for _, comeBack := range []func(){
		func() { sam.expect(http.StatusOK, "POST /api/v1/join", `{"code": "`+code+`"}`) },
		func() { ines.expect(http.StatusOK, "POST "+class+"/roster", "email\nsam\n") },
	} {
		ines.expect(http.StatusNoContent, fmt.Sprint("DELETE ", class, "/members/", sam.ID), "")
		comeBack()
		contains(t, ines.expect(http.StatusOK, "GET "+class+"/gradebook.csv", ""), "sam,Sam Roster,007")
	}
}

func TestEmptyPointsAreTheLabsOwn(t *testing.T) {
	_, ines, _, class := newClass(t)
	a := ines.assign(class, `{"lab": "a", "points": 40}`)
	equal(t, "left out", get[classroom.Titled](ines, "PUT "+a.String(), `{}`).Points, 40)
	equal(t, "emptied", get[classroom.Titled](ines, "PUT "+a.String(), `{"points": null}`).Points, 10)
}

func TestAnAbsurdDateIsRefusedAndAStoredOneBreaksNoList(t *testing.T) {
	s, ines, sam, class := newClass(t)
	ines.expect(http.StatusOK, "PUT "+class, `{"timeZone": "America/Los_Angeles"}`)
	a := ines.assign(class, `{"lab": "a", "mode": "exam", "minutes": 30}`)
	stored := must(s.Store.Assignment(background, int64(a)))
	stored.DueAt = time.Date(10000, 1, 1, 7, 0, 0, 0, time.UTC)
	ok(s.Store.UpdateAssignment(background, stored))
	ines.expect(http.StatusOK, "PUT "+a.seat(sam)+"/extension", `{"extraMinutes": 1440}`)
	for _, list := range []string{"/assignments", "/gradebook", "/overview"} {
		ines.expect(http.StatusOK, "GET "+class+list, "")
	}
	sam.expect(http.StatusOK, "GET /api/v1/results", "")
	for _, date := range []string{"9999-12-31T23:00", "9999-12-31T23:00:00-08:00"} {
		answer := ines.expect(http.StatusBadRequest, "POST "+class+"/assignments", `{"lab": "b", "dueAt": "`+date+`"}`)
		equal(t, "the refusal names the date", strings.Contains(answer, date), true)
	}
}
