package engine

import (
	"context"
	"time"

	"kindlab/internal/agent"
	"kindlab/internal/hub"
	"kindlab/internal/sandbox"
)

// Live is an attempt's sandbox while it is awake. Its clients belong to the engine: do not close them.
type Live struct {
	// Attempt is the attempt's id.
	Attempt string
	Sandbox sandbox.Sandbox
	Shell   *agent.Shell
	Runner  *agent.Runner
	ctx     context.Context
}

// Context ends with the caller's, or when the sandbox stops, freezes or is rebuilt, or an exam's time is up.
func (l *Live) Context() context.Context { return l.ctx }

func (s *session) live(ctx context.Context) *Live {
	ctx, cancel := context.WithCancel(ctx)
	stop := context.AfterFunc(s.admitted, cancel)
	context.AfterFunc(ctx, func() { stop() })
	return &Live{Attempt: s.id, Sandbox: s.lease.Sandbox, Shell: s.shell, Runner: s.runner, ctx: ctx}
}

// Use gives the learner their sandbox, once it has started or thawed, and keeps it from freezing until ctx ends.
func (e *Engine) Use(ctx context.Context, id string) (*Live, error) {
	s, err := e.hold(ctx, id)
	if err != nil {
		return nil, err
	}
	if s.admitted.Err() != nil && s.exam {
		return nil, ErrExamOver
	}
	return s.live(ctx), nil
}

// Running is whether an attempt has a sandbox, or is getting one. It is true as soon as Start or Resume returns,
// which the stored state is not.
func (e *Engine) Running(id string) bool { return e.run(id) != nil }

// Peek is Use for staff: it never waits for a sandbox, wakes it or keeps it awake.
func (e *Engine) Peek(ctx context.Context, id string) (*Live, error) {
	if r := e.run(id); r != nil {
		if s, _ := r.current(); s != nil {
			return s.live(ctx), nil
		}
	}
	return nil, errStopped
}

// current is the session, or nil, and a channel that closes when that changes.
func (r *run) current() (*session, <-chan struct{}) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.session != nil && r.session.ctx.Err() != nil {
		return nil, r.changed
	}
	return r.session, r.changed
}

func (e *Engine) hold(ctx context.Context, id string) (*session, error) {
	// A run that ends may have a successor, as after a reset.
	for r := e.run(id); r != nil; r = e.run(id) {
		r.addHold(1)
		context.AfterFunc(ctx, func() { r.addHold(-1) })
		for ended := false; !ended; {
			s, changed := r.current()
			if s != nil {
				return s, nil
			}
			select {
			case <-changed:
			case <-r.done:
				ended = true
			case <-ctx.Done():
				return nil, ctx.Err()
			}
		}
	}
	return nil, errStopped
}

func (r *run) addHold(n int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.holds += n
	r.lastHeld = time.Now()
	hub.Signal(r.wake)
}

// do runs a learner's action in the loop of their session.
func (e *Engine) do(ctx context.Context, id string, action func(*session) error) error {
	ctx, release := context.WithCancel(ctx)
	defer release()
	s, err := e.hold(ctx, id)
	if err != nil {
		return err
	}
	s.touch()
	result := make(chan error, 1)
	select {
	case s.calls <- func() { result <- action(s) }:
	case <-s.ctx.Done():
		return errStopped
	case <-ctx.Done():
		return ctx.Err()
	}
	select {
	case err := <-result:
		if err != nil && s.ctx.Err() != nil {
			return errStopped
		}
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Touch notes that the learner is active, which puts off an idle stop.
func (e *Engine) Touch(id string) {
	if r := e.run(id); r != nil {
		r.touch()
	}
}

// SetLanguage sets the language in which `lab` answers in the shell.
func (e *Engine) SetLanguage(id, lang string) {
	if r := e.run(id); r != nil {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.language = lang
	}
}
