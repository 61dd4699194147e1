package authoring

import (
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/a-h/templ"

	"kindlab/internal/authoring/starter"
	"kindlab/internal/lab"
	"kindlab/internal/locale"
	"kindlab/internal/server"
	"kindlab/internal/store"
	views "kindlab/web/views/authoring"
)

const failuresKept = 30 * 24 * time.Hour

func (s *Service) list(c *server.Context) error {
	page, err := s.listPage(c)
	if err != nil {
		return err
	}
	return c.Render(views.ListPage(page, ""))
}

// rejectOnList shows the list again with why a form on it was refused.
func (s *Service) rejectOnList(c *server.Context, refusal error) error {
	page, err := s.listPage(c)
	if err != nil {
		return err
	}
	return c.Reject(refusal, func(problem string) templ.Component { return views.ListPage(page, problem) })
}

func (s *Service) listPage(c *server.Context) (views.List, error) {
	page := views.List{Broken: s.Broken}
	ids, err := s.Store.AuthoredLabs(c.Ctx())
	if err != nil {
		return page, err
	}
	for _, id := range ids {
		w, err := s.working(c.Ctx(), id)
		if errors.Is(err, store.ErrNotFound) { // Discarded meanwhile.
			continue
		} else if err != nil {
			return page, err
		}
		row, err := s.describe(c, w)
		if err != nil {
			return page, err
		}
		page.Labs = append(page.Labs, row)
	}
	slices.SortStableFunc(page.Labs, func(a, b views.Lab) int { return b.DraftAt.Compare(a.DraftAt) })
	page.Failures, err = s.Store.ScriptFailures(c.Ctx(), time.Now().Add(-failuresKept))
	return page, err
}

// describe says where a lab stands. A draft is linted for its title; a revision has passed already.
func (s *Service) describe(c *server.Context, w working) (views.Lab, error) {
	row := views.Lab{ID: w.id, Title: w.id, Published: w.published != nil, Released: w.base != nil}
	var known *lab.Lab
	if w.base != nil {
		known = w.base.Lab
	}
	if w.draft != nil {
		r, err := s.review(c.Ctx(), w)
		if err != nil {
			return row, err
		}
		if r.lab != nil {
			known = r.lab
		}
		row.DraftAt, row.DraftBy = w.draft.UpdatedAt, s.nameOf(c, w.draft.AuthorID)
		row.Overtaken = w.published != nil && w.published.ID != w.draft.BaseID
	}
	if known != nil {
		row.Title, row.Languages = known.In(c.Lang).Title, known.Languages()
	}
	return row, nil
}

// nameOf is empty for a user who is gone.
func (s *Service) nameOf(c *server.Context, userID int64) string {
	u, err := s.Store.User(c.Ctx(), userID)
	if err != nil {
		return ""
	}
	return u.Display()
}

func (s *Service) create(c *server.Context) error {
	id := strings.TrimSpace(c.FormValue("id"))
	err := s.begin(c, id, starter.Source(id), func(working) error {
		return locale.Err(locale.Conflict, "author.id_taken", "ID", id)
	})
	if err != nil {
		return s.rejectOnList(c, err)
	}
	return c.SeeOther(views.URL(id))
}

// begin makes src a lab's draft. If the lab exists already, mayReplace decides.
func (s *Service) begin(c *server.Context, id string, src lab.Source, mayReplace func(working) error) error {
	if !lab.ValidID(id) {
		return locale.Err(locale.Invalid, "author.bad_id", "ID", id)
	}
	s.editing.Lock()
	defer s.editing.Unlock()
	w, err := s.working(c.Ctx(), id)
	if err == nil {
		err = mayReplace(w)
	}
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return err
	}
	return s.saveLocked(c.Ctx(), w, src, c.User.ID)
}
