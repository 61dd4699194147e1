package classes

import (
	"time"

	"kindlab/internal/attempt"
	"kindlab/internal/classroom"
	"kindlab/internal/server"
)

// AssignmentList is a class's assignments, by due time.
type AssignmentList struct {
	Assignments []classroom.Titled `json:"assignments"`
}

// Terms are what can be changed of an assignment. A field that is left out stays as it is.
type Terms struct {
	OpensAt    string           `json:"opensAt,omitempty" jsonschema_description:"RFC 3339, or 2030-01-31T18:00 in the class's time zone. Empty is no bound."`
	DueAt      string           `json:"dueAt,omitempty" jsonschema_description:"As opensAt."`
	Minutes    int              `json:"minutes,omitempty" jsonschema_description:"An exam's time limit."`
	Points     *float64         `json:"points,omitempty" jsonschema_description:"The lab's own total by default."`
	Counts     classroom.Counts `json:"counts,omitempty" jsonschema:"enum=best,enum=first,enum=last"`
	LateCredit int              `json:"lateCredit,omitempty" jsonschema_description:"The percentage kept of late work; 100 by default."`
	AllowSkip  bool             `json:"allowSkip,omitempty"`
	HideMap    bool             `json:"hideMap,omitempty"`
}

// AssignmentInput assigns a lab.
type AssignmentInput struct {
	Lab  string       `json:"lab"`
	Mode attempt.Mode `json:"mode,omitempty" jsonschema:"enum=practice,enum=exam"`
	// CountPractice adopts what students have done of the lab since they joined the class.
	CountPractice bool `json:"countPractice,omitempty"`
	Terms
}

func (t Terms) applyTo(a *classroom.Assignment, class classroom.Class) (err error) {
	if a.OpensAt, err = class.ParseTime(t.OpensAt); err != nil {
		return err
	}
	if a.DueAt, err = class.ParseTime(t.DueAt); err != nil {
		return err
	}
	if t.Points != nil {
		a.Points = *t.Points
	}
	a.Minutes, a.Counts, a.LateCredit, a.AllowSkip, a.HideMap = t.Minutes, t.Counts, t.LateCredit, t.AllowSkip, t.HideMap
	return nil
}

func exact(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.Format(time.RFC3339Nano)
}

func (h *Handlers) titled(c *server.Context, a classroom.Assignment) (classroom.Titled, error) {
	revision, err := h.Store.Revision(c.Ctx(), a.RevisionID)
	if err != nil {
		return classroom.Titled{}, err
	}
	return classroom.Titled{Assignment: a, Title: revision.Lab.In(c.Lang).Title}, nil
}

func (h *Handlers) assignmentsOf(c *server.Context, classID int64) ([]classroom.Titled, error) {
	all, err := h.Store.Assignments(c.Ctx(), classID)
	titled := make([]classroom.Titled, len(all))
	for i := 0; i < len(all) && err == nil; i++ {
		titled[i], err = h.titled(c, all[i])
	}
	return titled, err
}

func (h *Handlers) assignments(c *server.Context) (AssignmentList, error) {
	class, err := h.class(c, classroom.Grader)
	if err != nil {
		return AssignmentList{}, err
	}
	all, err := h.assignmentsOf(c, class.ID)
	return AssignmentList{all}, err
}

func (h *Handlers) assign(c *server.Context) (none classroom.Titled, err error) {
	class, err := h.class(c, classroom.Instructor)
	if err != nil {
		return none, err
	}
	in := AssignmentInput{Mode: attempt.Practice, Terms: Terms{Counts: classroom.Best, LateCredit: 100}}
	if err := c.Decode(&in); err != nil {
		return none, err
	}
	revision, err := h.Teaching.Assignable(c.Ctx(), in.Lab)
	if err != nil {
		return none, err
	}
	a := classroom.Assignment{ClassID: class.ID, LabID: in.Lab, Mode: in.Mode, Points: attempt.MaxScore(revision.Lab)}
	if err := in.applyTo(&a, class.Class); err != nil {
		return none, err
	}
	if a, err = h.Teaching.Assign(c.Ctx(), c.User, a, in.CountPractice); err != nil {
		return none, err
	}
	return h.titled(c, a)
}

func (h *Handlers) changeAssignment(c *server.Context) (classroom.Titled, error) {
	s, err := h.assignment(c, classroom.Instructor)
	if err != nil {
		return s.Assignment, err
	}
	a := &s.Assignment.Assignment
	in := Terms{exact(a.OpensAt), exact(a.DueAt), a.Minutes, nil, a.Counts, a.LateCredit, a.AllowSkip, a.HideMap}
	if err := c.Decode(&in); err != nil {
		return s.Assignment, err
	}
	if err := in.applyTo(a, s.Class.Class); err != nil {
		return s.Assignment, err
	}
	*a, err = h.Teaching.Change(c.Ctx(), c.User, *a)
	return s.Assignment, err
}

func (h *Handlers) withdraw(c *server.Context) error {
	id, err := c.ID("assignment")
	if err != nil {
		return err
	}
	return h.Teaching.Withdraw(c.Ctx(), c.User, id)
}
