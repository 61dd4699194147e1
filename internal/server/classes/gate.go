package classes

import (
	"context"
	"time"

	"kindlab/internal/attempt"
	"kindlab/internal/classroom"
	"kindlab/internal/server/learn"
	"kindlab/internal/store"
)

// Gate answers the engine and the lab pages on behalf of classes.
type Gate struct {
	Store *store.Store
	Now   func() time.Time
}

type choiceKey struct{}

// choosing tells Admit, through the engine, which assignment a start is for.
func choosing(ctx context.Context, assignmentID int64) context.Context {
	return context.WithValue(ctx, choiceKey{}, assignmentID)
}

// Admit gives the terms on which a user starts a lab, or why they cannot.
func (g Gate) Admit(ctx context.Context, userID int64, labID string) (attempt.Rules, error) {
	tasks, err := g.Store.Tasks(ctx, userID)
	if err != nil {
		return attempt.Rules{}, err
	}
	chosen, _ := ctx.Value(choiceKey{}).(int64)
	return classroom.Admit(tasks, labID, chosen, g.Now())
}

// MayOpen says why a learner cannot read or resume an attempt of theirs, or is nil.
func (g Gate) MayOpen(ctx context.Context, a *attempt.Attempt) error {
	tasks, err := g.Store.Tasks(ctx, a.UserID)
	if err != nil {
		return err
	}
	return classroom.MayOpen(tasks, a, g.Now())
}

// Assigned tells the catalogue which assignment a start of each lab would be for.
func (g Gate) Assigned(ctx context.Context, userID int64) (map[string]learn.Assignment, error) {
	tasks, err := g.Store.Tasks(ctx, userID)
	assigned := map[string]learn.Assignment{}
	for _, t := range tasks {
		if task, refusal := classroom.Governing(tasks, t.Assignment.LabID, 0, g.Now()); task != nil {
			a := task.Assignment
			assigned[a.LabID] = learn.Assignment{
				AssignmentID: a.ID, Class: task.Class.Name, Exam: a.Exam(), Closed: refusal != nil, OpensAt: a.OpensAt, DueAt: task.Due(),
				RetakeAfter: task.Extension.RetakeAfter,
			}
		}
	}
	return assigned, err
}

// Join gives the lab pages what classes add to them.
func (h *Handlers) Join(hooks *learn.Hooks) {
	gate := Gate{h.Store, h.Now}
	hooks.MayOpen, hooks.Assigned, hooks.Bar = gate.MayOpen, gate.Assigned, h.bar
	hooks.BarChanged = func(string) (<-chan struct{}, func()) { return h.room.listen() }
	hooks.Entries = append(hooks.Entries, "classbar")
}
