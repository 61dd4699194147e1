// Package engine runs attempts: it gives each a sandbox, grades it as it changes, and commits every verdict
// before anyone hears of it. It checks no ownership: callers do.
package engine

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"kindlab/internal/attempt"
	"kindlab/internal/hub"
	"kindlab/internal/lab"
	"kindlab/internal/sandbox/supply"
	"kindlab/internal/store"
)

// Config is what an Engine needs. A zero duration turns its behaviour off.
type Config struct {
	Store  *store.Store
	Supply *supply.Supply
	Log    *slog.Logger
	// Admit gives the terms on which a user may start a lab, or why they may not. Nil admits all to practice.
	Admit func(ctx context.Context, userID int64, labID string) (attempt.Rules, error)
	// Companions each run while a sandbox is awake, and return when their context ends.
	Companions []func(ctx context.Context, live *Live)
	// PerLearner is how many live sandboxes one learner may have; at least 1.
	PerLearner int
	// FreezeAfter is how long a sandbox runs with nobody connected to it.
	FreezeAfter time.Duration
	// IdleAfter is how long a learner may do nothing before their sandbox is put to sleep or, if it cannot sleep, destroyed.
	IdleAfter time.Duration
	// SleepFor is how long a sleeping sandbox is kept. After that the attempt is rebuilt by replay.
	SleepFor time.Duration
}

// Engine is safe for concurrent use.
type Engine struct {
	config  Config
	store   *store.Store
	changes hub.Hub
	metrics metrics
	// users orders the starts and stops of each learner. It maps a user's id to a *sync.Mutex.
	users sync.Map
	work  sync.WaitGroup
	quit  chan struct{}

	mu     sync.Mutex // Guards runs and closed.
	runs   map[string]*run
	closed bool
}

// New makes an Engine. A server calls Recover next.
func New(config Config) *Engine {
	config.PerLearner = max(1, config.PerLearner)
	if config.Admit == nil {
		config.Admit = func(context.Context, int64, string) (attempt.Rules, error) { return attempt.Rules{}, nil }
	}
	return &Engine{config: config, store: config.Store, metrics: newMetrics(), runs: map[string]*run{}, quit: make(chan struct{})}
}

// CanRun is whether some driver meets the lab's needs.
func (e *Engine) CanRun(l *lab.Lab) bool {
	_, ok := e.config.Supply.ShapeFor(l)
	return ok
}

// Warm makes n sandboxes ready for a class that is about to start a lab.
func (e *Engine) Warm(ctx context.Context, labID string, n int) error {
	revision, err := e.store.PublishedRevision(ctx, labID)
	if err != nil {
		return err
	}
	shape, ok := e.config.Supply.ShapeFor(revision.Lab)
	if !ok {
		return errNeedsContainers
	}
	e.config.Supply.Warm(shape, n)
	return nil
}

// Subscribe returns a channel that receives whenever an attempt's View may have changed. The id hub.All is every attempt.
func (e *Engine) Subscribe(id string) (changed <-chan struct{}, cancel func()) {
	return e.changes.Subscribe(id)
}

// Close ends every run. With destroy it leaves no sandbox; without, they stay for the next server to reattach.
func (e *Engine) Close(destroy bool) {
	how := ending{how: detach}
	if destroy {
		how = ending{how: remove, notice: "engine.notice.shutdown"}
	}
	e.mu.Lock()
	if !e.closed {
		close(e.quit)
	}
	e.closed = true
	for _, r := range e.runs {
		r.cancel(how)
	}
	e.mu.Unlock()
	e.work.Wait()
	if destroy {
		e.removeSleepers(time.Now())
	}
}

func (e *Engine) lockUser(id int64) (unlock func()) {
	value, _ := e.users.LoadOrStore(id, &sync.Mutex{})
	mu := value.(*sync.Mutex)
	mu.Lock()
	return mu.Unlock
}

// run is the attempt's present run, or nil.
func (e *Engine) run(id string) *run {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.runs[id]
}

// runsWhere lists the runs that fit.
func (e *Engine) runsWhere(fits func(*run) bool) []*run {
	e.mu.Lock()
	defer e.mu.Unlock()
	var found []*run
	for _, r := range e.runs {
		if fits(r) {
			found = append(found, r)
		}
	}
	return found
}
