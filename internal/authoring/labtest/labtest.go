// Package labtest proves that a lab grades fairly, by playing it through the real engine on real sandboxes.
package labtest

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math"
	"os"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"kindlab/internal/account"
	"kindlab/internal/authoring/mutate"
	"kindlab/internal/engine"
	"kindlab/internal/lab"
	"kindlab/internal/sandbox/supply"
	"kindlab/internal/store"
)

// Lab is a lab that has passed lint.
type Lab struct {
	*lab.Lab
	Source lab.Source
}

// Options choose what is tested.
type Options struct {
	// Quick leaves out alternatives and mistakes.
	Quick bool
	// Mutate adds each step's mutants.
	Mutate bool
	// Shard, if set, leaves out the alternatives, mistakes and mutants of the other shards.
	Shard Shard
	// Step, if set, tests that step alone.
	Step string
	// Seed decides the params of every run.
	Seed uint64
	// Parallel is how many sandboxes are used at once; at least 1.
	Parallel int
	// Budget, if set, is how long after the start alternatives, mistakes and mutants are still begun. Solutions always run.
	Budget time.Duration
	// Progress, if set, is called with each result as it comes, one call at a time.
	Progress func(r Result, done, total int)
	Log      *slog.Logger
}

// Run tests labs on sandboxes from a supply, with a temporary database of its own. The results are in the labs' order.
// The error is for a test that could not be made; a lab's faults are in the results.
func Run(ctx context.Context, sandboxes *supply.Supply, labs []Lab, options Options) ([]Result, error) {
	dir, err := os.MkdirTemp("", "kindlab-test-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	db, err := store.Open(ctx, dir)
	if err != nil {
		return nil, err
	}
	defer db.Close()
	author, err := db.AddUser(ctx, account.User{Username: "author", Role: account.Instructor, CreatedAt: time.Now()}, "")
	if err != nil {
		return nil, err
	}
	if options.Log == nil {
		options.Log = slog.New(slog.DiscardHandler)
	}
	t := &tester{options: options, store: db, author: author.ID, begun: time.Now()}
	t.engine = engine.New(engine.Config{Store: db, Supply: sandboxes, Log: options.Log, PerLearner: math.MaxInt})
	defer t.engine.Close(true)

	var solutions, variants []*play
	for _, l := range labs {
		revision, err := db.AddRevision(ctx, l.Lab, l.Source, store.Folder, 0)
		if err != nil {
			return nil, err
		}
		main, others := t.plan(l, revision)
		solutions, variants = append(solutions, main...), append(variants, others...)
	}
	if len(t.results) == 0 && options.Step != "" {
		return nil, fmt.Errorf("no lab has a step with checks called %q", options.Step)
	}
	// Solutions first: what follows a step that cannot be passed is not worth a sandbox.
	for _, plays := range [][]*play{solutions, variants} {
		var group errgroup.Group
		group.SetLimit(max(1, options.Parallel))
		for _, p := range plays {
			group.Go(func() error { return p.run(ctx) })
		}
		if err := errors.Join(group.Wait(), ctx.Err()); err != nil {
			return nil, err
		}
	}
	all := make([]Result, len(t.results))
	for i, r := range t.results {
		all[i] = *r
	}
	return all, nil
}

type tester struct {
	options Options
	store   *store.Store
	engine  *engine.Engine
	author  int64
	begun   time.Time

	results []*Result
	mu      sync.Mutex // Orders calls of Progress.
	done    int
}

func (t *tester) report(r *Result) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.done++; t.options.Progress != nil {
		t.options.Progress(*r, t.done, len(t.results))
	}
}

// plan gives the run through a lab's solutions, one run for each alternative and mistake, and one for each step's mutants.
func (t *tester) plan(l Lab, revision int64) (solutions, variants []*play) {
	expect := func(step string, kind Case, number int) *Result {
		t.results = append(t.results, &Result{Lab: l.ID, Step: step, Case: kind, Number: number})
		return t.results[len(t.results)-1]
	}
	main := &play{tester: t, source: l, revision: revision, tests: map[int]*Result{}}
	var mutants []*play
	position := 0
	for i, step := range l.Steps {
		tested := len(step.Checks) > 0 && (t.options.Step == "" || t.options.Step == step.ID)
		if tested {
			main.tests[i] = expect(step.ID, Solution, 0)
		}
		add := func(kind Case, count int) {
			for n := 1; n <= count; n, position = n+1, position+1 {
				if tested && !t.options.Quick && t.options.Shard.has(position) {
					variants = append(variants, &play{tester: t, source: l, revision: revision, main: main, tests: map[int]*Result{i: expect(step.ID, kind, n)}})
				}
			}
		}
		add(Alternative, len(step.Alternatives))
		add(Mistake, len(step.Mistakes))
		if tested && t.options.Mutate && t.options.Shard.has(i) && mutate.Acts(step.Solution) {
			// They take the longest, so they begin first.
			mutants = append(mutants, &play{tester: t, source: l, main: main, tests: map[int]*Result{i: expect(step.ID, Mutants, 0)}})
		}
	}
	if len(main.tests) == 0 && t.options.Step == "" {
		main.tests[-1] = expect("", Start, 0)
	}
	if len(main.tests) == 0 {
		return nil, nil
	}
	return []*play{main}, append(mutants, variants...)
}
