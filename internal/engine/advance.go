package engine

import (
	"errors"
	"slices"

	"kindlab/internal/attempt"
	"kindlab/internal/check"
	"kindlab/internal/hub"
	"kindlab/internal/lab"
	"kindlab/internal/store"
)

// advance commits a change, and opens the step whose turn that brings. Where the next step has no setup the two
// are one commit, so that nobody sees an attempt between steps.
func (s *session) advance(a *attempt.Attempt, change *store.Change) error {
	for i, grade := range change.Graded {
		a.Steps[i].State = grade.State
	}
	if len(change.Graded) > 0 {
		s.home.saveBeforePass()
	}
	change.Finished = a.AllDone()
	due := a.Due(s.lab)
	if len(due) == 0 {
		err := s.commit(change)
		if err == nil && len(change.Graded) > 0 {
			s.watch(a.In(attempt.Open))
		}
		return err
	}
	next := due[0] // Steps that open together do so when the sandbox is built.
	step := s.lab.Steps[next]
	if step.Setup != "" && !s.setUp[next] {
		if err := s.commit(change); err != nil {
			return err
		}
		change = &store.Change{}
		if err := s.setup(s.ctx, step.ID, step.Setup); err != nil {
			s.end(errRepair)
			return nil
		}
		s.setUp[next] = true
	}
	opening, err := s.grader.Snapshot(s.ctx, step.Checks)
	if err != nil {
		return errors.Join(err, s.commit(change))
	}
	// The step's mark must come after every request made so far, or one would count for the step after it.
	if s.judgesRequestsAfter(next) {
		s.audit.catchUp()
	}
	s.opening = opening
	s.watch(due)
	change.Opened, change.Opening = due, &opening
	return s.commit(change)
}

func (s *session) judgesRequestsAfter(position int) bool {
	return position+1 < len(s.lab.Steps) && judgesRequests(s.lab.Steps[position+1])
}

func judgesRequests(step lab.Step) bool {
	return slices.ContainsFunc(step.Checks, func(c lab.Check) bool { return c.Request != nil })
}

// watch points the watches and the poller at a new set of open steps, and asks for their first verdicts.
func (s *session) watch(open []int) {
	s.grader.Forget()
	seen, polled := map[string]lab.Check{}, map[attempt.Key]lab.Check{}
	for _, i := range open {
		// `seen` looks back to when the previous step opened, so the next step's are watched already.
		for _, step := range s.lab.Steps[i:min(i+2, len(s.lab.Steps))] {
			for _, c := range step.Checks {
				key := attempt.Key{Step: step.ID, Check: c.ID}
				if c.Seen {
					seen[key.String()] = c
				}
				if check.Polled(c) && step.ID == s.lab.Steps[i].ID {
					polled[key] = c
				}
			}
		}
	}
	s.poller.set(polled)
	s.audit.judged.Store(slices.ContainsFunc(open, func(i int) bool { return judgesRequests(s.lab.Steps[i]) }))
	if err := s.grader.WatchSeen(s.ctx, seen, s.opening, s.sighted); err != nil && s.ctx.Err() == nil {
		s.log.Warn("a watch is not established yet, and keeps trying", "err", err)
	}
	hub.Signal(s.nudge)
}

// sighted stores that a `seen` check held. It is told only once, so it does not give up.
func (s *session) sighted(key string) {
	for s.store.AddSighting(s.ctx, s.id, key) != nil && pause(s.ctx, pollEvery) {
		s.log.Error("could not store a sighting, and will try again", "check", key)
	}
	hub.Signal(s.nudge)
}
