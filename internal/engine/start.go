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
	"kindlab/internal/store"
)

// StartRequest asks for an attempt at a lab.
type StartRequest struct {
	UserID int64
	LabID  string
	// RevisionID is a revision of the lab, or 0 for the published one.
	RevisionID int64
	// Rules are the attempt's terms. The zero value is free practice.
	Rules attempt.Rules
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

// Start begins a new attempt, and returns without waiting for its sandbox.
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
	if request.RevisionID != 0 {
		revision, err = e.store.Revision(ctx, request.RevisionID)
	}
	if errors.Is(err, store.ErrNotFound) {
		return nil, errNoLab
	} else if err != nil {
		return nil, err
	}
	rules := request.Rules
	rules.Mode = cmp.Or(rules.Mode, attempt.Practice)
	return e.begin(ctx, request.UserID, revision, rules, PreviewOf{})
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
	if a.Mode == attempt.Exam && a.Finished() {
		return ErrExamOver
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
