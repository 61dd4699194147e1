package learn

import (
	"slices"

	"kindlab/internal/attempt"
	"kindlab/internal/server"
	views "kindlab/web/views/learn"
)

func (h Handlers) cataloguePage(c *server.Context) error {
	catalogue, err := h.catalogue(c)
	if err != nil {
		return err
	}
	return c.Render(views.CataloguePage(catalogue))
}

func (h Handlers) catalogue(c *server.Context) (views.Catalogue, error) {
	revisions, err := h.Store.PublishedLabs(c.Ctx())
	if err != nil {
		return nil, err
	}
	attempts, err := h.Store.AttemptsOf(c.Ctx(), c.User.ID)
	if err != nil {
		return nil, err
	}
	var assigned map[string]Assignment
	if h.Hooks.Assigned != nil {
		if assigned, err = h.Hooks.Assigned(c.Ctx(), c.User.ID); err != nil {
			return nil, err
		}
	}
	catalogue := make(views.Catalogue, len(revisions))
	for i, r := range revisions {
		l, terms := r.Lab.In(c.Lang), assigned[r.LabID]
		entry := views.Entry{
			ID: r.LabID, Title: l.Title, Summary: l.Summary, Minutes: l.Minutes, Steps: len(l.Steps), OnPath: l.Position > 0,
			Languages: r.Lab.Languages(), Runnable: h.Engine.CanRun(r.Lab),
			Class: terms.Class, Exam: terms.Exam, Closed: terms.Closed, OpensAt: terms.OpensAt, DueAt: terms.DueAt,
		}
		// The attempt that starting the lab would resume.
		if at := slices.IndexFunc(attempts, func(a *attempt.Attempt) bool {
			retaken := a.Finished() && a.StartedAt.Before(terms.RetakeAfter)
			return a.LabID == r.LabID && a.AssignmentID == terms.AssignmentID && (a.Mode == attempt.Exam) == terms.Exam && !retaken
		}); at >= 0 {
			entry.Attempt = attempts[at]
		}
		catalogue[i] = entry
	}
	return catalogue, nil
}

func (h Handlers) startFromPage(c *server.Context) error {
	a, err := h.begin(c, StartRequest{Lab: c.Param("lab"), Fresh: c.FormValue("fresh") != ""})
	if err != nil {
		return err
	}
	return c.SeeOther("/attempts/" + a.ID)
}
