package engine

import (
	"context"
	"errors"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	"kindlab/internal/agent"
	"kindlab/internal/store"
)

// The learner's files are saved this often, and at verdicts, but never twice within homeRest.
const (
	homeEvery = 30 * time.Second
	homeRest  = 2 * time.Second
)

// homeWait is the longest that saving them may hold up a step's pass.
const homeWait = time.Second

// homeSaver keeps the learner's files in the store, so that they outlive the sandbox.
type homeSaver struct {
	session  *session
	wanted   chan struct{}
	turn     chan struct{} // A lock on the rest. Unlike with a mutex, the wait for it can be cancelled.
	digest   string
	tooLarge bool
}

func newHomeSaver(s *session) *homeSaver {
	return &homeSaver{session: s, wanted: make(chan struct{}, 1), turn: make(chan struct{}, 1)}
}

func (h *homeSaver) loop() {
	wait.UntilWithContext(h.session.ctx, func(ctx context.Context) {
		select {
		case <-ctx.Done():
			return
		case <-h.wanted:
		case <-time.After(homeEvery):
		}
		h.save(ctx)
	}, homeRest)
}

// saveBeforePass saves the files that earned a step. Otherwise a rebuild would put the solution's in their place.
func (h *homeSaver) saveBeforePass() {
	ctx, cancel := context.WithTimeout(h.session.ctx, homeWait)
	defer cancel()
	h.save(ctx)
}

func (h *homeSaver) save(ctx context.Context) {
	select {
	case h.turn <- struct{}{}:
		defer func() { <-h.turn }()
	case <-ctx.Done():
		return
	}
	archive, err := h.session.clients.runner.SaveHome(ctx)
	tooLarge := errors.Is(err, agent.ErrTooLarge)
	if tooLarge && !h.tooLarge && h.session.ctx.Err() == nil {
		h.session.writer.showNotice("engine.notice.home_too_large")
	}
	h.tooLarge = tooLarge || h.tooLarge && err != nil
	if digest := agent.Digest(archive); err == nil && digest != h.digest {
		if err = h.session.store.SaveHome(ctx, h.session.id, archive); err == nil {
			h.digest = digest
		}
	}
	if err != nil && !tooLarge && ctx.Err() == nil {
		h.session.log.Warn("could not save the learner's files", "err", err)
	}
}

// Home gives the learner's files as a tar.gz: as they are, or as last saved if the sandbox is not awake.
func (e *Engine) Home(ctx context.Context, id string) ([]byte, error) {
	if live, err := e.Peek(ctx, id); err == nil {
		if archive, err := live.Runner.SaveHome(ctx); err == nil {
			return archive, nil
		}
	}
	archive, err := e.store.Home(ctx, id)
	if errors.Is(err, store.ErrNotFound) {
		return nil, errNoFiles
	}
	return archive, err
}
