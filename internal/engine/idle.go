package engine

import (
	"context"
	"fmt"
	"time"

	"kindlab/internal/sandbox"
)

// idleWarning is how long before an idle stop the learner is warned, at most.
const idleWarning = 2 * time.Minute

// checkIdle warns of an idle stop, makes it, or freezes a sandbox that nobody is connected to. An exam is spared all three.
func (s *session) checkIdle() {
	if s.exam || s.stopIfIdle() || s.config.FreezeAfter == 0 || s.lease.Sleeper() == nil {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.holds == 0 && time.Since(s.lastHeld) >= s.config.FreezeAfter {
		s.session = nil // Under the lock that Use takes, so nobody is handed a sandbox about to freeze.
		s.end(errFreeze)
	}
}

func (r *run) stopIfIdle() bool {
	after := r.config.IdleAfter
	if after == 0 {
		return false
	}
	var stop bool
	r.update(func(s *status) {
		at := s.lastActive.Add(after)
		// Nobody is stopped who has not been warned.
		if stop = !s.idleStopAt.IsZero() && time.Now().After(at); time.Until(at) <= min(idleWarning, after/2) {
			s.idleStopAt = at
		}
	})
	if stop {
		r.cancel(ending{how: rest, notice: "engine.notice.idle"})
	}
	return stop
}

// frozenUntilWanted freezes the sandbox, and thaws it for the next caller of Use.
func (r *run) frozenUntilWanted(ctx context.Context, sleeper sandbox.Sleeper) error {
	if err := sleeper.Freeze(ctx); err != nil {
		r.log.Warn("could not freeze a sandbox", "err", err)
	} else {
		r.update(func(s *status) { s.frozen = true })
		defer r.update(func(s *status) { s.frozen = false })
		for !r.held() {
			select {
			case <-ctx.Done():
				return context.Cause(ctx)
			case <-r.wake:
			case <-time.After(min(time.Minute, max(time.Second, r.config.IdleAfter/4))):
				r.stopIfIdle()
			}
		}
	}
	if err := sleeper.Thaw(ctx); err != nil {
		return fmt.Errorf("%w: thaw: %w", sandbox.ErrGone, err)
	}
	return nil
}

func (r *run) held() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.holds > 0
}
