package engine

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"kindlab/internal/agent"
	"kindlab/internal/attempt"
	"kindlab/internal/check"
	"kindlab/internal/check/verdict"
	"kindlab/internal/lab"
	"kindlab/internal/locale"
	"kindlab/internal/sandbox/supply"
)

// scriptTimeout bounds a setup or a replayed solution.
const scriptTimeout = 5 * time.Minute

var (
	errSetup  = errors.New("the lab's setup failed")
	errReplay = errors.New("the solution did not bring its checks to pass")
)

// tools are a run's connections to its sandbox.
type tools struct {
	*run
	lease  *supply.Lease
	shell  *agent.Shell
	runner *agent.Runner
	grader *check.Grader
}

func (r *run) newTools(lease *supply.Lease) (*tools, error) {
	t := &tools{run: r, lease: lease, shell: agent.NewShell(lease.DialShell), runner: agent.NewRunner(lease.DialRunner)}
	var err error
	t.grader, err = check.New(lease.Cluster(), machine{t.runner})
	return t, err
}

func (t *tools) close() {
	t.grader.Close()
	_ = t.shell.Close() // Neither holds anything but connections.
	_ = t.runner.Close()
}

// machine runs checks with the grader's identity.
type machine struct{ *agent.Runner }

func (m machine) Script(ctx context.Context, script string) (int, string, error) {
	out, err := m.Run(ctx, agent.AsGrader, script)
	return out.Code, out.Text, err
}

func (t *tools) script(ctx context.Context, as agent.Identity, script string) (agent.Output, error) {
	if strings.TrimSpace(script) == "" {
		return agent.Output{}, nil
	}
	ctx, cancel := context.WithTimeout(ctx, scriptTimeout)
	defer cancel()
	return t.runner.Run(ctx, as, script)
}

// setup runs the lab's setup or a step's. A failure is an errSetup, and its output goes on the timeline for staff.
func (t *tools) setup(ctx context.Context, step, script string) error {
	out, err := t.script(ctx, agent.AsSetup, script)
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	if err == nil && out.Code == 0 {
		return nil
	}
	if err == nil {
		err = fmt.Errorf("exit status %d", out.Code)
	}
	t.record(attempt.EventSetupFailed, step, strings.TrimSpace(out.Text+"\n"+err.Error()))
	return fmt.Errorf("%w: %w", errSetup, err)
}

// replay runs a step's solution, under an identity that earns nothing, and waits for its state checks.
func (t *tools) replay(ctx context.Context, step lab.Step, patience time.Duration) error {
	if step.Solution == "" {
		return nil
	}
	checks := slices.DeleteFunc(slices.Clone(step.Checks), func(c lab.Check) bool { return c.Request != nil || c.Ask != nil || c.Seen })
	opening, err := t.grader.Snapshot(ctx, checks)
	if err != nil {
		return err
	}
	out, err := t.script(ctx, agent.AsReplay, step.Solution)
	if err != nil {
		return err
	}
	defer t.grader.Forget()
	timeout := time.After(patience)
	for _, c := range checks {
		for {
			result := t.grader.Evaluate(ctx, c, check.Evidence{Opening: opening})
			if result.State == verdict.Pass {
				break
			}
			select {
			case <-t.grader.Changed():
			case <-time.After(pollEvery):
			case <-ctx.Done():
				return context.Cause(ctx)
			case <-timeout:
				return fmt.Errorf("%w: %s: %s\n%s", errReplay, c.ID, result.Observed.In(locale.English), out.Text)
			}
		}
	}
	return nil
}
