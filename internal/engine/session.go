package engine

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"golang.org/x/time/rate"
	"k8s.io/apimachinery/pkg/util/wait"

	"kindlab/internal/attempt"
	"kindlab/internal/check"
	"kindlab/internal/lab"
	"kindlab/internal/sandbox"
	"kindlab/internal/sandbox/supply"
	"kindlab/internal/store"
)

// session grades a sandbox for as long as it is awake. A freeze ends the session, and a thaw begins another.
// Its loop runs on the run's goroutine.
type session struct {
	engine *Engine
	writer *writer
	store  *store.Store
	log    *slog.Logger
	id     string
	exam   bool
	lab    *lab.Lab

	lease   *supply.Lease
	clients *clients
	audit   *auditCopier
	poller  *poller
	home    *homeSaver
	probe   *apiProbe
	// redo is the position of the step that the learner must do again before any other is graded, or noRedo.
	redo int

	ctx    context.Context // The writer cancels it when the attempt freezes, stops or is rebuilt.
	cancel context.CancelFunc
	// actions carries the learner's actions that need the sandbox. They run between rounds of grading.
	actions chan func()
	// regrade asks for a round of grading.
	regrade chan struct{}

	// Only the loop uses the rest.

	// opening holds the objects as they were when the open steps opened.
	opening check.Snapshot
	// setUp holds the steps whose setup has run but whose opening is not yet committed.
	setUp map[int]bool
	// holdingSince has the steps whose checks all hold while the learner's work settles. recheck fires when it may have.
	holdingSince map[int]time.Time
	recheck      <-chan time.Time
	redone       bool
}

func (r *run) runSession(lease *supply.Lease) error {
	c, err := r.connect(lease)
	if err != nil {
		return err
	}
	defer c.close()
	s := &session{
		engine: r.engine, writer: r.writer, store: r.store, log: r.log, id: r.id, exam: r.exam, lab: r.lab,
		lease: lease, clients: c, actions: make(chan func()), regrade: make(chan struct{}, 1),
		setUp: map[int]bool{}, holdingSince: map[int]time.Time{},
	}
	s.ctx, s.cancel = context.WithCancel(r.ctx)
	defer s.cancel()
	s.audit, s.poller, s.home, s.probe = &auditCopier{session: s}, newPoller(s), newHomeSaver(s), newAPIProbe(s)
	if err := s.load(); err != nil {
		return err
	}
	if err := s.writer.open(s); err != nil {
		return err
	}

	var background sync.WaitGroup
	for _, work := range []func(){s.poller.loop, s.home.loop, s.probe.loop, s.watchHealth, s.serveCommands} {
		background.Go(work)
	}
	for _, companion := range r.engine.config.Companions {
		background.Go(func() { companion(s.ctx, s.live(s.ctx)) })
	}
	s.audit.follow()
	s.loop()
	r.redone = s.redone
	s.audit.stop()
	background.Wait()
	if !errors.Is(s.writer.read().stop.failure, sandbox.ErrGone) {
		s.saveLastWork()
	}
	return nil
}

// load reads where the attempt stands and starts the watches, before the learner is let in.
func (s *session) load() error {
	a, err := s.store.Attempt(s.ctx, s.id)
	if err != nil {
		return err
	}
	record, err := s.store.SandboxOf(s.ctx, s.id)
	if err != nil {
		return err
	}
	if s.opening, err = s.store.Opening(s.ctx, s.id); err != nil {
		return err
	}
	s.audit.cursor = record.AuditCursor
	if s.redo = stepPosition(s.lab, record.RedoStep); s.redo != noRedo {
		s.watch([]int{s.redo})
	} else {
		s.watch(a.In(attempt.Open))
	}
	return nil
}

// saveLastWork stores the files and requests that the learner made since the last save.
func (s *session) saveLastWork() {
	ctx, cancel := context.WithTimeout(context.Background(), 20*time.Second)
	defer cancel()
	s.home.save(ctx)
	if err := s.audit.drain(ctx); err != nil {
		s.log.Warn("could not copy the last requests", "err", err)
	}
}

func (s *session) loop() {
	// A cluster that never stops changing is graded at most ten times a second.
	pace := rate.NewLimiter(10, 30)
	tick := time.Tick(time.Second)
	due, retry := true, false
	for s.ctx.Err() == nil {
		if due && pace.Wait(s.ctx) == nil {
			begun := time.Now()
			err := s.grade(false)
			s.engine.metrics.rounds.Observe(time.Since(begun).Seconds())
			if retry = err != nil && s.ctx.Err() == nil; retry {
				s.log.Error("a round of grading failed, and will be tried again", "err", err)
			}
		}
		due = true
		select {
		case <-s.ctx.Done():
		case <-s.clients.grader.Changed():
		case <-s.regrade:
		case <-s.recheck:
		case action := <-s.actions:
			action()
			due = false
		case <-tick:
			s.checkIdle()
			due = retry
		}
	}
}

// checkIdle stops an idle sandbox, or freezes one that nobody is connected to. It runs between rounds of grading, so
// that it never interrupts a step's setup. An exam is neither stopped nor frozen.
func (s *session) checkIdle() {
	if s.exam {
		return
	}
	s.writer.stopIfIdle()
	if after := s.engine.config.FreezeAfter; after > 0 && s.lease.Sleeper() != nil && len(s.holdingSince) == 0 {
		s.writer.freezeIfUnused(after)
	}
}

// watchHealth ends the run if the sandbox is lost, and tells the learner of each resource cap that they hit.
func (s *session) watchHealth() {
	every := 2 * time.Second
	if s.lease.Driver().Name == "kind" {
		every = 10 * time.Second // Each check asks Docker, which is slow.
	}
	_ = wait.PollUntilContextCancel(s.ctx, every, false, func(ctx context.Context) (bool, error) {
		caps, err := s.lease.Health(ctx)
		if errors.Is(err, sandbox.ErrGone) && ctx.Err() == nil {
			s.writer.end(stopOrder{failure: err})
		}
		for _, hit := range caps {
			s.writer.record(attempt.EventCap, "", string(hit))
			s.writer.showNotice("cap." + string(hit))
		}
		return false, nil
	})
}
