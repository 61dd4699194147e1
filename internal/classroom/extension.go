package classroom

import (
	"cmp"
	"time"

	"kindlab/internal/locale"
)

// Extension is what one student was given beyond the assignment.
type Extension struct {
	DueAt        time.Time `json:"dueAt,omitzero"`
	ExtraMinutes int       `json:"extraMinutes,omitempty"`
	// RetakeAfter allows one more sitting of an exam, begun after it.
	RetakeAfter time.Time `json:"retakeAfter,omitzero"`
}

// Extend gives a student's new extension, or says why not. One that would give an exam no time is refused.
func (a Assignment) Extend(r Record, dueAt time.Time, extraMinutes int, now time.Time) (Extension, error) {
	e := Extension{DueAt: dueAt, ExtraMinutes: extraMinutes, RetakeAfter: r.Extension.RetakeAfter}
	more := e.ExtraMinutes > r.Extension.ExtraMinutes || a.DueFor(e).After(a.DueFor(r.Extension))
	switch err := e.Validate(a); {
	case err != nil || !a.Exam() || !more:
		return e, err
	case r.done():
		return e, locale.Err(locale.Conflict, "classroom.sat")
	case r.InUse() == nil && passed(a.DueFor(e), now):
		return e, locale.Err(locale.Invalid, "classes.retake.closed")
	}
	return e, nil
}

// Retake gives the extension that lets a student sit an exam again, or says why they cannot.
// dueAt, unless it is zero, replaces their own due time.
func (a Assignment) Retake(r Record, dueAt, now time.Time) (Extension, error) {
	e := Extension{DueAt: cmp.Or(dueAt, r.Extension.DueAt), ExtraMinutes: r.Extension.ExtraMinutes, RetakeAfter: now}
	switch {
	case !a.Exam():
		return e, locale.Err(locale.Invalid, "classroom.exam_only")
	case len(r.Work) == 0 || !r.Work[len(r.Work)-1].Finished():
		return e, locale.Err(locale.Conflict, "classes.retake.not_sat")
	case passed(a.DueFor(e), now):
		return e, locale.Err(locale.Invalid, "classes.retake.closed")
	}
	return e, e.Validate(a)
}

// Validate says what is wrong with an extension of a.
func (e Extension) Validate(a Assignment) error {
	switch {
	case !e.DueAt.IsZero() && (a.DueAt.IsZero() || e.DueAt.Before(a.DueAt)):
		return locale.Err(locale.Invalid, "classroom.not_later")
	case e.ExtraMinutes < 0 || e.ExtraMinutes > maxMinutes:
		return locale.Err(locale.Invalid, "classroom.bad_minutes", "Limit", maxMinutes)
	case e.ExtraMinutes > 0 && !a.Exam():
		return locale.Err(locale.Invalid, "classroom.exam_only")
	}
	return nil
}
