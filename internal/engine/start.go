package engine

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	mathrand "math/rand/v2"
	"slices"
	"strings"
	"time"

	"kindlab/internal/attempt"
	"kindlab/internal/lab"
	"kindlab/internal/locale"
	"kindlab/internal/store"
)

// StartRequest asks for an attempt at a lab.
type StartRequest struct {
	UserID int64
	LabID  string
	// Fresh begins a new attempt even if there is one to resume.
	Fresh bool
	// Preview, if set, begins an author's attempt, which counts for nothing.
	Preview *PreviewOf
}

// PreviewOf names a revision, published or not.
type PreviewOf struct {
	RevisionID int64
	// Step, if set, is reached by replay.
	Step string
	// Params, if set, are used instead of drawn ones.
	Params map[string]string
}

// Start begins an attempt, or resumes the user's latest, and returns without waiting for its sandbox.
func (e *Engine) Start(ctx context.Context, request StartRequest) (*attempt.Attempt, error) {
	defer e.lockUser(request.UserID)()
	if request.Preview != nil {
		revision, err := e.store.Revision(ctx, request.Preview.RevisionID)
		if err != nil {
			return nil, err
		}
		return e.begin(ctx, request.UserID, revision, attempt.Rules{Mode: attempt.Preview, AllowSkip: true}, *request.Preview)
	}
	revision, err := e.store.PublishedRevision(ctx, request.LabID)
	if errors.Is(err, store.ErrNotFound) {
		return nil, errNoLab
	} else if err != nil {
		return nil, err
	}
	rules, err := e.config.Admit(ctx, request.UserID, request.LabID)
	if err != nil {
		return nil, err
	}
	rules.Mode = cmp.Or(rules.Mode, attempt.Practice)
	latest, err := e.latest(ctx, request, rules)
	switch {
	case err != nil:
		return nil, err
	case latest == nil:
	case latest.Mode == attempt.Exam && request.Fresh:
		return nil, errInExam
	case latest.Mode == attempt.Exam && latest.Finished():
		return latest, nil
	case request.Fresh:
		if err := e.stop(ctx, latest.ID, ""); err != nil {
			return nil, err
		}
	default:
		return latest, e.resume(ctx, latest, rules)
	}
	return e.begin(ctx, request.UserID, revision, rules, PreviewOf{})
}

// latest is the attempt that a start under these rules would resume, or nil.
func (e *Engine) latest(ctx context.Context, request StartRequest, rules attempt.Rules) (*attempt.Attempt, error) {
	all, err := e.store.AttemptsOf(ctx, request.UserID)
	for _, a := range all {
		retaken := a.Finished() && a.StartedAt.Before(rules.RetakeAfter)
		if a.LabID == request.LabID && a.AssignmentID == rules.AssignmentID && a.Mode == rules.Mode && !retaken {
			return a, nil
		}
	}
	return nil, err
}

func (e *Engine) begin(ctx context.Context, userID int64, revision *store.Revision, rules attempt.Rules, preview PreviewOf) (*attempt.Attempt, error) {
	l := revision.Lab
	a := &attempt.Attempt{
		ID: strings.ToLower(rand.Text()), UserID: userID, LabID: revision.LabID, RevisionID: revision.ID,
		Params: preview.Params, Rules: rules, StartedAt: time.Now(), Sandbox: attempt.Starting,
	}
	if a.Params == nil {
		a.Params = l.Draw(mathrand.New(mathrand.NewPCG(mathrand.Uint64(), mathrand.Uint64())))
	}
	first := 0
	if preview.Step != "" {
		if first = stepPosition(l, preview.Step); first < 0 {
			return nil, errNoStep
		}
	}
	for i, step := range l.Steps {
		state := attempt.Locked
		if i < first && !a.AnyOrder(l) {
			state = attempt.Skipped
		}
		a.Steps = append(a.Steps, attempt.Step{ID: step.ID, State: state})
		a.MaxScore += attempt.Points(step)
	}
	if err := e.mayLaunch(a, l); err != nil {
		return nil, err
	}
	if err := e.store.AddAttempt(ctx, a); err != nil {
		return nil, err
	}
	return a, e.launch(a, l, forVisit)
}

// Resume brings an attempt's sandbox back, by waking it or by replay, unless it is there.
func (e *Engine) Resume(ctx context.Context, id string) error {
	a, unlock, err := e.lockAttempt(ctx, id)
	if err != nil {
		return err
	}
	defer unlock()
	rules := a.Rules
	if a.Mode == attempt.Practice {
		// Old practice must not be a way into a lab that has since become an exam.
		now, err := e.config.Admit(ctx, a.UserID, a.LabID)
		switch {
		case locale.KindOf(err) == locale.Forbidden:
			return err
		case err == nil && now.Mode == attempt.Exam:
			return errNowAnExam
		case err == nil && now.AssignmentID == a.AssignmentID:
			rules = now
		}
	}
	return e.resume(ctx, a, rules)
}

// resume takes up the instructor's present rules, unless an exam's clock is already running on the old ones.
func (e *Engine) resume(ctx context.Context, a *attempt.Attempt, rules attempt.Rules) error {
	if a.Mode == attempt.Exam && a.Finished() {
		return ErrExamOver
	}
	if a.Mode != attempt.Exam || !a.Begun() {
		if err := e.SetRules(ctx, a.ID, rules); err != nil {
			return err
		}
	}
	return e.relaunch(ctx, a, forVisit)
}

func (e *Engine) relaunch(ctx context.Context, a *attempt.Attempt, reason startReason) error {
	revision, err := e.store.Revision(ctx, a.RevisionID)
	if err != nil {
		return err
	}
	if reason != forRecovery {
		if err := e.mayLaunch(a, revision.Lab); err != nil {
			return err
		}
	}
	return e.launch(a, revision.Lab, reason)
}

// lockAttempt reads an attempt under its learner's lock.
func (e *Engine) lockAttempt(ctx context.Context, id string) (a *attempt.Attempt, unlock func(), err error) {
	if a, err = e.store.Attempt(ctx, id); err != nil {
		return nil, nil, err
	}
	unlock = e.lockUser(a.UserID)
	if a, err = e.store.Attempt(ctx, id); err != nil {
		unlock()
	}
	return a, unlock, err
}

func stepPosition(l *lab.Lab, id string) int {
	return slices.IndexFunc(l.Steps, func(s lab.Step) bool { return s.ID == id })
}
