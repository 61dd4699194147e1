package engine

import (
	"context"
	"fmt"
	"slices"
	"time"

	"kindlab/internal/attempt"
	"kindlab/internal/sandbox/supply"
	"kindlab/internal/store"
)

// Recover takes up what the last server left: it removes sandboxes that belong to no attempt, and reattaches the rest.
// Call it once, before anything else uses the supply.
func (e *Engine) Recover(ctx context.Context) error {
	records, err := e.store.Sandboxes(ctx)
	if err != nil {
		return err
	}
	if err := e.removeOrphans(ctx, records); err != nil {
		return err
	}
	unsettled, err := e.store.UnsettledAttempts(ctx)
	if err != nil {
		return err
	}
	for _, a := range unsettled {
		awake := slices.ContainsFunc(records, func(b store.Sandbox) bool { return b.AttemptID == a.ID && b.AsleepSince.IsZero() })
		if awake || (a.InExam() && a.Begun()) {
			err = e.relaunch(ctx, a, recovery)
		} else {
			err = e.store.SetSandboxState(ctx, a.ID, attempt.Stopped, nil)
		}
		if err != nil {
			return fmt.Errorf("recover attempt %s: %w", a.ID, err)
		}
	}
	if e.config.SleepFor > 0 {
		e.work.Go(e.expireSleepers)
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
	for {
		e.removeSleepers(time.Now().Add(-e.config.SleepFor))
		select {
		case <-e.quit:
			return
		case <-time.After(min(e.config.SleepFor, time.Hour)):
		}
	}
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
			if e.run(record.AttemptID) == nil {
				err = e.discardOf(ctx, record.AttemptID)
			}
			unlock()
		}
		if err != nil {
			e.config.Log.Error("could not remove a sleeping sandbox", "sandbox", record.ID, "err", err)
		}
	}
}
