package bench

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"kindlab/internal/attempt"
	"kindlab/internal/check/verdict"
	"kindlab/internal/hub"
)

var errWrong = errors.New("wrong verdict")

// judge holds every view that one learner is sent against what their commands have done.
type judge struct {
	changed chan struct{}

	mu   sync.Mutex
	want states
	// stale is what may still be shown, for each id, until the wanted state has been.
	stale   states
	arrived map[string]time.Time
}

func newJudge(s *script) *judge {
	j := &judge{changed: make(chan struct{}, 1), want: states{stepID: string(attempt.Locked)}, stale: states{}, arrived: map[string]time.Time{}}
	j.expect(s.all(attempt.Open, fail))
	return j
}

// expect is called before the command that brings these states about.
func (j *judge) expect(makes states) {
	j.mu.Lock()
	defer j.mu.Unlock()
	for id, state := range makes {
		if was := cmp.Or(j.want[id], string(verdict.Pending)); was != state {
			j.want[id], j.stale[id] = state, was
		}
	}
}

// see fails on a state that no command accounts for.
func (j *judge) see(view attempt.View, at time.Time) error {
	if view.Sandbox == attempt.Failed || view.Notice != "" {
		return fmt.Errorf("the sandbox is %s: %s", view.Sandbox, view.Notice)
	}
	shown := states{}
	for _, step := range view.Steps {
		shown[step.ID] = string(step.State)
		for _, c := range step.Checks {
			if shown[c.ID] = string(c.State); c.State == verdict.Error {
				return fmt.Errorf("the check %s could not be made: %s", c.ID, c.Observed)
			}
		}
	}
	if passed := shown[stepID] == string(attempt.Passed); passed != (view.Score > 0) {
		return fmt.Errorf("%w: the step is %s, and the score %v", errWrong, shown[stepID], view.Score)
	}
	j.mu.Lock()
	defer j.mu.Unlock()
	for id, want := range j.want {
		switch stale, awaited := j.stale[id]; {
		case shown[id] == want && awaited:
			delete(j.stale, id)
			j.arrived[id] = at
		case shown[id] != want && (!awaited || shown[id] != stale):
			return fmt.Errorf("%w: %s is %q, and should be %q", errWrong, id, shown[id], want)
		}
	}
	hub.Signal(j.changed)
	return nil
}

// settle waits for all that is expected, and gives when each id last changed. A verdict that never comes is wrong too.
func (j *judge) settle(ctx context.Context, within time.Duration) (map[string]time.Time, error) {
	for late := time.After(within); ; {
		j.mu.Lock()
		awaited, arrived := slices.Sorted(maps.Keys(j.stale)), maps.Clone(j.arrived)
		j.mu.Unlock()
		if len(awaited) == 0 {
			return arrived, nil
		}
		select {
		case <-j.changed:
		case <-late:
			return nil, fmt.Errorf("%w: %v did not change within %s", errWrong, awaited, within)
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		}
	}
}
