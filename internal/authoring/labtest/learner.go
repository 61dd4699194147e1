package labtest

import (
	"context"
	"errors"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	"kindlab/internal/attempt"
	"kindlab/internal/check/verdict"
	"kindlab/internal/engine"
	"kindlab/internal/locale"
)

// What a play does as the learner, and how it waits.

// scriptGrace is how much longer than its step's timeout a script may run.
const scriptGrace = time.Minute

// start begins the attempt at the first step, or at one that is reached by replay.
func (p *play) start(ctx context.Context, step string) error {
	a, err := p.engine.Start(ctx, engine.StartRequest{UserID: p.author, Preview: &engine.PreviewOf{RevisionID: p.revision, Step: step, Params: p.params}})
	if err != nil {
		return err
	}
	p.attempt = a.ID
	if p.live, err = p.engine.Use(ctx, a.ID); err != nil {
		return p.explain(ctx, err)
	}
	return nil
}

func (p *play) stop() {
	if p.attempt == "" {
		return
	}
	if err := p.engine.Stop(context.Background(), p.attempt); err != nil {
		p.options.Log.Error("could not remove a sandbox", "err", err)
	}
}

// explain turns the end of a sandbox into what caused it.
func (p *play) explain(ctx context.Context, cause error) error {
	events, err := p.store.Events(ctx, p.attempt)
	if err != nil {
		return err
	}
	for _, e := range events {
		switch {
		case e.Kind == attempt.EventSetupFailed && e.Step == "":
			return &fault{reason: locale.M("labtest.fail.setup"), output: e.Detail}
		case e.Kind == attempt.EventSetupFailed:
			return &fault{reason: locale.M("labtest.fail.step_setup", "Step", e.Step), output: e.Detail}
		case e.Kind == attempt.EventStartFailed || e.Kind == attempt.EventLost:
			return &fault{reason: locale.M("labtest.fail.sandbox"), output: e.Detail}
		}
	}
	return cause
}

// await returns once the step's state fits, or ctx ends.
func (p *play) await(ctx context.Context, position int, fits func(attempt.StepState) bool) error {
	changed, cancel := p.engine.Subscribe(p.attempt)
	defer cancel()
	for {
		ended := p.live.Context().Err()
		a, err := p.store.Attempt(ctx, p.attempt)
		if err != nil || fits(a.Steps[position].State) {
			return err
		}
		if ended != nil {
			return p.explain(ctx, ended)
		}
		select {
		case <-changed:
		case <-p.live.Context().Done():
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func (p *play) awaitOpen(ctx context.Context, position int) error {
	err := p.await(ctx, position, func(s attempt.StepState) bool { return s != attempt.Locked })
	if err == nil && p.live.Context().Err() != nil {
		return p.explain(ctx, p.live.Context().Err())
	}
	return err
}

func (p *play) exec(ctx context.Context, position int, script string) (string, error) {
	limit := time.Duration(p.lab.Steps[position].Timeout)*time.Second + scriptGrace
	bounded, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	out, err := p.live.Shell.Exec(bounded, script)
	switch {
	case err == nil || ctx.Err() != nil:
	case bounded.Err() != nil:
		err = &fault{reason: locale.M("labtest.fail.hangs", "Seconds", limit.Seconds()), output: out.Text}
	case p.live.Context().Err() != nil:
		err = nil // The next step's setup failed meanwhile, which waiting for that step reports.
	}
	return out.Text, err
}

// solve runs a script, and waits for the step to pass with no further action, as a learner would.
func (p *play) solve(ctx context.Context, position int, script string) (string, error) {
	output, err := p.exec(ctx, position, script)
	if err != nil {
		return output, err
	}
	timeout := p.lab.Steps[position].Timeout
	bounded, cancel := context.WithTimeout(ctx, time.Duration(timeout)*time.Second)
	defer cancel()
	err = p.await(bounded, position, attempt.StepState.Done)
	if ctx.Err() != nil || !errors.Is(err, context.DeadlineExceeded) {
		return output, err
	}
	_, checks, err := p.verdicts(ctx, position)
	if err != nil {
		return output, err
	}
	checks = slices.DeleteFunc(checks, func(c Check) bool { return c.State == verdict.Pass })
	return output, &fault{reason: locale.M("labtest.fail.unpassed", "Seconds", timeout), checks: checks, output: output}
}

// settle waits for the cluster to be quiet, and gives the step's verdicts then.
func (p *play) settle(ctx context.Context, position int) (passed bool, checks []Check, err error) {
	// A cluster that never settles, as with a crashing Pod, gets as long as a solution would.
	bounded, cancel := context.WithTimeout(p.live.Context(), time.Duration(p.lab.Steps[position].Timeout)*time.Second)
	defer cancel()
	if err := awaitQuiet(bounded, p.live.Sandbox.Cluster(), time.Second); err != nil && bounded.Err() == nil {
		return false, nil, err
	}
	// With all its checks holding, the step waits for the learner's work to settle. Either it then passes, or a check fails.
	err = wait.PollUntilContextCancel(ctx, 200*time.Millisecond, true, func(ctx context.Context) (_ bool, err error) {
		checkErr := p.engine.CheckNow(ctx, p.attempt)
		if passed, checks, err = p.verdicts(ctx, position); err == nil && !passed && checkErr != nil {
			err = p.explain(ctx, checkErr)
		}
		return passed || bounded.Err() != nil || slices.ContainsFunc(checks, func(c Check) bool { return c.State != verdict.Pass }), err
	})
	return passed, checks, err
}

func (p *play) verdicts(ctx context.Context, position int) (passed bool, checks []Check, err error) {
	progress, err := p.store.Progress(ctx, p.attempt)
	if err != nil {
		return false, nil, err
	}
	step := p.lab.Steps[position]
	for _, c := range step.Checks {
		result, ok := progress.Latest[attempt.Key{Step: step.ID, Check: c.ID}]
		if !ok {
			result.State = verdict.Pending
		}
		checks = append(checks, Check{ID: c.ID, Says: c.Says, Result: result})
	}
	return progress.Steps[position].State.Done(), checks, nil
}
