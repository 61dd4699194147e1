package classes

import (
	"cmp"
	"slices"

	"kindlab/internal/classroom"
	"kindlab/internal/classroom/teaching"
	"kindlab/internal/server"
	"kindlab/internal/store"
	views "kindlab/web/views/classes"
)

// OverrideInput changes a grade, or comments on it.
type OverrideInput struct {
	Points  *float64 `json:"points,omitempty" jsonschema:"nullable" jsonschema_description:"Left out, an earlier override stays. Null ends it."`
	Reason  string   `json:"reason" jsonschema_description:"For staff."`
	Comment string   `json:"comment,omitempty" jsonschema_description:"For the student. Left out, an earlier one stays."`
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

// reportPage is the student's page without the review of an attempt.
func (h *Handlers) reportPage(c *server.Context) (p views.StudentPage, err error) {
	st, err := h.student(c, classroom.Grader)
	if err != nil {
		return p, err
	}
	p.Report, err = h.Teaching.Report(c.Ctx(), st, c.Lang)
	p.Scope = views.Scope{Class: st.Class, Assignment: p.Report.Assignment, Now: h.Teaching.Now()}
	return p, err
}

func (h *Handlers) report(c *server.Context) (classroom.Report, error) {
	p, err := h.reportPage(c)
	return p.Report, err
}

// studentPage shows the attempt that was used last, or the one that ?attempt= names.
func (h *Handlers) studentPage(c *server.Context) (views.StudentPage, error) {
	p, err := h.reportPage(c)
	work := p.Report.Attempts
	if p.Pinned = c.QueryParam("attempt"); err != nil || len(work) == 0 {
		return p, err
	}
	id := cmp.Or(p.Pinned, p.Report.Latest)
	if !slices.ContainsFunc(work, func(w classroom.Work) bool { return w.ID == id }) {
		return p, store.ErrNotFound
	}
	a, err := h.Store.Attempt(c.Ctx(), id)
	if err != nil {
		return p, err
	}
	review, err := h.Teaching.Review(c.Ctx(), a, c.Lang)
	p.Review = &review
	return p, err
}

// onStudent makes a change to the route's student, and answers with their report as it then is.
func (h *Handlers) onStudent(least classroom.Role, change func(*server.Context, teaching.Student) error) func(*server.Context) error {
	return server.Answer(func(c *server.Context) (classroom.Report, error) {
		st, err := h.student(c, least)
		if err == nil {
			err = change(c, st)
		}
		if err != nil {
			return classroom.Report{}, err
		}
		return h.report(c)
	})
}

func (h *Handlers) override(c *server.Context, st teaching.Student) error {
	var in OverrideInput
	if n := len(st.Record.Overrides); n > 0 {
		in.Points, in.Comment = st.Record.Overrides[n-1].Points, st.Record.Overrides[n-1].Comment
	}
	if err := c.Decode(&in); err != nil {
		return err
	}
	return h.Teaching.Override(c.Ctx(), c.User, st.Seat(), classroom.Override{Points: in.Points, Reason: in.Reason, Comment: in.Comment})
}

func (h *Handlers) extend(c *server.Context, st teaching.Student) error {
	var in ExtensionInput
	if err := c.Decode(&in); err != nil {
		return err
	}
	dueAt, err := st.Class.ParseTime(in.DueAt)
	if err != nil {
		return err
	}
	return h.Teaching.Extend(c.Ctx(), c.User, st.Seat(), dueAt, in.ExtraMinutes)
}

func (h *Handlers) grantRetake(c *server.Context, st teaching.Student) error {
	var in RetakeInput
	if err := c.Decode(&in); err != nil {
		return err
	}
	dueAt, err := st.Class.ParseTime(in.DueAt)
	if err != nil {
		return err
	}
	return h.Teaching.GrantRetake(c.Ctx(), c.User, st.Seat(), dueAt)
}
