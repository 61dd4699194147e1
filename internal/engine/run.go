package engine

import (
	"context"
	"log/slog"
	"slices"
	"sync"
	"time"

	"kindlab/internal/attempt"
	"kindlab/internal/lab"
	"kindlab/internal/locale"
	"kindlab/internal/sandbox"
	"kindlab/internal/sandbox/supply"
)

// run is one goroutine's charge of an attempt, from asking for a sandbox to letting go of it.
// Runs of one attempt never overlap, so only one writes its progress at a time.
type run struct {
	*Engine
	id      string
	userID  int64
	exam    bool
	lab     *lab.Lab // With its params filled in.
	log     *slog.Logger
	started time.Time

	life   context.Context
	cancel context.CancelCauseFunc // With an ending.
	done   chan struct{}
	wake   chan struct{}

	mu sync.Mutex // Guards all below. It may be taken under Engine.mu, never the other way round.
	status
	// changed is closed, and replaced, whenever session is set.
	changed  chan struct{}
	session  *session // nil unless awake.
	holds    int      // Callers of Use who are still there.
	lastHeld time.Time
	language string
}

// status is the part of a run that others may read.
type status struct {
	state      attempt.SandboxState
	wait       supply.Status
	driver     sandbox.Info
	sandboxID  string
	simulated  bool
	frozen     bool
	unsaved    bool // The database refused the last commit.
	lastActive time.Time
	idleStopAt time.Time
}

// reason is why a run begins, or builds its sandbox again.
type reason int

const (
	visit reason = iota
	reset
	recovery
	repair
)

// ending is the cause with which a run's context is cancelled.
type ending struct {
	how    fate
	notice string // A catalogue key, or "".
}

func (ending) Error() string { return "the sandbox is stopping" }

type fate int

const (
	remove fate = iota
	rest        // Sleep if it can, else remove.
	detach
)

// launch begins a run unless the attempt has one. The caller holds the learner's lock.
func (e *Engine) launch(a *attempt.Attempt, l *lab.Lab, why reason) error {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.closed {
		return errShuttingDown
	}
	var before []*run
	if old := e.runs[a.ID]; old != nil {
		if why == reset {
			old.cancel(ending{how: remove})
		}
		if !old.ending() {
			old.touch()
			return nil
		}
		before = append(before, old)
	}
	if why != recovery {
		before = append(before, e.makeRoom(a)...)
	}
	now := time.Now()
	r := &run{
		Engine: e, id: a.ID, userID: a.UserID, exam: a.Mode == attempt.Exam, lab: l.With(a.Params), started: now,
		log:  e.config.Log.With("attempt", a.ID, "lab", a.LabID),
		done: make(chan struct{}), wake: make(chan struct{}, 1), changed: make(chan struct{}), lastHeld: now,
		status: status{state: attempt.Starting, lastActive: now},
	}
	if shape, ok := e.config.Supply.ShapeFor(l); ok {
		r.driver, r.simulated = shape.Driver.Info(), !shape.Containers
	}
	if old := e.runs[a.ID]; old != nil {
		r.language = old.readLanguage()
	}
	r.life, r.cancel = context.WithCancelCause(context.Background())
	e.runs[a.ID] = r
	e.work.Go(func() {
		for _, old := range before {
			<-old.done
		}
		r.main(why)
		r.cancel(nil)
		e.mu.Lock()
		if e.runs[r.id] == r {
			delete(e.runs, r.id)
		}
		e.mu.Unlock()
		close(r.done)
		e.changes.Publish(r.id)
	})
	e.changes.Publish(a.ID)
	return nil
}

// makeRoom ends the learner's least recently used runs past their allowance. The caller holds e.mu.
func (e *Engine) makeRoom(a *attempt.Attempt) []*run {
	var others []*run
	for _, r := range e.runs {
		if r.userID == a.UserID && r.id != a.ID && !r.ending() {
			others = append(others, r)
		}
	}
	slices.SortFunc(others, func(x, y *run) int { return y.read().lastActive.Compare(x.read().lastActive) })
	keep := min(len(others), e.config.PerLearner-1)
	if a.Mode == attempt.Exam {
		keep = 0
	}
	for _, r := range others[keep:] {
		r.cancel(ending{how: rest, notice: "engine.notice.other_lab"})
	}
	return others[keep:]
}

func (r *run) ending() bool { return r.life.Err() != nil }

func (r *run) read() status {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.status
}

func (r *run) readLanguage() string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.language
}

// update changes the status, and tells subscribers if that made a difference.
func (r *run) update(change func(*status)) {
	r.mu.Lock()
	before := r.status
	change(&r.status)
	before.lastActive = r.lastActive
	differs := before != r.status
	r.mu.Unlock()
	if differs {
		r.changes.Publish(r.id)
	}
}

func (r *run) touch() {
	r.update(func(s *status) { s.lastActive, s.idleStopAt = time.Now(), time.Time{} })
}

// setState stores the sandbox's state, with a notice unless that is "", and then shows it.
// Like record, it works after the run is cancelled, and a database that refuses does not stop the run.
func (r *run) setState(state attempt.SandboxState, notice string) {
	var msg *locale.Msg
	if notice != "" {
		msg = &locale.Msg{Key: notice}
	}
	if err := r.store.SetSandboxState(context.Background(), r.id, state, msg); err != nil {
		r.log.Error("could not store the sandbox's state", "state", state, "err", err)
	}
	r.update(func(s *status) { s.state = state })
	r.changes.Publish(r.id)
}

// record adds to the timeline.
func (r *run) record(kind attempt.EventKind, step, detail string) {
	if err := r.store.AddEvent(context.Background(), r.id, attempt.Event{Kind: kind, Step: step, Detail: detail, At: time.Now()}); err != nil {
		r.log.Error("could not store an event", "event", kind, "err", err)
	}
}
