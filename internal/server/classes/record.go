package classes

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	"kindlab/internal/agent/recording"
	"kindlab/internal/classroom/teaching"
	"kindlab/internal/engine"
	"kindlab/internal/store"
)

// Recorder records the terminals of work for a class. Free practice is nobody's business.
type Recorder struct {
	Store    *store.Store
	Teaching *teaching.Service
	Log      *slog.Logger
	// KeepDays is how long a recording is kept after its last output.
	KeepDays int
}

// retryEvery is how soon recording begins once practice comes to count for a class, or after a failed save.
const retryEvery = 15 * time.Second

// Record is an engine companion.
func (r Recorder) Record(ctx context.Context, live *engine.Live) {
	_ = wait.PollUntilContextCancel(ctx, retryEvery, true, func(ctx context.Context) (bool, error) {
		err := r.record(ctx, live)
		if err != nil && ctx.Err() == nil && !errors.Is(err, store.ErrNotFound) {
			r.Log.Error("record a terminal", "attempt", live.Attempt, "error", err)
		}
		return err == nil, nil
	})
}

func (r Recorder) record(ctx context.Context, live *engine.Live) error {
	a, err := r.Store.Attempt(ctx, live.Attempt)
	if err != nil {
		return err
	}
	if _, err := r.Teaching.AssignmentOf(ctx, a); err != nil {
		return err
	}
	before, err := r.Store.RecordedTabs(ctx, a.ID)
	if err != nil {
		return err
	}
	return recording.Record(ctx, live.Shell, before, func(ctx context.Context, chunk recording.Chunk) error {
		// The learner may have left the class since.
		if _, err := r.Teaching.AssignmentOf(ctx, a); err != nil {
			return err
		}
		return r.Store.AddRecording(ctx, a.ID, chunk)
	})
}

// Expire deletes old recordings, now and each hour until ctx ends.
func (r Recorder) Expire(ctx context.Context) {
	wait.UntilWithContext(ctx, func(ctx context.Context) {
		if err := r.Store.DropRecordings(ctx, time.Now().AddDate(0, 0, -r.KeepDays)); err != nil && ctx.Err() == nil {
			r.Log.Error("delete old recordings", "error", err)
		}
	}, time.Hour)
}
