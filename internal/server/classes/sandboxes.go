package classes

import (
	"context"
	"errors"
	"slices"

	"golang.org/x/sync/errgroup"

	"kindlab/internal/attempt"
	"kindlab/internal/classroom"
	"kindlab/internal/server"
	"kindlab/internal/store"
	views "kindlab/web/views/classes"
)

// SandboxList is every learner's sandbox: queued, running or asleep.
type SandboxList struct {
	Sandboxes []views.Sandbox `json:"sandboxes"`
}

// Stopped counts a class's sandboxes that were stopped, and the exams that were left to go on.
type Stopped struct {
	Stopped int `json:"stopped"`
	Exams   int `json:"exams"`
}

type heldSandbox struct {
	views.Sandbox
	attempt *attempt.Attempt
}

func (h *Handlers) heldSandboxes(ctx context.Context) ([]heldSandbox, error) {
	var all []views.Sandbox
	for _, s := range h.Engine.Sandboxes() {
		state := string(s.State)
		if s.Frozen {
			state = "frozen"
		}
		all = append(all, views.Sandbox{Attempt: s.AttemptID, Driver: s.Driver, State: state, Since: s.Since})
	}
	stored, err := h.Store.Sandboxes(ctx)
	for _, s := range stored {
		if !s.AsleepSince.IsZero() && !slices.ContainsFunc(all, func(v views.Sandbox) bool { return v.Attempt == s.AttemptID }) {
			all = append(all, views.Sandbox{Attempt: s.AttemptID, Driver: s.Driver, State: "asleep", Since: s.AsleepSince})
		}
	}
	var held []heldSandbox
	for _, s := range all {
		if a, failed := h.Store.Attempt(ctx, s.Attempt); failed == nil {
			held = append(held, heldSandbox{s, a})
		} else if !errors.Is(failed, store.ErrNotFound) { // Its learner has just been erased.
			return nil, failed
		}
	}
	return held, err
}

func (h *Handlers) sandboxes(c *server.Context) (SandboxList, error) {
	held, err := h.heldSandboxes(c.Ctx())
	list := SandboxList{[]views.Sandbox{}}
	for _, s := range held {
		u, err := h.Store.User(c.Ctx(), s.attempt.UserID)
		if err != nil {
			return list, err
		}
		s.User, s.Lab, s.Mode = personOf(u), s.attempt.LabID, s.attempt.Mode
		list.Sandboxes = append(list.Sandboxes, s.Sandbox)
	}
	return list, err
}

func (h *Handlers) stopSandbox(c *server.Context) error {
	return h.Engine.StopByStaff(c.Ctx(), c.Param("attempt"))
}

// stopClass spares exams, which cannot be resumed. An admin can stop those one by one.
func (h *Handlers) stopClass(c *server.Context) (n Stopped, err error) {
	class, err := h.class(c, classroom.Instructor)
	if err != nil {
		return n, err
	}
	assignments, err := h.Store.Assignments(c.Ctx(), class.ID)
	if err != nil {
		return n, err
	}
	held, err := h.heldSandboxes(c.Ctx())
	if err != nil {
		return n, err
	}
	// It is seen through even if the instructor closes the page.
	ctx := context.WithoutCancel(c.Ctx())
	var stops errgroup.Group
	stops.SetLimit(8)
	for _, s := range held {
		switch {
		case !slices.ContainsFunc(assignments, func(a classroom.Assignment) bool { return a.ID == s.attempt.AssignmentID }):
		case s.attempt.InExam():
			n.Exams++
		default:
			n.Stopped++
			stops.Go(func() error { return h.Engine.StopByStaff(ctx, s.Attempt) })
		}
	}
	return n, stops.Wait()
}

// warm asks for a sandbox for each student who may yet need one.
func (h *Handlers) warm(c *server.Context) error {
	s, err := h.assignment(c, classroom.Instructor)
	if err != nil {
		return err
	}
	runs, err := h.Store.Runs(c.Ctx(), s.Assignment.ID)
	if err != nil {
		return err
	}
	served := slices.DeleteFunc(runs, func(r classroom.Run) bool { return !r.Finished() && r.Sandbox != attempt.Ready })
	return h.Engine.Warm(c.Ctx(), s.Assignment.LabID, s.Class.Students-len(served))
}
