package supply

import (
	"context"
	"errors"
	"slices"
	"time"

	"kindlab/internal/hub"
	"kindlab/internal/sandbox"
)

// Status is how far a wait has got: a place in the queue, from 1, or else a stage of the start.
type Status struct {
	Place int
	sandbox.Progress
}

// At is the status of one who has reached a stage.
func At(stage sandbox.Stage) Status { return Status{Progress: sandbox.Progress{Stage: stage}} }

// waiter is one caller's wait. With a zero shape it wants only a place, for a sandbox that exists.
type waiter struct {
	shape   Shape
	status  Status
	changed chan struct{}
	result  chan result // Gets exactly one value, unless the waiter is withdrawn first.
}

type result struct {
	lease *Lease
	err   error
}

// tell records a waiter's status. The caller holds the lock.
func (w *waiter) tell(status Status) {
	if w.status == status {
		return
	}
	w.status = status
	hub.Signal(w.changed)
}

// Acquire gives a sandbox that nobody has used, first come first served. It calls progress on the caller's goroutine.
func (s *Supply) Acquire(ctx context.Context, shape Shape, progress func(Status)) (*Lease, error) {
	for first := false; ; first = true {
		lease, err := s.wait(ctx, shape, first, progress)
		if err != nil || !lease.pooled {
			return lease, err
		}
		if err = lease.revive(ctx); err == nil {
			return lease, nil
		}
		s.config.Log.Warn("a pooled sandbox was dead", "sandbox", lease.ID(), "err", errors.Join(err, lease.Destroy()))
	}
}

// Wake waits its turn for a place, then attaches a sandbox that is asleep.
func (s *Supply) Wake(ctx context.Context, driver sandbox.Driver, id string, progress func(Status)) (*Lease, error) {
	if _, err := s.wait(ctx, Shape{}, false, progress); err != nil {
		return nil, err
	}
	progress(At(StageWake))
	return s.attach(ctx, driver, id)
}

// StageWake is the one stage of waking a sandbox.
const StageWake sandbox.Stage = "wake"

// Reattach attaches a sandbox that is already running, and so takes a place whether or not one is free.
func (s *Supply) Reattach(ctx context.Context, driver sandbox.Driver, id string) (*Lease, error) {
	s.update(func() { s.used++ })
	return s.attach(ctx, driver, id)
}

// attach fills a place that the caller has taken, or gives it back.
func (s *Supply) attach(ctx context.Context, driver sandbox.Driver, id string) (*Lease, error) {
	box, err := driver.Attach(ctx, id)
	if err != nil {
		s.release()
		return nil, err
	}
	return &Lease{Sandbox: box, supply: s, shape: Shape{Driver: driver}}, nil
}

func (s *Supply) release() { s.update(func() { s.used-- }) }

// Each start moves everyone up, and telling a long queue every time would leave the server no time for the starts.
// So behind the first places, news is spaced out: the further back, the more.
const (
	promptPlaces = 10
	restPerPlace = 50 * time.Millisecond
)

// wait joins the queue, at its head for one who has already had their turn.
func (s *Supply) wait(ctx context.Context, want Shape, first bool, progress func(Status)) (*Lease, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	w := &waiter{shape: want, changed: make(chan struct{}, 1), result: make(chan result, 1)}
	s.update(func() {
		if first {
			s.queue = slices.Insert(s.queue, 0, w)
		} else {
			s.queue = append(s.queue, w)
		}
	})
	var told time.Time
	var later <-chan time.Time
	for {
		select {
		case r := <-w.result:
			return r.lease, r.err
		case <-w.changed:
		case <-later:
		case <-ctx.Done():
			s.withdraw(w)
			return nil, ctx.Err()
		}
		s.mu.Lock()
		status := w.status
		s.mu.Unlock()
		if left := time.Until(told.Add(time.Duration(status.Place-promptPlaces) * restPerPlace)); left > 0 {
			later = time.After(left)
			continue
		}
		told, later = time.Now(), nil
		progress(status)
	}
}

// withdraw ends a wait, and gives back whatever it had just been given.
func (s *Supply) withdraw(w *waiter) {
	s.update(func() {
		s.queue = slices.DeleteFunc(s.queue, func(other *waiter) bool { return other == w })
		for _, b := range s.builds {
			if b.waiter == w {
				b.abandon()
			}
		}
		select {
		case r := <-w.result:
			if r.lease != nil {
				s.evict(r.lease)
			} else if r.err == nil {
				s.used--
			}
		default:
		}
	})
}
