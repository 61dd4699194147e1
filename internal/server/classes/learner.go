package classes

import (
	"errors"
	"strings"
	"unicode/utf8"

	"github.com/a-h/templ"

	"kindlab/internal/attempt"
	"kindlab/internal/classroom"
	"kindlab/internal/classroom/teaching"
	"kindlab/internal/locale"
	"kindlab/internal/server"
	"kindlab/internal/store"
	views "kindlab/web/views/classes"
)

// Results is the caller's assignments in all their classes.
type Results struct {
	Results []classroom.Result `json:"results"`
}

// HelpInput raises the caller's hand.
type HelpInput struct {
	Message string `json:"message,omitempty"`
}

func (h *Handlers) results(c *server.Context) (Results, error) {
	results, err := h.Teaching.Results(c.Ctx(), c.User, c.Lang)
	return Results{results}, err
}

// start starts or resumes one assignment, which matters where two classes set the same lab.
func (h *Handlers) start(c *server.Context) (*attempt.View, error) {
	id, err := c.ID("assignment")
	if err != nil {
		return nil, err
	}
	a, err := h.Teaching.Start(c.Ctx(), c.User, teaching.StartRequest{AssignmentID: id})
	if err != nil {
		return nil, err
	}
	return h.Teaching.View(c.Ctx(), a, c.Lang)
}

func (h *Handlers) presence(c *server.Context) (classroom.Presence, error) {
	a, err := h.ownWork(c)
	if err != nil {
		return classroom.Presence{}, err
	}
	return h.presenceOf(c, a)
}

func (h *Handlers) presenceOf(c *server.Context, a *attempt.Attempt) (p classroom.Presence, err error) {
	tasks, err := h.Store.Tasks(c.Ctx(), c.User.ID)
	if err != nil {
		return p, err
	}
	task := classroom.TaskFor(tasks, a.AssignmentID)
	if task == nil {
		return p, store.ErrNotFound
	}
	p = classroom.Presence{Class: task.Class.Name, DueAt: task.Due(), KeepDays: h.KeepDays, Watchers: h.watchers.of(a.ID)}
	p.Late = !p.DueAt.IsZero() && h.Teaching.Now().After(p.DueAt) && !a.Finished()
	p.Help, err = store.Optional(h.Store.Help(c.Ctx(), a.ID))
	return p, err
}

// bar is empty for free practice, until an instructor comes to count it.
func (h *Handlers) bar(c *server.Context, a *attempt.Attempt) (templ.Component, error) {
	p, err := h.presenceOf(c, a)
	if errors.Is(err, store.ErrNotFound) {
		return templ.NopComponent, nil
	}
	return views.Bar(a.ID, p), err
}

func (h *Handlers) askForHelp(c *server.Context) error {
	a, err := h.ownWork(c)
	if err != nil {
		return err
	}
	var in HelpInput
	if err := c.Decode(&in); err != nil {
		return err
	}
	if utf8.RuneCountInString(in.Message) > classroom.MaxNote {
		return locale.Err(locale.Invalid, "classroom.long_note", "Limit", classroom.MaxNote)
	}
	return h.Store.AskForHelp(c.Ctx(), a.ID, strings.TrimSpace(in.Message), h.Teaching.Now())
}

func (h *Handlers) lowerHand(c *server.Context) error {
	a, err := h.ownWork(c)
	if err != nil {
		return err
	}
	return h.Store.EndHelp(c.Ctx(), a.ID)
}
