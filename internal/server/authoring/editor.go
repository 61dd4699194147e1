package authoring

import (
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/a-h/templ"

	"kindlab/internal/authoring/translate"
	"kindlab/internal/lab"
	"kindlab/internal/locale"
	"kindlab/internal/server"
	"kindlab/internal/store"
	views "kindlab/web/views/authoring"
)

func (s *Service) editor(c *server.Context) error {
	w, src, err := s.read(c.Ctx(), c.Param("lab"))
	if err != nil {
		return err
	}
	panel, err := s.panel(c, w)
	if err != nil {
		return err
	}
	names := src.Names()
	slices.SortStableFunc(names, func(a, b string) int { return rank(a) - rank(b) })
	name := c.QueryParam("file")
	if _, exists := src[name]; !exists {
		name = names[0] // A lab always has its lab.yaml.
	}
	file := views.File{Path: name, Digest: digestOf(src[name].Data), Problems: panel.Problems, URL: views.URL(w.id, "file")}
	file.Text, file.Editable = asText(src[name].Data)
	return c.Render(views.EditorPage(panel, names, file))
}

// asText gives a file as the editor and comparisons show it, unless it is binary or large.
func asText(data []byte) (string, bool) {
	if len(data) > lab.MaxYAMLBytes {
		return "", false
	}
	if text := lab.Text(data); utf8.ValidString(text) && !strings.Contains(text, "\x00") {
		return text, true
	}
	return "", false
}

// rank lists lab.yaml, then the translations, then the folders.
func rank(name string) int {
	if lab.IsMainFile(name) {
		return -1
	}
	return min(strings.Count(name, "/"), 1)
}

func (s *Service) panel(c *server.Context, w working) (views.Panel, error) {
	row, err := s.describe(c, w)
	if err != nil {
		return views.Panel{}, err
	}
	r, err := s.review(c.Ctx(), w)
	panel := views.Panel{Lab: row, Problems: r.problems, Parsed: r.lab, Test: s.testOf(w)}
	panel.NeedsRealNodes = r.lab != nil && !s.Engine.CanRun(r.lab)
	return panel, err
}

func (s *Service) editorEvents(c *server.Context) error {
	changed, cancel := s.Changed()
	defer cancel()
	return c.StreamHTML(changed, func() (templ.Component, error) {
		w, err := s.working(c.Ctx(), c.Param("lab"))
		if err != nil {
			return nil, err
		}
		panel, err := s.panel(c, w)
		return views.SidePanel(panel), err
	})
}

func digestOf(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

// save stores one file as the author types, unless someone else has changed it since they read it.
func (s *Service) save(c *server.Context) error {
	var request struct{ Path, Text, Digest string }
	if err := c.Decode(&request); err != nil {
		return err
	}
	src, err := s.edit(c, func(src lab.Source) error {
		file, exists := src[request.Path]
		if !exists || digestOf(file.Data) != request.Digest && string(file.Data) != request.Text {
			return locale.Err(locale.Conflict, "author.conflict")
		}
		file.Data = []byte(request.Text)
		src[request.Path] = file
		return nil
	})
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, map[string]any{"digest": digestOf(src[request.Path].Data), "problems": s.lint(c.Param("lab"), src).problems})
}

// editAndOpen makes a change that names the file to show next.
func (s *Service) editAndOpen(c *server.Context, change func(lab.Source) (string, error)) error {
	var name string
	if _, err := s.edit(c, func(src lab.Source) (err error) { name, err = change(src); return err }); err != nil {
		return err
	}
	return c.SeeOther(views.FileURL(c.Param("lab"), name))
}

func (s *Service) newFile(c *server.Context) error {
	name := path.Clean(strings.TrimSpace(c.FormValue("path")))
	return s.editAndOpen(c, func(src lab.Source) (string, error) {
		if !strings.HasPrefix(name, "files/") && !strings.HasPrefix(name, "images/") {
			name = "files/" + name
		}
		if _, exists := src[name]; !exists {
			src[name] = lab.SourceFile{}
		}
		return name, nil
	})
}

func (s *Service) deleteFile(c *server.Context) error {
	name := c.FormValue("path")
	return s.editAndOpen(c, func(src lab.Source) (string, error) {
		if _, exists := src[name]; !exists {
			return "", store.ErrNotFound
		}
		if delete(src, name); !slices.ContainsFunc(src.Names(), lab.IsMainFile) {
			return "", locale.Err(locale.Invalid, "author.needs_main")
		}
		return "", nil
	})
}

func (s *Service) translate(c *server.Context) error {
	return s.editAndOpen(c, func(src lab.Source) (string, error) {
		result, err := translate.Update(c.Param("lab"), src, strings.TrimSpace(c.FormValue("tag")), c.FormValue("current") != "")
		if err != nil {
			return "", refused(err)
		}
		src[result.Name] = lab.SourceFile{Data: result.Data}
		return result.Name, nil
	})
}

func (s *Service) discard(c *server.Context) error {
	s.editing.Lock()
	defer s.editing.Unlock()
	if err := s.Store.DeleteDraft(c.Ctx(), c.Param("lab")); err != nil {
		return err
	}
	s.notify()
	c.Flash("author.discarded")
	return c.SeeOther("/author")
}
