package labtest

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"time"

	"k8s.io/client-go/rest"

	"kindlab/internal/authoring/mutate"
	"kindlab/internal/check"
	"kindlab/internal/lab"
	"kindlab/internal/locale"
	"kindlab/internal/sandbox/audit"
	"kindlab/internal/store"
)

// testMutants fills in the result of one step's mutants.
func (p *play) testMutants(ctx context.Context, position int, r *Result) (err error) {
	// The lab ends at this step, so that passing it runs no later setup.
	cut := *p.source.Lab
	if cut.ID = fmt.Sprintf("%s/%d", cut.ID, position); cut.Order != lab.OrderAny {
		cut.Steps = cut.Steps[:position+1]
	}
	if p.revision, err = p.store.AddRevision(ctx, &cut, p.source.Source, store.Folder, 0); err != nil {
		return err
	}
	begun := time.Now()
	// Replay is the quick way to a step. But it is not the learner's, so a solution that depends on their shell needs the slow one.
	for _, replay := range []bool{true, false} {
		open := func(ctx context.Context) (mutate.Sandbox, error) { return p.openAt(ctx, position, replay) }
		r.Mutants, err = mutate.Run(ctx, mutate.Subject{Step: p.lab.Steps[position], Files: p.source.Source.Files(), Open: open})
		if _, isFault := errors.AsType[*fault](err); !isFault {
			break
		}
	}
	r.Status, r.Params, r.Duration = Passed, p.params, time.Since(begun)
	switch f, isFault := errors.AsType[*fault](err); {
	case isFault:
		r.Status, r.Reason, r.Checks, r.Output = Failed, &f.reason, f.checks, f.output
	case err != nil:
		return err
	case r.Mutants.Failed():
		r.Status, r.Reason = Failed, new(locale.M("labtest.fail.mutants"))
	case r.Mutants.Unsteady:
		r.Status, r.Reason = Skipped, new(locale.M("labtest.skip.unsteady"))
	}
	if r.Mutants != nil {
		restoreParams(r.Mutants, p.source.Steps[position], p.params)
	}
	p.report(r)
	return nil
}

// restoreParams writes the step's params in place of their values, in what an author may copy into lab.yaml.
func restoreParams(report *mutate.Report, step lab.Step, params map[string]string) {
	used := lab.Variables(step.Text + " " + step.Solution)
	for _, name := range slices.Sorted(maps.Keys(params)) {
		if !slices.Contains(used, name) || params[name] == "" {
			continue
		}
		value := regexp.MustCompile(`([ /"\[])` + regexp.QuoteMeta(params[name]) + `([ ,}"\]-]|$)`)
		for i := range report.Findings {
			f := &report.Findings[i]
			f.Check = value.ReplaceAllString(f.Check, "${1}$$"+name+"${2}")
			if !slices.Contains([]byte("0123456789"), params[name][0]) { // A number in a mutant's name is an index.
				f.Mutant = value.ReplaceAllString(f.Mutant, "${1}$$"+name+"${2}")
			}
		}
	}
}

// openStep is a play that stands at an open step.
type openStep struct {
	*play
	position int
	release  context.CancelFunc
}

func (p *play) openAt(ctx context.Context, position int, replay bool) (_ mutate.Sandbox, err error) {
	s := &openStep{play: &play{tester: p.tester, revision: p.revision, main: p.main, lab: p.lab, params: p.params}, position: position}
	ctx, s.release = context.WithCancel(ctx)
	if replay {
		err = s.start(ctx, p.lab.Steps[position].ID)
	} else {
		err = s.start(ctx, "")
		for i := 0; err == nil && i < position && p.lab.Order != lab.OrderAny; i++ {
			err = s.playThrough(ctx, i)
		}
	}
	if err == nil {
		err = s.awaitOpen(ctx, position)
	}
	if err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

func (s *openStep) Close() {
	s.stop()
	s.release()
}

func (s *openStep) Cluster() *rest.Config { return s.live.Sandbox.Cluster() }

func (s *openStep) Containers() bool { return s.live.Sandbox.Containers() }

func (s *openStep) Machine() check.Machine { return s.live.Machine() }

func (s *openStep) Solve(ctx context.Context) (requests []audit.Request, err error) {
	var cursor string
	read := func() error {
		requests = nil
		return s.live.Sandbox.Audit(ctx, cursor, false, func(batch audit.Batch) error {
			requests, cursor = append(requests, batch.Requests...), batch.Cursor
			return nil
		})
	}
	if err := read(); err != nil {
		return nil, err
	}
	if _, err := s.solve(ctx, s.position, s.lab.Steps[s.position].Solution); err != nil {
		return nil, err
	}
	err = read()
	return requests, err
}

// Passes gives up on a script that takes far longer than the solution: it waits for what the missing command would have done.
func (s *openStep) Passes(ctx context.Context, script string) (bool, error) {
	bounded, cancel := context.WithTimeout(ctx, 5*time.Second+2*s.main.tests[s.position].Duration)
	defer cancel()
	if _, err := s.live.Shell.Exec(bounded, script); err != nil && bounded.Err() == nil {
		return false, s.explain(ctx, err)
	}
	passed, _, err := s.settle(ctx, s.position)
	return passed, err
}

func (s *openStep) AwaitQuiet(ctx context.Context, quiet time.Duration) error {
	// A cluster that never settles must not hold up each of a hundred mutants for long.
	bounded, cancel := context.WithTimeout(ctx, 3*time.Second+10*quiet)
	defer cancel()
	if err := awaitQuiet(bounded, s.Cluster(), quiet); err != nil && bounded.Err() == nil {
		return err
	}
	return ctx.Err()
}
