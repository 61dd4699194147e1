package teaching_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"kindlab/internal/account"
	"kindlab/internal/classroom"
	"kindlab/internal/classroom/teaching"
	"kindlab/internal/locale"
)

func (p person) board(a assignment) classroom.Board {
	return get[classroom.Board](p, "GET "+a.String()+"/board", "")
}

func page(apiPath any) string { return "GET " + strings.TrimPrefix(fmt.Sprint(apiPath), "/api/v1") }

func TestTheBoardShowsTheAttemptInUse(t *testing.T) {
	s, ines, sam, class := newClass(t)
	a := ines.assign(class, `{"lab": "a"}`)
	older := sam.start(a)
	newer := sam.startAgain(a)
	s.wait(time.Minute)
	ok(s.Resume(background, sam.User, older))
	equal(t, "after a resume", ines.board(a).Students[0].Attempt, older)
	equal(t, "what a start resumes", sam.start(a), older)
	s.wait(time.Minute)
	ok(s.Reset(background, sam.User, newer))
	equal(t, "after a reset", ines.board(a).Students[0].Attempt, newer)
	contains(t, ines.expect(http.StatusOK, page(a.seat(sam)), ""), "player-"+newer)
}

func TestWorkEndsWhenItIsNoLongerAllowed(t *testing.T) {
	for name, change := range map[string][2]string{
		"archive":          {"PUT CLASS", `{"archived": true}`},
		"withdraw":         {"DELETE ASSIGNMENT"},
		"open later":       {"PUT ASSIGNMENT", `{"opensAt": "2031-01-01T00:00"}`},
		"remove":           {"DELETE CLASS/members/USER"},
		"make staff":       {"PUT CLASS/members/USER", `{"role": "grader"}`},
		"staff by roster":  {"POST CLASS/roster", "email,role\nsam,grader\n"},
		"disable":          {"PUT /api/v1/users/USER", `{"disabled": true}`},
		"exam in a second": {"POST OTHER/assignments", `{"lab": "a", "mode": "exam", "minutes": 30}`},
	} {
		t.Run(name, func(t *testing.T) {
			s, ines, sam, class := newClass(t)
			admin, bystander := s.person("admin", account.Admin), s.person("bystander", account.Student)
			a, other := ines.assign(class, `{"lab": "a"}`), ines.class("Friday", sam)
			id, free := sam.start(a), must(bystander.try(teaching.StartRequest{LabID: "a"})).ID
			call := strings.NewReplacer("CLASS", class, "OTHER", other, "ASSIGNMENT", a.String(), "USER", fmt.Sprint(sam.ID)).Replace(change[0])
			if status, answer := admin.send(call, change[1]); status >= 300 {
				t.Fatal(status, answer)
			}
			equal(t, "running", s.engine.running[sam.ID], "")
			equal(t, "the bystander's", s.engine.running[bystander.ID], free)
			equal(t, "a resume", locale.KindOf(s.Resume(background, sam.User, id)), locale.Forbidden)
			equal(t, "a reset", locale.KindOf(s.Reset(background, sam.User, id)), locale.Forbidden)
		})
	}
}

func TestJoiningAClassEndsPracticeOfItsExam(t *testing.T) {
	s, ines, _, class := newClass(t)
	ines.assign(class, `{"lab": "a", "mode": "exam", "minutes": 30}`)
	late := s.person("late", account.Student)
	must(late.try(teaching.StartRequest{LabID: "a"}))
	late.expect(http.StatusOK, "POST /api/v1/join", `{"code": "`+get[classroom.Enrolment](ines, "GET "+class, "").JoinCode+`"}`)
	equal(t, "running", s.engine.running[late.ID], "")
}

func TestWithdrawingAnExamHandsItIn(t *testing.T) {
	_, ines, sam, class := newClass(t)
	const terms = `{"lab": "a", "mode": "exam", "minutes": 30}`
	a := ines.assign(class, terms)
	sam.start(a)
	sam.pass(1)
	contains(t, ines.expect(http.StatusOK, page(a), ""), "handed in as it stands")
	ines.expect(http.StatusNoContent, "DELETE "+a.String(), "")
	_, err := sam.try(teaching.StartRequest{LabID: "b"})
	equal(t, "starting another lab", err, nil)
	equal(t, "assigned again", ines.grade(ines.assign(class, terms), sam), "5")
}

func TestAnExamThatBlocksAnotherClassIsExplained(t *testing.T) {
	s, ines, sam, monday := newClass(t)
	omar := s.person("omar", account.Instructor)
	friday, unrelated := omar.class("Friday", sam), omar.class("Sunday", s.person("other", account.Student))
	practice := ines.assign(monday, `{"lab": "a"}`)
	omar.assign(unrelated, `{"lab": "a"}`)
	exam := `{"lab": "a", "mode": "exam", "minutes": 30, "opensAt": "` + s.in(time.Hour) + `", "dueAt": "` + s.in(2*time.Hour) + `"}`
	answer := omar.expect(http.StatusOK, "POST "+friday+"/assignments", exam)
	contains(t, answer, `"class":"Monday"`, `"students":1`)
	equal(t, "a class that shares no student is named", strings.Contains(answer, "Sunday"), false)
	contains(t, omar.expect(http.StatusOK, page(friday), ""), "Monday has “Lab a” as practice")
	contains(t, ines.expect(http.StatusOK, page(monday), ""), "Friday has “Lab a” as an exam")

	const why = "Friday has set this lab as an exam"
	_, err := sam.try(teaching.StartRequest{AssignmentID: int64(practice)})
	contains(t, err, why)
	contains(t, sam.expect(http.StatusOK, "GET /results", ""), why)
	s.wait(3 * time.Hour)
	equal(t, "once the exam has closed", strings.Contains(ines.expect(http.StatusOK, page(monday), ""), "Friday"), false)
	sam.start(practice)
}
