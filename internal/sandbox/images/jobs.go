package images

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"golang.org/x/sync/singleflight"
)

// jobTimeout ends a pull from a registry that has stalled.
const jobTimeout = 15 * time.Minute

var errStopping = errors.New("kindlab's server is stopping")

// jobs does work once for all who ask for it together. The work outlives its callers, but not the store.
type jobs struct {
	ctx     context.Context
	cancel  context.CancelFunc
	flights singleflight.Group
	mu      sync.Mutex // Keeps a job from starting while close waits.
	running sync.WaitGroup
}

func newJobs() *jobs {
	ctx, cancel := context.WithCancel(context.Background())
	return &jobs{ctx: ctx, cancel: cancel}
}

func (j *jobs) do(ctx context.Context, key string, work func(context.Context) error) error {
	result := j.flights.DoChan(key, func() (_ any, err error) {
		if !j.start() {
			return nil, errStopping
		}
		defer j.running.Done()
		// A malformed image must not end the server for everyone.
		defer func() {
			if cause := recover(); cause != nil {
				err = fmt.Errorf("the image could not be read: %v", cause)
			}
		}()
		ctx, cancel := context.WithTimeout(j.ctx, jobTimeout)
		defer cancel()
		return nil, work(ctx)
	})
	select {
	case r := <-result:
		return r.Err
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

func (j *jobs) start() bool {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.ctx.Err() != nil {
		return false
	}
	j.running.Add(1)
	return true
}

func (j *jobs) close() {
	j.mu.Lock()
	j.cancel()
	j.mu.Unlock()
	j.running.Wait()
}
