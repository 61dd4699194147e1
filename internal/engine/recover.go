package engine

import (
	"context"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	"kindlab/internal/sandbox/supply"
	"kindlab/internal/store"
)

// Recover deals with what the last server left: it removes sandboxes that belong to no attempt, and reattaches the rest.
// Call it once, before anything else uses the supply.
func (e *Engine) Recover(ctx context.Context) error {
	records, err := e.store.Sandboxes(ctx)
	if err != nil {
		return err
	}
	if err := e.removeOrphans(ctx, records); err != nil {
		return err
	}
	inUse, err := e.store.UnsettledAttempts(ctx)
	if err != nil {
		return err
	}
	for _, a := range inUse {
		awake := slices.ContainsFunc(records, func(b store.Sandbox) bool { return b.AttemptID == a.ID && b.AsleepSince.IsZero() })
		if awake || (a.InExam() && a.Begun()) {
			err = e.relaunch(ctx, a, forRecovery)
		} else {
			w, release := e.retain(a.ID)
			err = w.markStopped(ctx)
			release()
		}
		if err != nil {
			return fmt.Errorf("recover attempt %s: %w", a.ID, err)
		}
	}
	if e.config.SleepFor > 0 {
		e.background.Go(e.expireSleepers)
	}
	return nil
}

func (e *Engine) removeOrphans(ctx context.Context, records []store.Sandbox) error {
	for _, driver := range e.config.Supply.Drivers() {
		name := driver.Info().Name
		ids, err := driver.List(ctx)
		if err != nil {
			return fmt.Errorf("list the %s driver's sandboxes: %w", name, err)
		}
		for _, id := range ids {
			if slices.ContainsFunc(records, func(b store.Sandbox) bool { return b.ID == id }) {
				continue
			}
			if err := supply.Destroy(driver, id); err != nil {
				e.config.Log.Error("could not remove an orphaned sandbox", "driver", name, "sandbox", id, "err", err)
			} else {
				e.config.Log.Info("removed an orphaned sandbox", "driver", name, "sandbox", id)
			}
		}
	}
	return nil
}

func (e *Engine) expireSleepers() {
	wait.Until(func() { e.removeSleepers(time.Now().Add(-e.config.SleepFor)) }, min(e.config.SleepFor, time.Hour), e.closing.Done())
}

// removeSleepers destroys the sandboxes that fell asleep no later than a time.
func (e *Engine) removeSleepers(by time.Time) {
	ctx := context.Background()
	records, err := e.store.Sandboxes(ctx)
	if err != nil {
		e.config.Log.Error("could not list sleeping sandboxes", "err", err)
	}
	for _, record := range records {
		if record.AsleepSince.IsZero() || record.AsleepSince.After(by) {
			continue
		}
		_, unlock, err := e.lockAttempt(ctx, record.AttemptID)
		if err == nil {
			if !e.Running(record.AttemptID) {
				err = e.discardOf(ctx, record.AttemptID)
			}
			unlock()
		}
		if err != nil {
			e.config.Log.Error("could not remove a sleeping sandbox", "sandbox", record.ID, "err", err)
		}
	}
}
