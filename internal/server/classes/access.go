package classes

import (
	"context"
	"errors"

	"kindlab/internal/account"
	"kindlab/internal/attempt"
	"kindlab/internal/classroom"
	"kindlab/internal/locale"
	"kindlab/internal/server"
	"kindlab/internal/store"
	views "kindlab/web/views/classes"
)

// enter gives a class if the caller has at least a role in it. An admin is an instructor of every class.
// To anyone outside it, it does not exist.
func (h *Handlers) enter(c *server.Context, classID int64, least classroom.Role) (classroom.Enrolment, error) {
	e, err := h.Store.Enrolment(c.Ctx(), classID, c.User.ID)
	switch e = asSeenBy(c.User, e); {
	case err != nil:
		return classroom.Enrolment{}, err
	case e.Role == "":
		return classroom.Enrolment{}, store.ErrNotFound
	case !e.Role.Covers(least):
		return classroom.Enrolment{}, locale.Err(locale.Forbidden, "classes.needs."+string(least))
	}
	return e, nil
}

func asSeenBy(u account.User, e classroom.Enrolment) classroom.Enrolment {
	if u.Role == account.Admin {
		e.Role = classroom.Instructor
	}
	if e.Role != classroom.Instructor {
		e.JoinCode = ""
	}
	return e
}

// class is enter for the route's :class.
func (h *Handlers) class(c *server.Context, least classroom.Role) (classroom.Enrolment, error) {
	id, err := c.ID("class")
	if err != nil {
		return classroom.Enrolment{}, err
	}
	return h.enter(c, id, least)
}

// assignment is enter for the route's :assignment.
func (h *Handlers) assignment(c *server.Context, least classroom.Role) (s views.Scope, err error) {
	id, err := c.ID("assignment")
	if err != nil {
		return s, err
	}
	a, err := h.Store.Assignment(c.Ctx(), id)
	if err != nil {
		return s, err
	}
	if s.Class, err = h.enter(c, a.ClassID, least); err != nil {
		return s, err
	}
	s.Assignment, err = h.titled(c, a)
	s.Now = h.Now()
	return s, err
}

// member finds the route's :user in a class.
func (h *Handlers) member(c *server.Context, classID int64) (classroom.Member, error) {
	id, err := c.ID("user")
	if err != nil {
		return classroom.Member{}, err
	}
	return h.Store.Member(c.Ctx(), classID, id)
}

// student is assignment, with the route's :user, who must be a student of the class.
func (h *Handlers) student(c *server.Context, least classroom.Role) (views.Scope, classroom.Member, error) {
	s, err := h.assignment(c, least)
	if err != nil {
		return s, classroom.Member{}, err
	}
	m, err := h.member(c, s.Class.ID)
	if err == nil && m.Role != classroom.Student {
		err = store.ErrNotFound
	}
	return s, m, err
}

// assignmentOf gives the assignment through which a class's staff can see an attempt, or ErrNotFound. There is one
// only while it is in force and the learner is a student of its class. Lab pages tell learners by this same rule.
func assignmentOf(ctx context.Context, s *store.Store, a *attempt.Attempt) (classroom.Assignment, error) {
	assignment, err := s.Assignment(ctx, a.AssignmentID)
	if err != nil {
		return assignment, err
	}
	m, err := s.Member(ctx, assignment.ClassID, a.UserID)
	if err == nil && m.Role != classroom.Student {
		err = store.ErrNotFound
	}
	return assignment, err
}

// supervised gives the route's :attempt if it is work for a class that the caller grades.
func (h *Handlers) supervised(c *server.Context) (*attempt.Attempt, error) {
	a, err := h.Store.Attempt(c.Ctx(), c.Param("attempt"))
	if err != nil {
		return nil, err
	}
	assignment, err := assignmentOf(c.Ctx(), h.Store, a)
	if err == nil {
		_, err = h.enter(c, assignment.ClassID, classroom.Grader)
	}
	// A classmate must not learn that the attempt exists.
	if locale.KindOf(err) == locale.Forbidden {
		err = store.ErrNotFound
	}
	return a, err
}

// ownWork gives the route's :id if it is the caller's own work for a class.
func (h *Handlers) ownWork(c *server.Context) (*attempt.Attempt, error) {
	a, err := h.Store.Attempt(c.Ctx(), c.Param("id"))
	if err == nil && a.UserID != c.User.ID {
		err = store.ErrNotFound
	}
	if err != nil {
		return nil, err
	}
	_, err = assignmentOf(c.Ctx(), h.Store, a)
	return a, err
}

// optional turns ErrNotFound into nil.
func optional[T any](value T, err error) (*T, error) {
	if errors.Is(err, store.ErrNotFound) {
		return nil, nil
	}
	return &value, err
}
