package engine

import (
	"context"
	"errors"
	"time"

	"kindlab/internal/attempt"
	"kindlab/internal/sandbox"
	"kindlab/internal/sandbox/supply"
	"kindlab/internal/store"
)

var (
	// errRepair asks for the sandbox to be built again: the learner's cluster is past what a setup or solution can mend.
	errRepair = errors.New("the sandbox must be rebuilt")
	// errExamEnded ends the run of an exam that has its final grade.
	errExamEnded = ending{how: remove}
)

// main gets a sandbox, attends to it, and disposes of it.
func (r *run) main(why reason) {
	ctx := r.life
	if err := r.store.ClearNotice(ctx, r.id); err != nil && ctx.Err() == nil {
		r.log.Error("could not clear the notice", "err", err)
	}
	for {
		r.setState(attempt.Starting, "")
		begun := time.Now()
		lease, err := r.obtain(ctx, why)
		if err == nil {
			r.metrics.starts.WithLabelValues(lease.Driver().Name).Observe(time.Since(begun).Seconds())
			r.log.Info("sandbox ready", "sandbox", lease.ID(), "driver", lease.Driver().Name, "after", time.Since(begun).Round(time.Millisecond))
			err = r.attend(ctx, lease)
		}
		if ctx.Err() != nil {
			err = context.Cause(ctx)
		}
		if !errors.Is(err, errRepair) {
			r.cancel(err) // From here on, a visit begins a new run.
			r.conclude(lease, err)
			return
		}
		r.destroy(lease)
		why = repair
	}
}

// obtain gives the attempt's own sandbox if it still has one, and otherwise builds one.
func (r *run) obtain(ctx context.Context, why reason) (*supply.Lease, error) {
	if why == reset {
		if err := r.discardOf(ctx, r.id); err != nil {
			return nil, err
		}
	}
	record, err := r.store.SandboxOf(ctx, r.id)
	if err == nil {
		lease, attachErr := r.reattach(ctx, record)
		if attachErr == nil || ctx.Err() != nil {
			return lease, attachErr
		}
		r.log.Warn("could not reattach a sandbox", "sandbox", record.ID, "err", attachErr)
		err = r.discard(ctx, record)
	}
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return nil, err
	}
	a, err := r.store.Attempt(ctx, r.id)
	if err != nil {
		return nil, err
	}
	if why == recovery || (r.exam && a.Begun()) {
		return nil, sandbox.ErrGone
	}
	return r.build(ctx, a, why)
}

func (r *run) reattach(ctx context.Context, record store.Sandbox) (lease *supply.Lease, err error) {
	driver := r.config.Supply.Driver(record.Driver)
	if driver == nil {
		return nil, errors.New("this server does not have the driver " + record.Driver)
	}
	// A passing fault must not cost the learner their cluster.
	for range 3 {
		if record.AsleepSince.IsZero() {
			lease, err = r.config.Supply.Reattach(ctx, driver, record.ID)
		} else {
			lease, err = r.config.Supply.Wake(ctx, driver, record.ID, r.waiting)
		}
		if err == nil {
			return lease, r.store.SetAsleep(context.WithoutCancel(ctx), r.id, time.Time{})
		}
		if errors.Is(err, sandbox.ErrGone) || !pause(ctx, 2*time.Second) {
			break
		}
	}
	return nil, err
}

// waiting shows the learner their place in the queue, or the stage of their start.
func (r *run) waiting(wait supply.Status) {
	state := attempt.Starting
	if wait.Place > 0 {
		state = attempt.Queued
	}
	r.update(func(s *status) { s.wait = wait })
	if state != r.read().state {
		r.setState(state, "")
	}
}

// conclude disposes of the sandbox, if there is one, as the run's last error demands.
func (r *run) conclude(lease *supply.Lease, cause error) {
	end, asked := errors.AsType[ending](cause)
	if asked && end.how == detach && lease != nil {
		if err := lease.Detach(); err != nil {
			r.log.Warn("could not let go of a sandbox", "err", err)
		}
	}
	if asked && end.how == detach {
		return // The stored state stays, for the next server to find.
	}
	state, notice, how := attempt.Stopped, end.notice, "stopped"
	switch {
	case asked:
		r.record(attempt.EventStopped, "", "")
	case errors.Is(cause, sandbox.ErrGone):
		r.log.Warn("a sandbox was lost", "err", cause)
		r.record(attempt.EventLost, "", cause.Error())
		notice, how = "engine.notice.lost", "lost"
	default:
		r.log.Error("a sandbox failed to start", "err", cause)
		state, notice, how = attempt.Failed, "engine.notice.setup_failed", "failed"
		if !errors.Is(cause, errSetup) {
			r.record(attempt.EventStartFailed, "", cause.Error())
			notice = "engine.notice.start_failed"
		}
	}
	r.metrics.ends.WithLabelValues(how).Inc()
	if r.exam && r.abandonExam() {
		notice = "engine.notice.exam_lost"
	}
	if lease != nil && (!asked || end.how != rest || !r.sleep(lease)) {
		r.destroy(lease)
	}
	r.setState(state, notice)
}

// sleep puts a sandbox to disk if it can sleep and is worth keeping, and says whether the lease has ended.
func (r *run) sleep(lease *supply.Lease) bool {
	ctx := context.Background()
	a, err := r.store.Attempt(ctx, r.id)
	if err != nil || lease.Sleeper() == nil || a.Finished() || a.Mode != attempt.Practice {
		return false
	}
	if err = lease.Sleep(); err == nil {
		err = r.store.SetAsleep(ctx, r.id, time.Now())
	}
	if err != nil {
		r.log.Warn("could not put a sandbox to sleep", "err", errors.Join(err, r.discardOf(ctx, r.id)))
	}
	return true
}

func (r *run) destroy(lease *supply.Lease) {
	if err := errors.Join(r.store.RemoveSandbox(context.Background(), r.id), lease.Destroy()); err != nil {
		r.log.Error("could not remove a sandbox", "sandbox", lease.ID(), "err", err)
	}
}

// pause waits, and says whether ctx outlasted the wait.
func pause(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}
