package classes

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"kindlab/internal/account"
	"kindlab/internal/agent"
	"kindlab/internal/agent/recording"
	"kindlab/internal/agent/terminal"
	"kindlab/internal/attempt"
	"kindlab/internal/classroom"
	"kindlab/internal/lab"
	"kindlab/internal/server"
	"kindlab/internal/store"
)

// Tabs are an attempt's terminal tabs.
type Tabs struct {
	Recorded []string `json:"recorded"`
	// Live is empty unless the sandbox is awake.
	Live []string `json:"live"`
	// Capped says that the recording stopped at its size limit.
	Capped bool `json:"capped"`
}

// review lets an admin read any attempt's timeline, since a setup can fail outside any class. A terminal is seen
// only through a class, where the learner is told of it.
func (h *Handlers) review(c *server.Context) (classroom.Review, error) {
	find := h.supervised
	if c.User.Role == account.Admin {
		find = func(c *server.Context) (*attempt.Attempt, error) { return h.Store.Attempt(c.Ctx(), c.Param("attempt")) }
	}
	a, err := find(c)
	if err != nil {
		return classroom.Review{}, err
	}
	return h.reviewOf(c, a)
}

func (h *Handlers) labOf(c *server.Context, a *attempt.Attempt) (*lab.Lab, error) {
	revision, err := h.Store.Revision(c.Ctx(), a.RevisionID)
	if err != nil {
		return nil, err
	}
	return revision.Lab.In(c.Lang).With(a.Params), nil
}

func (h *Handlers) reviewOf(c *server.Context, a *attempt.Attempt) (r classroom.Review, err error) {
	ctx, history := c.Ctx(), classroom.History{Attempt: a}
	if history.Verdicts, err = h.Store.Verdicts(ctx, a.ID); err != nil {
		return r, err
	}
	if history.Answers, err = h.Store.Answers(ctx, a.ID); err != nil {
		return r, err
	}
	if history.Events, err = h.Store.Events(ctx, a.ID); err != nil {
		return r, err
	}
	if history.Requests, r.RequestsLost, err = h.Store.Requests(ctx, a.ID, 0); err != nil {
		return r, err
	}
	if r.Help, err = optional(h.Store.Help(ctx, a.ID)); err != nil {
		return r, err
	}
	u, err := h.Store.User(ctx, a.UserID)
	if err != nil {
		return r, err
	}
	l, err := h.labOf(c, a)
	if err != nil {
		return r, err
	}
	r.Work, r.Student, r.Title, r.Mode = classroom.WorkOf(a), personOf(u), l.Title, a.Mode
	r.Steps, r.Timeline = history.Steps(l, c.Lang), history.Timeline(l, c.Lang)
	return r, nil
}

func personOf(u account.User) classroom.Person {
	return classroom.Person{ID: u.ID, Username: u.Username, Name: u.Name}
}

func (h *Handlers) tabs(c *server.Context) (Tabs, error) {
	a, err := h.supervised(c)
	if err != nil {
		return Tabs{}, err
	}
	recorded, err := h.Store.RecordedTabs(c.Ctx(), a.ID)
	tabs, size := Tabs{Recorded: []string{}, Live: []string{}}, 0
	for _, tab := range recorded {
		tabs.Recorded, size = append(tabs.Recorded, tab.Name), size+tab.Size
	}
	tabs.Capped = size >= recording.MaxBytes
	// A sandbox that is asleep, or whose agent does not answer, has no live tabs.
	ctx, cancel := context.WithTimeout(c.Ctx(), 5*time.Second)
	defer cancel()
	if sandbox, asleep := h.Engine.Peek(ctx, a.ID); asleep == nil {
		names, _ := sandbox.Shell.Tabs(ctx)
		tabs.Live = orEmpty(names)
	}
	return tabs, err
}

func (h *Handlers) cast(c *server.Context) error {
	a, err := h.supervised(c)
	if err != nil {
		return err
	}
	data, err := h.castOf(c, a, cmp.Or(c.QueryParam("tab"), agent.DefaultTab))
	if err != nil {
		return err
	}
	return c.Download(a.LabID+"-"+a.ID+".cast", "application/x-asciicast", data)
}

// castOf marks where each step was passed.
func (h *Handlers) castOf(c *server.Context, a *attempt.Attempt, tab string) ([]byte, error) {
	frames, err := h.Store.Recording(c.Ctx(), a.ID, tab)
	if err == nil && len(frames) == 0 {
		err = store.ErrNotFound
	}
	if err != nil {
		return nil, err
	}
	l, err := h.labOf(c, a)
	if err != nil {
		return nil, err
	}
	verdicts, err := h.Store.Verdicts(c.Ctx(), a.ID)
	var markers []recording.Frame
	for i, step := range a.Steps {
		if !step.State.Done() {
			continue
		}
		at := step.ClosedAt
		// An exam's steps all close at its end. Each was done when its checks last changed.
		for _, v := range verdicts {
			if a.Mode == attempt.Exam && v.Step == step.ID {
				at = v.At
			}
		}
		markers = append(markers, recording.Frame{At: at.UnixMilli(), Kind: recording.Marker, Data: fmt.Sprintf("%d. %s", i+1, l.Steps[i].Title)})
	}
	return recording.Cast(l.Title, frames, markers), err
}

// watch shows the learner's terminal, read-only, and shows the learner who is watching for as long as it does.
func (h *Handlers) watch(c *server.Context) error {
	a, err := h.supervised(c)
	if err == nil {
		err = c.CheckSocket()
	}
	if err != nil {
		return err
	}
	ctx, release := c.Hold()
	defer release()
	sandbox, err := h.Engine.Peek(ctx, a.ID)
	if err != nil {
		return err
	}
	defer h.room.watch(a.ID, c.User.Display())()
	ws, err := c.Upgrade()
	if err != nil {
		return err
	}
	changed, stop := h.room.listen()
	defer stop()
	watching, end := context.WithCancel(sandbox.Context())
	defer end()
	options := terminal.Options{Tab: c.QueryParam("tab"), ReadOnly: true}
	_, _ = fmt.Sscan(c.QueryParam("from"), &options.From) // Without it, the scrollback is sent from its start.
	ended := make(chan error, 1)
	go func() { ended <- terminal.Serve(watching, ws, sandbox.Shell, options) }()
	for {
		select {
		case <-ended:
			return nil // The socket has told the browser why.
		case <-changed:
			if _, err := h.supervised(c); err != nil {
				end()
			}
		}
	}
}

func (h *Handlers) answerHelp(c *server.Context) error {
	a, err := h.supervised(c)
	if err != nil {
		return err
	}
	return h.Store.EndHelp(c.Ctx(), a.ID)
}
