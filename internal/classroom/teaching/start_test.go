package teaching_test

import (
	"net/http"
	"testing"
	"time"

	"kindlab/internal/account"
	"kindlab/internal/classroom/teaching"
	"kindlab/internal/locale"
)

func TestAStartNamesItsAssignment(t *testing.T) {
	s := newSchool(t)
	ines, sam, outsider := s.person("ines", account.Instructor), s.person("sam", account.Student), s.person("outsider", account.Student)
	free := must(sam.try(teaching.StartRequest{LabID: "a"}))
	equal(t, "free practice resumes", must(sam.try(teaching.StartRequest{LabID: "a"})).ID, free.ID)
	sooner := ines.assign(ines.class("Monday", sam), `{"lab": "a", "dueAt": "`+s.in(time.Hour)+`"}`)
	later := ines.assign(ines.class("Friday", sam), `{"lab": "a"}`)

	equal(t, "unnamed, it is for the one due first", must(sam.try(teaching.StartRequest{LabID: "a"})).AssignmentID, int64(sooner))
	first := sam.start(later)
	equal(t, "named", s.engine.attempt(first).AssignmentID, int64(later))
	equal(t, "a second start resumes", sam.start(later), first)
	again := sam.startAgain(later)
	equal(t, "starting again makes a new attempt", again != first, true)
	equal(t, "for the same assignment", s.engine.attempt(again).AssignmentID, int64(later))

	_, err := sam.try(teaching.StartRequest{LabID: "b", AssignmentID: int64(later)})
	equal(t, "another lab's assignment", locale.KindOf(err), locale.Invalid)
	_, err = outsider.try(teaching.StartRequest{AssignmentID: int64(later)})
	equal(t, "another class's assignment", locale.KindOf(err), locale.NotFound)
	equal(t, "someone else's attempt", locale.KindOf(s.Resume(background, outsider.User, first)), locale.NotFound)
}

func TestAnExamIsSatOnceUnlessARetakeIsGranted(t *testing.T) {
	s := newSchool(t)
	ines, sam := s.person("ines", account.Instructor), s.person("sam", account.Student)
	exam := ines.assign(ines.class("Finals", sam), `{"lab": "a", "mode": "exam", "minutes": 30}`)
	first := sam.start(exam)
	s.wait(time.Hour)
	equal(t, "a start gives the finished sitting", sam.start(exam), first)
	_, err := sam.try(teaching.StartRequest{LabID: "a", Fresh: true})
	equal(t, "starting again", locale.KindOf(err), locale.Conflict)
	ines.expect(http.StatusOK, "POST "+exam.seat(sam)+"/retake", "{}")
	equal(t, "a retake is a new sitting", sam.start(exam) != first, true)
}

func TestAnExtensionThatTheEngineRefusesIsRefused(t *testing.T) {
	s := newSchool(t)
	ines, sam := s.person("ines", account.Instructor), s.person("sam", account.Student)
	exam := ines.assign(ines.class("Finals", sam), `{"lab": "a", "mode": "exam", "minutes": 30}`)
	s.engine.grading[sam.start(exam)] = true
	contains(t, ines.expect(http.StatusConflict, "PUT "+exam.seat(sam)+"/extension", `{"extraMinutes": 10}`), "no time was given")
	equal(t, "extra minutes on record", ines.report(exam, sam).Extension.ExtraMinutes, 0)
	ines.expect(http.StatusOK, "PUT "+exam.String(), `{"minutes": 40}`)
}
