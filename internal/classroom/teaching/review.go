package teaching

import (
	"context"
	"fmt"

	"kindlab/internal/agent/recording"
	"kindlab/internal/attempt"
	"kindlab/internal/classroom"
	"kindlab/internal/lab"
	"kindlab/internal/store"
)

// revisionOf gives an attempt's lab in a language, with its params filled in.
func (s *Service) revisionOf(ctx context.Context, a *attempt.Attempt, lang string) (*lab.Lab, error) {
	revision, err := s.Store.Revision(ctx, a.RevisionID)
	if err != nil {
		return nil, err
	}
	return revision.Lab.In(lang).With(a.Params), nil
}

// Review gives an attempt's steps and timeline. The caller has checked that its reader may see them.
func (s *Service) Review(ctx context.Context, a *attempt.Attempt, lang string) (r classroom.Review, err error) {
	history := classroom.History{Attempt: a}
	if history.Verdicts, err = s.Store.Verdicts(ctx, a.ID); err != nil {
		return r, err
	}
	if history.Answers, err = s.Store.Answers(ctx, a.ID); err != nil {
		return r, err
	}
	if history.Events, err = s.Store.Events(ctx, a.ID); err != nil {
		return r, err
	}
	if history.Requests, r.RequestsLost, err = s.Store.Requests(ctx, a.ID, 0); err != nil {
		return r, err
	}
	if r.Help, err = store.Optional(s.Store.Help(ctx, a.ID)); err != nil {
		return r, err
	}
	u, err := s.Store.User(ctx, a.UserID)
	if err != nil {
		return r, err
	}
	l, err := s.revisionOf(ctx, a, lang)
	if err != nil {
		return r, err
	}
	r.Work, r.Student, r.Title, r.Mode = classroom.WorkOf(a), classroom.PersonOf(u), l.Title, a.Mode
	r.Steps, r.Timeline = history.Steps(l, lang), history.Timeline(l, lang)
	return r, nil
}

// Recording gives a terminal tab as an asciicast that marks where each step was passed. The caller has checked that
// its reader may see it.
func (s *Service) Recording(ctx context.Context, a *attempt.Attempt, tab, lang string) ([]byte, error) {
	frames, err := s.Store.Recording(ctx, a.ID, tab)
	if err == nil && len(frames) == 0 {
		err = store.ErrNotFound
	}
	if err != nil {
		return nil, err
	}
	l, err := s.revisionOf(ctx, a, lang)
	if err != nil {
		return nil, err
	}
	verdicts, err := s.Store.Verdicts(ctx, a.ID)
	var markers []recording.Frame
	for i, step := range a.Steps {
		if !step.State.Done() {
			continue
		}
		at := step.ClosedAt
		// An exam's steps all close at its end. Each was done when its checks last changed.
		for _, v := range verdicts {
			if a.Mode == attempt.Exam && v.Step == step.ID {
				at = v.At
			}
		}
		markers = append(markers, recording.Frame{At: at.UnixMilli(), Kind: recording.Marker, Data: fmt.Sprintf("%d. %s", i+1, l.Steps[i].Title)})
	}
	return recording.Cast(l.Title, frames, markers), err
}
