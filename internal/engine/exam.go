package engine

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"kindlab/internal/attempt"
	"kindlab/internal/check/verdict"
	"kindlab/internal/hub"
	"kindlab/internal/store"
)

// finalTries is how often the final grading looks again at checks that could not be made.
const finalTries = 5

// Finish hands in an exam before its time is up.
func (e *Engine) Finish(ctx context.Context, id string) error {
	a, err := e.store.Attempt(ctx, id)
	switch {
	case err != nil:
		return err
	case a.Mode != attempt.Exam:
		return errNoExam
	case a.Finished():
		return nil
	}
	return e.do(ctx, id, (*session).finishExam)
}

// SetRules changes an attempt's terms. A running exam gains any time that they give it, and never loses any.
func (e *Engine) SetRules(ctx context.Context, id string, rules attempt.Rules) error {
	if err := e.store.SetRules(ctx, id, rules); err != nil {
		return err
	}
	a, err := e.store.Attempt(ctx, id)
	if err != nil || a.Deadline.IsZero() {
		return err
	}
	deadline := rules.DeadlineFrom(a.Steps[0].OpenedAt)
	if !deadline.After(a.Deadline) {
		return nil
	}
	err = e.store.SetDeadline(ctx, id, deadline)
	if errors.Is(err, store.ErrNotFound) {
		return ErrExamOver
	}
	if r := e.run(id); r != nil {
		if s, _ := r.current(); s != nil {
			hub.Signal(s.nudge)
		}
	}
	e.changes.Publish(id)
	return err
}

func (s *session) timeIsUp() bool { return !s.deadline.IsZero() && !time.Now().Before(s.deadline) }

// finishExam grades the final state, and ends the run.
func (s *session) finishExam() error {
	s.lockOut()
	s.audit.catchUp()
	p, err := s.store.Progress(s.ctx, s.id)
	if err != nil {
		return err
	}
	final := make([][]verdict.Result, len(s.lab.Steps))
	unchecked := func(r verdict.Result) bool { return r.State == verdict.Error }
	for try := 1; ; try++ {
		again := false
		for i := range final {
			if try > 1 && !slices.ContainsFunc(final[i], unchecked) {
				continue
			}
			if final[i], err = s.judge(p, i, true); err != nil {
				return err
			}
			again = again || slices.ContainsFunc(final[i], unchecked)
		}
		if !again || try == finalTries || !pause(s.ctx, time.Second) {
			break
		}
	}
	change, err := s.finalGrade(s.ctx, p, final)
	if err == nil {
		err = s.commit(change)
	}
	if err == nil {
		s.cancel(errExamEnded)
	}
	return err
}

// abandonExam ends an exam whose sandbox is gone, on its last verdicts, and says whether there was one to end.
func (r *run) abandonExam() bool {
	ctx := context.Background()
	p, err := r.store.Progress(ctx, r.id)
	if err == nil && (p.Finished() || !p.Begun()) {
		return false
	}
	var change *store.Change
	if err == nil {
		change, err = r.finalGrade(ctx, p, make([][]verdict.Result, len(r.lab.Steps)))
	}
	if err == nil {
		change.Lost, change.At = true, time.Now()
		err = r.store.Commit(ctx, r.id, change)
	}
	if err != nil {
		r.log.Error("could not end an exam whose sandbox is gone", "err", err)
	}
	return err == nil
}

// finalGrade gives each step its share of points by check. Where a check has no final result, or could not be
// made, its last real verdict stands: an outage is neither a zero nor a way to gain.
func (r *run) finalGrade(ctx context.Context, p *attempt.Progress, final [][]verdict.Result) (*store.Change, error) {
	history, err := r.store.Verdicts(ctx, r.id)
	if err != nil {
		return nil, err
	}
	standing := map[attempt.Key]verdict.Result{}
	for _, v := range history {
		if v.State != verdict.Error {
			standing[v.Key] = v.Result
		}
	}
	change := &store.Change{Graded: map[int]store.Grade{}, Finished: true}
	var unchecked []string
	for i, step := range r.lab.Steps {
		results, passed := make([]verdict.Result, len(step.Checks)), 0
		for j, c := range step.Checks {
			key := attempt.Key{Step: step.ID, Check: c.ID}
			results[j] = verdict.Result{State: verdict.Pending}
			if final[i] != nil {
				results[j] = final[i][j]
			}
			if results[j].State == verdict.Error {
				unchecked = append(unchecked, key.String())
			}
			if last, ok := standing[key]; ok && (final[i] == nil || results[j].State == verdict.Error) {
				results[j] = last
			}
			if results[j].State == verdict.Pass {
				passed++
			}
		}
		grade := store.Grade{State: attempt.Passed, Earned: attempt.Points(step)}
		if passed < len(results) {
			grade = store.Grade{State: attempt.Open, Earned: grade.Earned * float64(passed) / float64(len(results))}
		}
		change.Graded[i] = grade
		change.Verdicts = append(change.Verdicts, r.news(p, i, results)...)
	}
	ended := attempt.Event{Kind: attempt.EventExamEnded}
	if len(unchecked) > 0 {
		ended.Detail = "could not be checked at the end, so the last verdict stands: " + strings.Join(unchecked, ", ")
	}
	change.Events = append(change.Events, ended)
	return change, nil
}
