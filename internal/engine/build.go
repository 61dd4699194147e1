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

var rebuildNotices = map[startReason]string{
	forVisit: "engine.notice.rebuilt", forReset: "engine.notice.reset", forRepair: "engine.notice.repaired",
}

// build gets a new sandbox and brings it to where the attempt stands.
func (r *run) build(a *attempt.Attempt, reason startReason) (*supply.Lease, error) {
	shape, ok := r.engine.config.Supply.ShapeFor(r.lab)
	if !ok {
		return nil, errNeedsContainers
	}
	lease, err := r.engine.config.Supply.Acquire(r.ctx, shape, r.writer.showWait)
	if err != nil {
		return nil, err
	}
	if err := r.prepare(r.ctx, lease, a, reason); err != nil {
		r.destroy(lease)
		return nil, err
	}
	return lease, nil
}

func (r *run) prepare(ctx context.Context, lease *supply.Lease, a *attempt.Attempt, reason startReason) error {
	c, err := r.connect(lease)
	if err != nil {
		return err
	}
	defer c.close()
	r.writer.showWait(supply.At(stageSetup))
	if err := r.putFiles(ctx, c, a); err != nil {
		return err
	}
	if err := c.setup(ctx, "", r.lab.Setup); err != nil {
		return err
	}
	// In a lab of independent tasks every setup has run before any task is begun.
	var replayed, current []lab.Step
	for i, step := range r.lab.Steps {
		if a.Steps[i].State.Done() {
			replayed = append(replayed, step)
		}
		if a.AnyOrder(r.lab) {
			err = c.setup(ctx, step.ID, step.Setup)
		}
		if err != nil {
			return err
		}
		if a.Steps[i].State == attempt.Open || slices.Contains(a.Due(r.lab), i) {
			current = append(current, step)
		}
	}
	for _, step := range replayed {
		r.writer.showWait(supply.At(stageReplay))
		if !a.AnyOrder(r.lab) {
			if err := c.setup(ctx, step.ID, step.Setup); err != nil {
				return err
			}
		}
		if err := c.replay(ctx, step, time.Duration(step.Timeout)*time.Second); errors.Is(err, errReplay) {
			// The start goes on: later steps may not need this one's work, and a learner cannot mend a lab's solution.
			r.log.Warn("a solution did not rebuild its step", "step", step.ID, "err", err)
			r.writer.record(attempt.EventReplayFailed, step.ID, err.Error())
		} else if err != nil {
			return err
		}
	}
	// The learner's files overwrite those that the open step's setup writes. After a reset or a repair it is the other way round.
	finishing := []func() error{
		func() error {
			if a.AnyOrder(r.lab) || len(current) == 0 {
				return nil
			}
			return c.setup(ctx, current[0].ID, current[0].Setup)
		},
		func() error { return r.restoreHome(ctx, c) },
	}
	if reason != forVisit {
		slices.Reverse(finishing)
	}
	for _, do := range finishing {
		if err := do(); err != nil {
			return err
		}
	}
	return r.handOver(ctx, lease, c, a, reason, current)
}

// handOver records the prepared sandbox, and opens the steps that were waiting for it.
func (r *run) handOver(ctx context.Context, lease *supply.Lease, c *clients, a *attempt.Attempt, reason startReason, current []lab.Step) error {
	opening, err := c.grader.Snapshot(ctx, checksOf(current...))
	if err != nil {
		return err
	}
	events, err := r.store.Events(ctx, r.id)
	if err != nil {
		return err
	}
	change := &store.Change{Opened: a.Due(r.lab), Opening: &opening, Events: []attempt.Event{{Kind: attempt.EventReady}}}
	if slices.ContainsFunc(events, func(e attempt.Event) bool { return e.Kind == attempt.EventReady }) {
		change.Events[0].Kind = attempt.EventRebuilt
		r.writer.showNotice(rebuildNotices[reason])
	}
	return r.writer.commitSandbox(ctx, store.Sandbox{AttemptID: r.id, ID: lease.ID(), Driver: lease.Driver().Name}, change)
}

func (r *run) putFiles(ctx context.Context, c *clients, a *attempt.Attempt) error {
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
	if err := c.runner.PutFiles(ctx, files); err != nil {
		return fmt.Errorf("copy the lab's files: %w", err)
	}
	return nil
}

func (r *run) restoreHome(ctx context.Context, c *clients) error {
	archive, err := r.store.Home(ctx, r.id)
	if errors.Is(err, store.ErrNotFound) {
		return nil
	} else if err != nil {
		return err
	}
	if err := c.runner.RestoreHome(ctx, archive); err != nil {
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
