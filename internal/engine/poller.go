package engine

import (
	"maps"
	"reflect"
	"sync"
	"time"

	"kindlab/internal/attempt"
	"kindlab/internal/check"
	"kindlab/internal/check/verdict"
	"kindlab/internal/hub"
	"kindlab/internal/lab"
)

// pollEvery is the least pause between runs of the checks that no watch can follow.
const pollEvery = time.Second

// poller runs `script` and `file` checks beside the session's loop, so that a slow script delays no other verdict.
type poller struct {
	*session
	reset chan struct{}

	guard   *sync.Mutex // Guards checks and results.
	checks  map[attempt.Key]lab.Check
	results map[attempt.Key]polled
}

type polled struct {
	verdict.Result
	begun time.Time
}

func newPoller(s *session) poller {
	return poller{session: s, reset: make(chan struct{}, 1), guard: &sync.Mutex{}, results: map[attempt.Key]polled{}}
}

func (p *poller) set(checks map[attempt.Key]lab.Check) {
	p.guard.Lock()
	defer p.guard.Unlock()
	p.checks = checks
	hub.Signal(p.reset)
}

// result is a check's last result, Pending before its first, or with fresh a new one.
func (p *poller) result(key attempt.Key, c lab.Check, fresh bool) verdict.Result {
	if fresh {
		return p.poll(key, c)
	}
	p.guard.Lock()
	defer p.guard.Unlock()
	if last, ok := p.results[key]; ok {
		return last.Result
	}
	return verdict.Result{State: verdict.Pending}
}

func (p *poller) poll(key attempt.Key, c lab.Check) verdict.Result {
	begun := time.Now()
	result := p.grader.Evaluate(p.ctx, c, check.Evidence{})
	p.guard.Lock()
	defer p.guard.Unlock()
	if last := p.results[key]; begun.After(last.begun) {
		p.results[key] = polled{result, begun}
		if !reflect.DeepEqual(last.Result, result) {
			hub.Signal(p.nudge)
		}
	}
	return result
}

func (p *poller) loop() {
	var again <-chan time.Time
	for {
		select {
		case <-p.ctx.Done():
			return
		case <-p.reset:
		case <-again:
		}
		p.guard.Lock()
		checks := maps.Clone(p.checks)
		p.guard.Unlock()
		begun := time.Now()
		for key, c := range checks {
			p.poll(key, c)
		}
		if again = nil; len(checks) > 0 {
			// Scripts cost the machine real work: slow ones get a third of the time, but a learner never waits long.
			again = time.After(min(5*pollEvery, max(pollEvery, 2*time.Since(begun))))
		}
	}
}
