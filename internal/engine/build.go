package engine

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"kindlab/internal/agent"
	"kindlab/internal/attempt"
	"kindlab/internal/check/verdict"
	"kindlab/internal/lab"
	"kindlab/internal/sandbox"
	"kindlab/internal/sandbox/supply"
	"kindlab/internal/store"
)

// The stages of a start that come after the driver's.
const (
	stageSetup  sandbox.Stage = "setup"
	stageReplay sandbox.Stage = "replay"
)

// build gets a new sandbox and brings it to where the attempt stands.
func (r *run) build(ctx context.Context, a *attempt.Attempt, why reason) (*supply.Lease, error) {
	shape, ok := r.config.Supply.ShapeFor(r.lab)
	if !ok {
		return nil, errNeedsContainers
	}
	lease, err := r.config.Supply.Acquire(ctx, shape, r.waiting)
	if err != nil {
		return nil, err
	}
	if err := r.prepare(ctx, lease, a, why); err != nil {
		r.destroy(lease)
		return nil, err
	}
	return lease, nil
}

func (r *run) prepare(ctx context.Context, lease *supply.Lease, a *attempt.Attempt, why reason) error {
	t, err := r.newTools(lease)
	if err != nil {
		return err
	}
	defer t.close()
	r.waiting(supply.At(stageSetup))
	if err := r.putFiles(ctx, t, a); err != nil {
		return err
	}
	if err := t.setup(ctx, "", r.lab.Setup); err != nil {
		return err
	}
	// In a lab of independent tasks every setup has run before any task is begun.
	var replayed, current []lab.Step
	for i, step := range r.lab.Steps {
		if a.Steps[i].State.Done() {
			replayed = append(replayed, step)
		}
		if a.AnyOrder(r.lab) {
			err = t.setup(ctx, step.ID, step.Setup)
		}
		if err != nil {
			return err
		}
		if a.Steps[i].State == attempt.Open || slices.Contains(a.Due(r.lab), i) {
			current = append(current, step)
		}
	}
	for _, step := range replayed {
		r.waiting(supply.At(stageReplay))
		if !a.AnyOrder(r.lab) {
			if err := t.setup(ctx, step.ID, step.Setup); err != nil {
				return err
			}
		}
		if err := t.replay(ctx, step, time.Duration(step.Timeout)*time.Second); errors.Is(err, errReplay) {
			// What remains may not need this step's work, and a learner cannot mend a lab's solution.
			r.log.Warn("a solution did not rebuild its step", "step", step.ID, "err", err)
			r.record(attempt.EventReplayFailed, step.ID, err.Error())
		} else if err != nil {
			return err
		}
	}
	// The learner's files win over those that setups write, unless they asked for the step's own back.
	finishing := []func() error{
		func() error {
			if a.AnyOrder(r.lab) || len(current) == 0 {
				return nil
			}
			return t.setup(ctx, current[0].ID, current[0].Setup)
		},
		func() error { return r.restoreHome(ctx, t) },
	}
	if why != visit {
		slices.Reverse(finishing)
	}
	for _, do := range finishing {
		if err := do(); err != nil {
			return err
		}
	}
	return r.handOver(ctx, t, a, why, current)
}

// handOver records the prepared sandbox, and opens the steps that were waiting for it.
func (r *run) handOver(ctx context.Context, t *tools, a *attempt.Attempt, why reason, current []lab.Step) error {
	opening, err := t.grader.Snapshot(ctx, checksOf(current...))
	if err != nil {
		return err
	}
	events, err := r.store.Events(ctx, r.id)
	if err != nil {
		return err
	}
	change := &store.Change{At: time.Now(), Opened: a.Due(r.lab), Opening: &opening, Events: []attempt.Event{{Kind: attempt.EventReady}}}
	if slices.ContainsFunc(events, func(e attempt.Event) bool { return e.Kind == attempt.EventReady }) {
		change.Events[0].Kind = attempt.EventRebuilt
		r.setState(attempt.Starting, map[reason]string{visit: "engine.notice.rebuilt", reset: "engine.notice.reset", repair: "engine.notice.repaired"}[why])
	}
	if r.exam {
		change.Deadline = a.DeadlineFrom(change.At)
	}
	if err := r.store.AddSandbox(ctx, store.Sandbox{AttemptID: r.id, ID: t.lease.ID(), Driver: t.lease.Driver().Name}); err != nil {
		return err
	}
	return r.store.Commit(ctx, r.id, change)
}

func (r *run) putFiles(ctx context.Context, t *tools, a *attempt.Attempt) error {
	src, err := r.store.RevisionSource(ctx, a.RevisionID)
	if err != nil {
		return err
	}
	files := map[string]agent.File{}
	for path, file := range src.Files() {
		files[path] = agent.File{Data: file.Data, Executable: file.Executable}
	}
	if len(files) == 0 {
		return nil
	}
	if err := t.runner.PutFiles(ctx, files); err != nil {
		return fmt.Errorf("copy the lab's files: %w", err)
	}
	return nil
}

func (r *run) restoreHome(ctx context.Context, t *tools) error {
	archive, err := r.store.Home(ctx, r.id)
	if errors.Is(err, store.ErrNotFound) {
		return nil
	} else if err != nil {
		return err
	}
	if err := t.runner.RestoreHome(ctx, archive); err != nil {
		return fmt.Errorf("restore the learner's files: %w", err)
	}
	return nil
}

func checksOf(steps ...lab.Step) []lab.Check {
	var checks []lab.Check
	for _, step := range steps {
		checks = append(checks, step.Checks...)
	}
	return checks
}

func allPass(results []verdict.Result) bool {
	return !slices.ContainsFunc(results, func(r verdict.Result) bool { return r.State != verdict.Pass })
}
