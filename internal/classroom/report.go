package classroom

import (
	"errors"
	"slices"
	"time"

	"kindlab/internal/attempt"
	"kindlab/internal/locale"
)

// Overview is a class at a glance.
type Overview struct {
	// Attention is everyone who needs someone, on any assignment, the most pressing first.
	Attention []Call `json:"attention"`
	// Working is how many others are at a lab now.
	Working     int        `json:"working"`
	Assignments []Progress `json:"assignments"`
	Clashes     []Clash    `json:"clashes"`
}

// Clash is a lab that one class has as practice and another as an exam. The students who are in both cannot practise
// it until the exam has closed.
type Clash struct {
	// AssignmentID is this class's assignment, and Lab its title.
	AssignmentID int64  `json:"assignmentId"`
	Lab          string `json:"labTitle"`
	// Class names the other class, and Mode is what the lab is there.
	Class    string       `json:"class"`
	Mode     attempt.Mode `json:"mode"`
	Students int          `json:"students"`
	// Until is when the exam closes for everyone. It is zero if it never does.
	Until time.Time `json:"until,omitzero"`
}

// Call is a student who needs someone.
type Call struct {
	BoardRow
	AssignmentID int64  `json:"assignmentId"`
	Lab          string `json:"labTitle"`
}

// Progress is an assignment with how far the class is.
type Progress struct {
	Titled
	Summary Summary `json:"summary"`
}

// Report is one student on one assignment, for staff.
type Report struct {
	Student     Member      `json:"student"`
	Assignment  Titled      `json:"assignment"`
	DueAt       time.Time   `json:"dueAt,omitzero"`
	Extension   Extension   `json:"extension"`
	Grade       Grade       `json:"grade"`
	Explanation Explanation `json:"explanation"`
	Overrides   []Override  `json:"overrides"`
	// Attempts is oldest first.
	Attempts []Work `json:"attempts"`
	// Latest is the attempt that was started or resumed last.
	Latest string `json:"latest,omitempty"`
	// AwaitsRetake says that a retake has been granted and not yet begun.
	AwaitsRetake bool `json:"awaitsRetake,omitempty"`
}

// Review is one attempt, for staff.
type Review struct {
	Work
	Student      Person       `json:"student"`
	Title        string       `json:"title"`
	Mode         attempt.Mode `json:"mode"`
	Help         *Help        `json:"help,omitempty"`
	Steps        []StepReport `json:"steps"`
	Timeline     []Entry      `json:"timeline"`
	RequestsLost bool         `json:"requestsLost"`
}

// WorkOf is the part of an attempt that a Review opens with.
func WorkOf(a *attempt.Attempt) Work {
	return Work{ID: a.ID, StartedAt: a.StartedAt, ResumedAt: a.ResumedAt, Deadline: a.Deadline, FinishedAt: a.FinishedAt, Score: a.Score, MaxScore: a.MaxScore, Lost: a.Lost, Sandbox: a.Sandbox}
}

// Result is an assignment as its student sees it.
type Result struct {
	Class      string `json:"class"`
	Assignment Titled `json:"assignment"`
	// DueAt and Minutes are the student's own, with any extension.
	DueAt       time.Time   `json:"dueAt,omitzero"`
	Minutes     int         `json:"minutes,omitempty"`
	Extended    bool        `json:"extended"`
	Grade       Grade       `json:"grade"`
	Explanation Explanation `json:"explanation"`
	// GradedBy is who wrote the comment or, if there is none, who last changed the grade.
	GradedBy string `json:"gradedBy,omitempty"`
	// CanStart says that the assignment can be started or resumed now. Resumes is the attempt that this would open.
	CanStart bool   `json:"canStart"`
	Resumes  string `json:"resumes,omitempty"`
	// Refusal says why it cannot be started.
	Refusal string `json:"refusal,omitempty"`
	// Withheld says that an exam's results are not shown yet. Grade then has only the status and the attempt.
	Withheld bool `json:"withheld,omitempty"`
	// Retake says that a start begins a sitting which replaces the earlier one.
	Retake bool `json:"retake,omitempty"`
}

// ResultOf gives what the student may know of one of their tasks. The reasons for overrides are not part of it.
func ResultOf(t Task, all []Task, title, lang string, now time.Time) Result {
	a := t.Assignment
	_, refusal := Admit(all, a.LabID, a.ID, now)
	r := Result{
		Class: t.Class.Name, Assignment: Titled{a, title}, DueAt: t.Due(), Minutes: int(a.RulesFor(t.Extension).TimeLimit.Minutes()),
		Extended: !t.Due().Equal(a.DueAt) || t.Extension.ExtraMinutes > 0, Grade: a.Grade(t.Record, now), CanStart: refusal == nil,
		Retake: t.AwaitsRetake(),
	}
	if e, ok := errors.AsType[*locale.Error](refusal); ok {
		r.Refusal = e.Msg.In(lang)
	}
	if w := t.InUse(); w != nil {
		r.Resumes = w.ID
	}
	if r.Withheld = t.Withholds(now) && len(t.Work)+len(t.Overrides) > 0; r.Withheld {
		r.Grade = Grade{Status: r.Grade.Status, Attempt: r.Grade.Attempt, EverFinished: r.Grade.EverFinished}
		return r
	}
	for _, o := range slices.Backward(t.Overrides) {
		// A comment is carried along when someone else changes the points, and stays its writer's.
		if o.Comment != r.Grade.Comment {
			break
		}
		if r.GradedBy = o.Author; o.Comment == "" {
			break
		}
	}
	return r
}

// Presence is what a learner is told of their class while they work.
type Presence struct {
	Class string    `json:"class"`
	DueAt time.Time `json:"dueAt,omitzero"`
	Late  bool      `json:"late"`
	// KeepDays is how long the terminal's recording is kept. It is 0 where terminals are not recorded.
	KeepDays int `json:"keepDays"`
	// Watchers names the staff who are looking at the terminal now.
	Watchers []string `json:"watchers"`
	Help     *Help    `json:"help,omitempty"`
}
