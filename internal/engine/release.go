package engine

import (
	"context"
	"errors"
	"time"

	"kindlab/internal/attempt"
	"kindlab/internal/sandbox"
	"kindlab/internal/sandbox/supply"
)

// release carries out a stop order. lease is nil if the run got no sandbox.
func (r *run) release(lease *supply.Lease, order stopOrder) {
	if order.disposal == detachSandbox {
		if lease != nil {
			if err := lease.Detach(); err != nil {
				r.log.Warn("could not let go of a sandbox", "err", err)
			}
		}
		r.writer.released("", "")
		return
	}
	state, notice := r.recordStop(order.failure)
	if r.exam && r.endLostExam() {
		notice = "engine.notice.exam_lost"
	}
	if lease != nil && (order.disposal != sleepSandbox || !r.sleep(lease)) {
		r.destroy(lease)
	}
	r.writer.released(state, notice)
}

// recordStop puts a stop on the timeline, and returns what the learner is to see of it.
func (r *run) recordStop(failure error) (state attempt.SandboxState, notice string) {
	ends := r.engine.metrics.ends
	switch {
	case failure == nil:
		ends.WithLabelValues("stopped").Inc()
		r.writer.record(attempt.EventStopped, "", "")
		return attempt.Stopped, ""
	case errors.Is(failure, sandbox.ErrGone):
		ends.WithLabelValues("lost").Inc()
		r.log.Warn("a sandbox was lost", "err", failure)
		r.writer.record(attempt.EventLost, "", failure.Error())
		return attempt.Stopped, "engine.notice.lost"
	}
	ends.WithLabelValues("failed").Inc()
	r.log.Error("a sandbox failed to start", "err", failure)
	if errors.Is(failure, errSetup) { // The setup's output is already on the timeline.
		return attempt.Failed, "engine.notice.setup_failed"
	}
	r.writer.record(attempt.EventStartFailed, "", failure.Error())
	return attempt.Failed, "engine.notice.start_failed"
}

// sleep puts the sandbox of unfinished practice to disk, if it can sleep. It reports whether the lease has ended.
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
		r.log.Warn("could not put a sandbox to sleep", "err", errors.Join(err, r.engine.discardOf(ctx, r.id)))
	}
	return true
}

func (r *run) destroy(lease *supply.Lease) {
	if err := errors.Join(r.store.RemoveSandbox(context.Background(), r.id), lease.Destroy()); err != nil {
		r.log.Error("could not remove a sandbox", "sandbox", lease.ID(), "err", err)
	}
}
