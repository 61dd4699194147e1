package engine

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"

	"golang.org/x/sync/errgroup"

	"kindlab/internal/attempt"
	"kindlab/internal/check"
	"kindlab/internal/check/live"
	"kindlab/internal/check/verdict"
	"kindlab/internal/hub"
	"kindlab/internal/lab"
	"kindlab/internal/store"
)

// grade judges the open steps and commits what changed. With fresh it runs the polled checks too, rather than
// take their last results.
func (s *session) grade(fresh bool) error {
	p, err := s.store.Progress(s.ctx, s.id)
	if err != nil || p.Finished() {
		return err
	}
	if s.writer.read().phase == finalGrading {
		return s.gradeExam()
	}
	change := &store.Change{Graded: map[int]store.Grade{}}
	for _, i := range p.In(attempt.Open) {
		step := s.lab.Steps[i]
		if len(step.Checks) == 0 {
			continue
		}
		results, err := s.judge(p, i, fresh)
		if err == nil && !s.exam && allPass(results) {
			// The checks read the cluster at different moments, so each might have held while another did not.
			// A second pass right after the first shows that they all held at once.
			if results, err = s.judge(p, i, true); allPass(results) {
				change.Graded[i] = store.Grade{State: attempt.Passed, Earned: attempt.Points(step)}
			}
		}
		if err != nil {
			return err
		}
		change.Verdicts = append(change.Verdicts, changedVerdicts(p, step, results)...)
	}
	return s.advance(p.Attempt, change)
}

// judge gives a result for each check of a step.
func (s *session) judge(p *attempt.Progress, position int, fresh bool) ([]verdict.Result, error) {
	step := s.lab.Steps[position]
	evidence, err := s.evidence(p, position)
	if err != nil {
		return nil, err
	}
	results := make([]verdict.Result, len(step.Checks))
	var reads, polls errgroup.Group
	reads.SetLimit(16)
	polls.SetLimit(4) // Each may start processes in the sandbox.
	for i, c := range step.Checks {
		group := &reads
		if check.Polled(c) {
			group = &polls
		}
		group.Go(func() error {
			if check.Polled(c) {
				results[i] = s.poller.result(attempt.Key{Step: step.ID, Check: c.ID}, c, fresh)
			} else {
				results[i] = s.clients.grader.Evaluate(s.ctx, c, evidence[i])
			}
			// A check that the end of the session interrupted has no verdict.
			return s.ctx.Err()
		})
	}
	return results, cmp.Or(reads.Wait(), polls.Wait())
}

// evidence gathers, for each check of a step, what the cluster cannot tell.
func (s *session) evidence(p *attempt.Progress, position int) ([]check.Evidence, error) {
	step, shared := s.lab.Steps[position], check.Evidence{Opening: s.opening, Reads: new(live.Reads)}
	var sightings []string
	var readRequests, readSightings bool
	for _, c := range step.Checks {
		readRequests, readSightings = readRequests || c.Request != nil, readSightings || c.Seen
	}
	var err error
	if readRequests {
		if shared.Requests, shared.RequestsLost, err = s.store.Requests(s.ctx, s.id, p.WindowStart(s.lab, position)); err != nil {
			return nil, err
		}
		shared.RequestsLost = shared.RequestsLost || s.audit.broken.Load()
	}
	if readSightings {
		if sightings, err = s.store.Sightings(s.ctx, s.id); err != nil {
			return nil, err
		}
	}
	all := make([]check.Evidence, len(step.Checks))
	for i, c := range step.Checks {
		key := attempt.Key{Step: step.ID, Check: c.ID}
		all[i] = shared
		all[i].Seen = slices.Contains(sightings, key.String())
		if answers := p.Answers[key]; len(answers) > 0 {
			all[i].Answer = &answers[len(answers)-1]
		}
	}
	return all, nil
}

// changedVerdicts returns the results that differ from the latest stored verdicts.
func changedVerdicts(p *attempt.Progress, step lab.Step, results []verdict.Result) []attempt.Verdict {
	var verdicts []attempt.Verdict
	for i, result := range results {
		key := attempt.Key{Step: step.ID, Check: step.Checks[i].ID}
		// They are compared as JSON, in which an empty field equals a missing one. A Result always marshals.
		was, _ := json.Marshal(p.Latest[key])
		is, _ := json.Marshal(result)
		if result.State != verdict.Pending && !bytes.Equal(was, is) {
			verdicts = append(verdicts, attempt.Verdict{Key: key, Result: result})
		}
	}
	return verdicts
}

// commit has the writer store a change, if there is anything in it.
func (s *session) commit(change *store.Change) error {
	if change.Empty() {
		return nil
	}
	if err := s.writer.commit(s.ctx, change); err != nil {
		return err
	}
	hub.Signal(s.home.wanted)
	return nil
}
