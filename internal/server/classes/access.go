package classes

import (
	"kindlab/internal/attempt"
	"kindlab/internal/classroom"
	"kindlab/internal/classroom/teaching"
	"kindlab/internal/server"
	views "kindlab/web/views/classes"
)

// class gives the route's :class, if the caller has at least a role in it.
func (h *Handlers) class(c *server.Context, least classroom.Role) (classroom.Enrolment, error) {
	id, err := c.ID("class")
	if err != nil {
		return classroom.Enrolment{}, err
	}
	return h.Teaching.Class(c.Ctx(), c.User, id, least)
}

// assignment gives the route's :assignment, if the caller has at least a role in its class.
func (h *Handlers) assignment(c *server.Context, least classroom.Role) (views.Scope, error) {
	id, err := c.ID("assignment")
	if err != nil {
		return views.Scope{}, err
	}
	class, a, err := h.Teaching.Assignment(c.Ctx(), c.User, id, least)
	if err != nil {
		return views.Scope{}, err
	}
	titled, err := h.titled(c, a)
	return views.Scope{Class: class, Assignment: titled, Now: h.Teaching.Now()}, err
}

// student gives the route's :user on its :assignment, if the caller has at least a role in the class.
func (h *Handlers) student(c *server.Context, least classroom.Role) (st teaching.Student, err error) {
	var seat classroom.Seat
	if seat.AssignmentID, err = c.ID("assignment"); err != nil {
		return st, err
	}
	if seat.UserID, err = c.ID("user"); err != nil {
		return st, err
	}
	return h.Teaching.Student(c.Ctx(), c.User, seat, least)
}

// member finds the route's :user in a class.
func (h *Handlers) member(c *server.Context, classID int64) (classroom.Member, error) {
	id, err := c.ID("user")
	if err != nil {
		return classroom.Member{}, err
	}
	return h.Store.Member(c.Ctx(), classID, id)
}

// supervised gives the route's :attempt if it is work for a class that the caller grades.
func (h *Handlers) supervised(c *server.Context) (*attempt.Attempt, error) {
	return h.Teaching.Supervised(c.Ctx(), c.User, c.Param("attempt"))
}

// ownWork gives the route's :id if it is the caller's own work for a class.
func (h *Handlers) ownWork(c *server.Context) (*attempt.Attempt, error) {
	a, err := h.Teaching.Own(c.Ctx(), c.User, c.Param("id"))
	if err == nil {
		_, err = h.Teaching.AssignmentOf(c.Ctx(), a)
	}
	return a, err
}
