package engine

import (
	"context"
	"sync/atomic"
	"time"

	"kindlab/internal/hub"
	"kindlab/internal/sandbox/audit"
)

// keptRequests bounds an attempt's stored requests. Older ones are dropped, and count as a gap.
const keptRequests = 20000

// auditCopier copies the sandbox's audit log into the store. Only the session's loop calls its methods.
type auditCopier struct {
	*session
	// stop ends the follower and waits for it. While the follower runs, cursor and unchecked are its own.
	stop      func()
	cursor    string
	unchecked int
	// broken says that the log cannot be read, so that a missing request is no mistake of the learner's.
	broken atomic.Bool
	// judged says that an open step has a check of requests. Otherwise a new request is no reason to grade.
	judged atomic.Bool
}

func (c *auditCopier) follow() {
	ctx, cancel := context.WithCancel(c.ctx)
	done := make(chan struct{})
	c.stop = func() { cancel(); <-done }
	go func() {
		defer close(done)
		for {
			err := c.read(ctx, true)
			if ctx.Err() != nil {
				return
			}
			c.log.Debug("the audit stream broke", "err", err)
			for pause(ctx, 250*time.Millisecond) && c.drain(ctx) != nil {
				pause(ctx, time.Second)
			}
		}
	}()
}

// catchUp returns once every request logged so far is in the store, or the log proves unreadable.
func (c *auditCopier) catchUp() {
	c.stop()
	defer c.follow()
	ctx, cancel := context.WithTimeout(c.ctx, 30*time.Second)
	defer cancel()
	if err := c.drain(ctx); err != nil && c.ctx.Err() == nil {
		c.log.Warn("could not read the audit log", "err", err)
	}
}

func (c *auditCopier) drain(ctx context.Context) error {
	err := c.read(ctx, false)
	if ctx.Err() == nil {
		c.setBroken(err != nil)
	}
	return err
}

func (c *auditCopier) setBroken(broken bool) {
	if c.broken.Swap(broken) != broken {
		hub.Signal(c.nudge)
	}
}

func (c *auditCopier) read(ctx context.Context, follow bool) error {
	return c.lease.Audit(ctx, c.cursor, follow, func(batch audit.Batch) error {
		c.setBroken(false)
		if len(batch.Requests) == 0 && !batch.Gap {
			c.cursor = batch.Cursor
			return nil
		}
		// Not cancelled: a commit that went through but reported otherwise would be copied twice.
		ctx := context.WithoutCancel(ctx)
		if err := c.store.AddRequests(ctx, c.id, batch); err != nil {
			return err
		}
		if c.cursor = batch.Cursor; c.judged.Load() {
			hub.Signal(c.nudge)
		}
		if c.unchecked += len(batch.Requests); c.unchecked < keptRequests/10 {
			return nil
		}
		c.unchecked = 0
		return c.store.DropOldRequests(ctx, c.id, keptRequests)
	})
}
