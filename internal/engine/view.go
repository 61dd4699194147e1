package engine

import (
	"context"
	"slices"
	"time"

	"kindlab/internal/attempt"
	"kindlab/internal/locale"
)

// View is all that the learner may see of an attempt.
func (e *Engine) View(ctx context.Context, id, lang string) (*attempt.View, error) {
	// The run first: whatever its status implies is then already in the store.
	var live *status
	if r := e.run(id); r != nil {
		live = new(r.read())
	}
	p, err := e.store.Progress(ctx, id)
	if err != nil {
		return nil, err
	}
	revision, err := e.store.Revision(ctx, p.RevisionID)
	if err != nil {
		return nil, err
	}
	v := p.View(revision.Lab, lang)
	if shape, ok := e.config.Supply.ShapeFor(revision.Lab); ok {
		v.Simulated = !shape.Containers
	}
	if live == nil {
		return v, nil
	}
	v.Sandbox, v.Simulated, v.IdleStopAt = live.state, live.simulated, live.idleStopAt
	switch {
	case live.state == attempt.Queued:
		v.QueuePlace = live.wait.Place
	case live.state == attempt.Starting && live.wait.Stage != "":
		v.Stage = locale.T(lang, "stage."+string(live.wait.Stage), "Fetched", live.wait.Fetched/1e6, "Size", live.wait.Size/1e6)
	case live.unsaved:
		v.Notice = locale.T(lang, "engine.notice.unsaved")
	}
	return v, nil
}

// SandboxInfo describes a sandbox that is live, or waited for.
type SandboxInfo struct {
	AttemptID string
	UserID    int64
	LabID     string
	// ID is empty until the sandbox is ready.
	ID         string
	Driver     string
	State      attempt.SandboxState
	Exam       bool
	Frozen     bool
	Since      time.Time
	LastActive time.Time
}

// Sandboxes lists the live sandboxes and those waited for, oldest first.
func (e *Engine) Sandboxes() []SandboxInfo {
	var all []SandboxInfo
	for _, r := range e.runsWhere(func(r *run) bool { return !r.ending() }) {
		s := r.read()
		all = append(all, SandboxInfo{
			AttemptID: r.id, UserID: r.userID, LabID: r.lab.ID, ID: s.sandboxID, Driver: s.driver.Name,
			State: s.state, Exam: r.exam, Frozen: s.frozen, Since: r.started, LastActive: s.lastActive,
		})
	}
	slices.SortFunc(all, func(a, b SandboxInfo) int { return a.Since.Compare(b.Since) })
	return all
}
