package teaching

import (
	"context"
	"errors"
	"time"

	"kindlab/internal/account"
	"kindlab/internal/classroom"
	"kindlab/internal/engine"
	"kindlab/internal/locale"
)

// Extend replaces a student's own due time and extra minutes. A running exam gains the time at once.
func (s *Service) Extend(ctx context.Context, actor account.User, seat classroom.Seat, dueAt time.Time, extraMinutes int) error {
	return s.changeStudent(ctx, actor, seat, classroom.Instructor, func(st Student) error {
		e, err := st.Assignment.Extend(st.Record, dueAt, extraMinutes, s.Now())
		if err != nil {
			return err
		}
		// The engine goes first, so that an extension which it refuses is not stored.
		if w := st.Record.InUse(); w != nil && !w.Finished() {
			err := s.Engine.SetRules(ctx, w.ID, st.Assignment.RulesFor(e))
			if errors.Is(err, engine.ErrExamOver) {
				err = locale.Err(locale.Conflict, "classroom.sat")
			}
			if err != nil {
				return err
			}
		}
		return s.setExtension(ctx, st, e)
	})
}

// GrantRetake lets a student sit an exam once more. dueAt, unless it is zero, replaces their own due time.
func (s *Service) GrantRetake(ctx context.Context, actor account.User, seat classroom.Seat, dueAt time.Time) error {
	return s.changeStudent(ctx, actor, seat, classroom.Instructor, func(st Student) error {
		e, err := st.Assignment.Retake(st.Record, dueAt, s.Now())
		if err != nil {
			return err
		}
		return s.setExtension(ctx, st, e)
	})
}

// setExtension also ends others' practice if the extension keeps an exam open that had closed.
func (s *Service) setExtension(ctx context.Context, st Student, e classroom.Extension) error {
	return s.thenEnforce(ctx, s.Store.SetExtension(context.WithoutCancel(ctx), st.Seat(), e))
}

// Override adds a grader's points, reason and comment to the history of a grade.
func (s *Service) Override(ctx context.Context, actor account.User, seat classroom.Seat, o classroom.Override) error {
	return s.changeStudent(ctx, actor, seat, classroom.Grader, func(st Student) error {
		o.At = s.Now()
		o.Original = st.Assignment.Grade(st.Record, o.At).Earned
		if err := o.Validate(st.Assignment); err != nil {
			return err
		}
		return s.Store.AddOverride(ctx, seat, o, actor.ID)
	})
}

// changeStudent runs change on the student's present record, under their lock.
func (s *Service) changeStudent(ctx context.Context, actor account.User, seat classroom.Seat, least classroom.Role, change func(Student) error) error {
	defer s.Changed()
	defer s.lock(seat.UserID)()
	st, err := s.Student(ctx, actor, seat, least)
	if err != nil {
		return err
	}
	return change(st)
}
