package classes

import (
	"kindlab/internal/classroom"
	"kindlab/internal/server"
)

// ClassList is the caller's classes.
type ClassList struct {
	Classes []classroom.Enrolment `json:"classes"`
}

// ClassInput makes or changes a class. A field that is left out stays as it is.
type ClassInput struct {
	Name     string `json:"name,omitempty"`
	TimeZone string `json:"timeZone,omitempty"`
	Archived bool   `json:"archived,omitempty"`
}

func (h *Handlers) classes(c *server.Context) (ClassList, error) {
	all, err := h.Teaching.Classes(c.Ctx(), c.User)
	return ClassList{server.OrEmpty(all)}, err
}

func (h *Handlers) showClass(c *server.Context) (classroom.Enrolment, error) {
	return h.class(c, classroom.Student)
}

func readClass(c *server.Context, class classroom.Class) (classroom.Class, error) {
	in := ClassInput{class.Name, class.TimeZone, class.Archived}
	if err := c.Decode(&in); err != nil {
		return class, err
	}
	class.Name, class.TimeZone, class.Archived = in.Name, in.TimeZone, in.Archived
	err := class.Validate()
	return class, err
}

func (h *Handlers) addClass(c *server.Context) (classroom.Enrolment, error) {
	class, err := readClass(c, classroom.Class{JoinCode: classroom.NewJoinCode()})
	if err != nil {
		return classroom.Enrolment{}, err
	}
	if class, err = h.Store.AddClass(c.Ctx(), class, c.User.ID, h.Teaching.Now()); err != nil {
		return classroom.Enrolment{}, err
	}
	return h.Teaching.Class(c.Ctx(), c.User, class.ID, classroom.Instructor)
}

func (h *Handlers) changeClass(c *server.Context) (classroom.Enrolment, error) {
	e, err := h.class(c, classroom.Instructor)
	if err == nil {
		e.Class, err = readClass(c, e.Class)
	}
	if err != nil {
		return e, err
	}
	return e, h.Teaching.ChangeClass(c.Ctx(), c.User, e.Class)
}

func (h *Handlers) renewCode(c *server.Context) (classroom.Enrolment, error) {
	return h.setCode(c, classroom.NewJoinCode())
}

func (h *Handlers) closeCode(c *server.Context) (classroom.Enrolment, error) { return h.setCode(c, "") }

func (h *Handlers) setCode(c *server.Context, code string) (classroom.Enrolment, error) {
	e, err := h.class(c, classroom.Instructor)
	if err != nil {
		return e, err
	}
	e.JoinCode = code
	return e, h.Teaching.ChangeClass(c.Ctx(), c.User, e.Class)
}
