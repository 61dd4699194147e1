package engine

import (
	"context"
	"errors"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"kindlab/internal/attempt"
	"kindlab/internal/check"
	"kindlab/internal/sandbox"
	"kindlab/internal/sandbox/supply"
)

// session is a stretch of time in which a sandbox is awake and graded. Its loop is the only writer of
// progress; everything else hands it a call or a nudge.
type session struct {
	*tools
	ctx context.Context
	end context.CancelCauseFunc
	// admitted ends with ctx, or sooner by lockOut, and takes the learner's terminals with it.
	admitted context.Context
	lockOut  context.CancelFunc
	calls    chan func()
	// nudge asks for a round of grading.
	nudge chan struct{}

	audit  auditCopier
	poller poller
	home   homeSaver

	// The loop's own.
	opening  check.Snapshot
	deadline time.Time
	// setUp holds the steps whose setup has run but whose opening is not yet committed.
	setUp map[int]bool
}

var errFreeze = errors.New("nobody is connected")

// attend grades a sandbox until the run ends, and freezes it whenever nobody is there.
func (r *run) attend(ctx context.Context, lease *supply.Lease) error {
	r.touch() // Time in the queue is not idleness.
	r.update(func(s *status) {
		s.driver, s.sandboxID, s.simulated, s.wait = lease.Driver(), lease.ID(), !lease.Containers(), supply.Status{}
	})
	for {
		if err := r.awake(ctx, lease); !errors.Is(err, errFreeze) {
			return err
		}
		if err := r.frozenUntilWanted(ctx, lease.Sleeper()); err != nil {
			return err
		}
	}
}

func (r *run) awake(ctx context.Context, lease *supply.Lease) error {
	t, err := r.newTools(lease)
	if err != nil {
		return err
	}
	defer t.close()
	s := &session{tools: t, calls: make(chan func()), nudge: make(chan struct{}, 1), setUp: map[int]bool{}}
	s.audit, s.poller, s.home = auditCopier{session: s}, newPoller(s), newHomeSaver(s)
	s.ctx, s.end = context.WithCancelCause(ctx)
	defer s.end(nil)
	s.admitted, s.lockOut = context.WithCancel(s.ctx)
	if err := s.takeUp(); err != nil {
		return err
	}

	var helpers sync.WaitGroup
	for _, helper := range []func(){s.poller.loop, s.home.loop, s.watchHealth, s.serveCommands} {
		helpers.Go(helper)
	}
	for _, companion := range r.config.Companions {
		helpers.Go(func() { companion(s.ctx, s.live(s.ctx)) })
	}
	s.audit.follow()
	r.setSession(s)
	if r.read().state != attempt.Ready {
		r.setState(attempt.Ready, "")
	}

	s.loop()

	r.setSession(nil)
	cause := context.Cause(s.ctx)
	if errors.Is(cause, errRepair) {
		r.setState(attempt.Starting, "")
	}
	s.audit.stop()
	helpers.Wait()
	if !errors.Is(cause, sandbox.ErrGone) {
		s.keepLastWork()
	}
	return cause
}

// takeUp reads where the attempt stands and starts watching, before the learner is let in.
func (s *session) takeUp() error {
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
	s.audit.cursor, s.deadline = record.AuditCursor, a.Deadline
	s.watch(a.In(attempt.Open))
	return nil
}

// keepLastWork saves what the learner did since the last save.
func (s *session) keepLastWork() {
	ctx, cancel := context.WithTimeout(context.Background(), 20*time.Second)
	defer cancel()
	s.home.save(ctx)
	if err := s.audit.drain(ctx); err != nil {
		s.log.Warn("could not copy the last requests", "err", err)
	}
}

func (r *run) setSession(s *session) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.session, r.lastHeld = s, time.Now()
	close(r.changed)
	r.changed = make(chan struct{})
}

func (s *session) loop() {
	// A cluster that never stops changing gets ten rounds a second, and no more of the server.
	pace := rate.NewLimiter(10, 30)
	tick := time.NewTicker(time.Second)
	defer tick.Stop()
	due, retry := true, false
	for s.ctx.Err() == nil {
		if due && pace.Wait(s.ctx) == nil {
			begun := time.Now()
			err := s.grade(false)
			s.metrics.rounds.Observe(time.Since(begun).Seconds())
			if retry = err != nil && s.ctx.Err() == nil; retry {
				s.log.Error("a round of grading failed, and will be tried again", "err", err)
			}
		}
		var timeUp <-chan time.Time
		if s.exam && !s.deadline.IsZero() && !retry {
			timeUp = time.After(time.Until(s.deadline))
		}
		due = true
		select {
		case <-s.ctx.Done():
		case <-s.grader.Changed():
		case <-s.nudge:
		case <-timeUp:
		case call := <-s.calls:
			call()
			due = false
		case <-tick.C:
			s.checkIdle()
			due = retry
		}
	}
}

func (s *session) watchHealth() {
	every := 2 * time.Second
	if s.lease.Driver().Name == "kind" {
		every = 10 * time.Second // Each check asks Docker, which is slow.
	}
	for pause(s.ctx, every) {
		caps, err := s.lease.Health(s.ctx)
		if errors.Is(err, sandbox.ErrGone) {
			s.end(err)
		}
		for _, hit := range caps {
			s.record(attempt.EventCap, "", string(hit))
			s.setState(attempt.Ready, "cap."+string(hit))
		}
	}
}
