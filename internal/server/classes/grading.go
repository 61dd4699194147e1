package classes

import (
	"slices"

	"kindlab/internal/classroom"
	"kindlab/internal/locale"
	"kindlab/internal/server"
	"kindlab/internal/store"
	views "kindlab/web/views/classes"
)

// OverrideInput changes a grade, or comments on it.
type OverrideInput struct {
	Points  *float64 `json:"points,omitempty" jsonschema_description:"Left out or null, the earned grade stands."`
	Reason  string   `json:"reason" jsonschema_description:"For staff."`
	Comment string   `json:"comment,omitempty" jsonschema_description:"For the student."`
}

// ExtensionInput replaces a student's extension. An empty one ends it.
type ExtensionInput struct {
	DueAt        string `json:"dueAt,omitempty"`
	ExtraMinutes int    `json:"extraMinutes,omitempty"`
}

// RetakeInput allows an exam to be sat again. DueAt is needed once the exam has closed.
type RetakeInput struct {
	DueAt string `json:"dueAt,omitempty"`
}

// seat is one student on one assignment.
type seat struct {
	views.Scope
	key    classroom.Seat
	member classroom.Member
	record classroom.Record
}

// seat finds the route's student, and reads the request's body into in unless that is nil.
func (h *Handlers) seat(c *server.Context, least classroom.Role, in any) (s seat, err error) {
	if s.Scope, s.member, err = h.student(c, least); err != nil {
		return s, err
	}
	s.key = classroom.Seat{AssignmentID: s.Assignment.ID, UserID: s.member.ID}
	if s.record, err = h.Store.Record(c.Ctx(), s.key); err != nil || in == nil {
		return s, err
	}
	return s, c.Decode(in)
}

func (s seat) report() classroom.Report {
	return classroom.Report{
		Student: s.member, Assignment: s.Assignment, DueAt: s.Assignment.DueFor(s.record.Extension), Extension: s.record.Extension,
		Grade: s.Assignment.Grade(s.record, s.Now), Overrides: orEmpty(s.record.Overrides), Attempts: orEmpty(s.record.Work),
	}
}

func (h *Handlers) report(c *server.Context) (classroom.Report, error) {
	s, err := h.seat(c, classroom.Grader, nil)
	return s.report(), err
}

// studentPage shows the newest attempt, or the one that ?attempt= names.
func (h *Handlers) studentPage(c *server.Context) (views.StudentPage, error) {
	s, err := h.seat(c, classroom.Grader, nil)
	p := views.StudentPage{Scope: s.Scope, Report: s.report(), Pinned: c.QueryParam("attempt")}
	if err != nil || len(s.record.Work) == 0 {
		return p, err
	}
	at := len(s.record.Work) - 1
	if p.Pinned != "" {
		if at = slices.IndexFunc(s.record.Work, func(w classroom.Work) bool { return w.ID == p.Pinned }); at < 0 {
			return p, store.ErrNotFound
		}
	}
	a, err := h.Store.Attempt(c.Ctx(), s.record.Work[at].ID)
	if err != nil {
		return p, err
	}
	review, err := h.reviewOf(c, a)
	p.Review = &review
	return p, err
}

func (h *Handlers) override(c *server.Context) (none classroom.Report, err error) {
	var in OverrideInput
	s, err := h.seat(c, classroom.Grader, &in)
	if err != nil {
		return none, err
	}
	o := classroom.Override{Points: in.Points, Original: s.report().Grade.Earned, Reason: in.Reason, Comment: in.Comment, At: s.Now}
	if err := o.Validate(s.Assignment.Assignment); err != nil {
		return none, err
	}
	if err := h.Store.AddOverride(c.Ctx(), s.key, o, c.User.ID); err != nil {
		return none, err
	}
	h.room.changed()
	return h.report(c)
}

func (h *Handlers) extend(c *server.Context) (none classroom.Report, err error) {
	var in ExtensionInput
	s, err := h.seat(c, classroom.Instructor, &in)
	if err != nil {
		return none, err
	}
	if s.record.Extension.DueAt, err = s.Class.ParseTime(in.DueAt); err != nil {
		return none, err
	}
	s.record.Extension.ExtraMinutes = in.ExtraMinutes
	return h.saveExtension(c, s)
}

func (h *Handlers) grantRetake(c *server.Context) (none classroom.Report, err error) {
	var in RetakeInput
	s, err := h.seat(c, classroom.Instructor, &in)
	if err != nil {
		return none, err
	}
	e := &s.record.Extension
	if in.DueAt != "" {
		if e.DueAt, err = s.Class.ParseTime(in.DueAt); err != nil {
			return none, err
		}
	}
	switch due, work := s.Assignment.DueFor(*e), s.record.Work; {
	case !s.Assignment.Exam():
		return none, locale.Err(locale.Invalid, "classroom.exam_only")
	case len(work) == 0 || !work[len(work)-1].Finished():
		return none, locale.Err(locale.Conflict, "classes.retake.not_sat")
	case !due.IsZero() && !due.After(s.Now):
		return none, locale.Err(locale.Invalid, "classes.retake.closed")
	}
	e.RetakeAfter = s.Now
	return h.saveExtension(c, s)
}

func (h *Handlers) saveExtension(c *server.Context, s seat) (none classroom.Report, err error) {
	if err := s.record.Extension.Validate(s.Assignment.Assignment); err != nil {
		return none, err
	}
	if err := h.Store.SetExtension(c.Ctx(), s.key, s.record.Extension); err != nil {
		return none, err
	}
	defer h.room.changed()
	if err := h.enforceOn(c, s.Assignment.Assignment, s.record); err != nil {
		return none, err
	}
	return h.report(c)
}
