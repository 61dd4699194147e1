// Package clustermap serves the lab page's live map and selector lens.
package clustermap

import (
	"context"
	"net/http"
	"strings"
	"time"

	"kindlab/internal/check/verdict"
	"kindlab/internal/clustermap"
	"kindlab/internal/lab/markdown"
	"kindlab/internal/locale"
	"kindlab/internal/server"
	"kindlab/internal/server/learn"
	views "kindlab/web/views/clustermap"
)

// patience bounds a request that is not a stream.
const patience = 30 * time.Second

// Handlers are the routes' needs.
type Handlers struct {
	learn learn.Handlers
	maps  *clustermap.Maps
}

// New also puts the map's panel on the lab page.
func New(l learn.Handlers) Handlers {
	l.Hooks.Map = views.Panel
	l.Hooks.Entries = append(l.Hooks.Entries, "map")
	l.Hooks.Texts = append(l.Hooks.Texts, views.Texts()...)
	return Handlers{learn: l, maps: &clustermap.Maps{}}
}

// Routes is this package's part of the route table.
func (h Handlers) Routes() []server.Route {
	const api = "/api/v1/attempts/:id/map"
	return []server.Route{
		server.GET(api, server.SignedIn, h.stream),
		server.GET(api+"/lens", server.SignedIn, h.once(lens)),
		server.GET(api+"/object", server.SignedIn, h.once(object)),
	}
}

// allow admits the attempt's owner, unless its rules turn the map off.
func (h Handlers) allow(c *server.Context) error {
	a, err := h.learn.Attempt(c)
	if err == nil && a.HideMap {
		return locale.Err(locale.Forbidden, "map.off")
	}
	return err
}

// look joins the map until ctx ends, or the sandbox stops or freezes. Looking does not keep a sandbox awake.
func (h Handlers) look(ctx context.Context, c *server.Context) (*clustermap.Map, <-chan struct{}, error) {
	if err := h.allow(c); err != nil {
		return nil, nil, err
	}
	live, err := h.learn.Engine.Peek(ctx, c.Param("id"))
	if err != nil {
		return nil, nil, err
	}
	m, changed, err := h.maps.Look(live.Context(), live.Sandbox.ID(), live.Sandbox.Cluster())
	if err != nil {
		return nil, nil, locale.Err(locale.Unavailable, "map.unreachable")
	}
	return m, changed, nil
}

func (h Handlers) stream(c *server.Context) error {
	ctx, cancel := context.WithCancel(c.Ctx())
	defer cancel()
	giveUp := time.AfterFunc(patience, cancel)
	m, changed, err := h.look(ctx, c)
	if giveUp.Stop(); err != nil {
		return err
	}
	var sent *clustermap.Picture
	return c.StreamJSON(changed, func() (any, error) {
		earlier := sent
		sent = m.Picture()
		return sent.Since(earlier), h.allow(c) // Staff can change the rules of a running attempt.
	})
}

func (h Handlers) once(answer func(context.Context, *server.Context, *clustermap.Map) (any, error)) func(*server.Context) error {
	return func(c *server.Context) error {
		ctx, cancel := context.WithTimeout(c.Ctx(), patience)
		defer cancel()
		m, _, err := h.look(ctx, c)
		if err != nil {
			return err
		}
		value, err := answer(ctx, c, m)
		if err != nil {
			return err
		}
		return c.JSON(http.StatusOK, value)
	}
}

type miss struct {
	Requirement string `json:"requirement"`
	Why         string `json:"why"`
}

// lens gives null for each object that matches, by uid.
func lens(_ context.Context, c *server.Context, m *clustermap.Map) (any, error) {
	misses, err := m.Picture().Lens(c.QueryParam("selector"))
	out := make(map[string]*miss, len(misses))
	for id, one := range misses {
		if out[id] = nil; one != nil {
			out[id] = &miss{Requirement: one.Requirement, Why: one.Why.In(c.Lang)}
		}
	}
	return out, err
}

// Object is one object's YAML, as highlighted HTML, and its events.
type Object struct {
	HTML   string             `json:"html"`
	Events []clustermap.Event `json:"events" jsonschema:"nullable"`
}

func object(ctx context.Context, c *server.Context, m *clustermap.Map) (any, error) {
	detail, err := m.Detail(ctx, verdict.Ref{Kind: c.QueryParam("kind"), Namespace: c.QueryParam("namespace"), Name: c.QueryParam("name")})
	if err != nil {
		return nil, err
	}
	// Longer than any run of backticks in the object, so that nothing in it ends the block.
	fence := "```"
	for strings.Contains(detail.YAML, fence) {
		fence += fence
	}
	return Object{markdown.Render(fence+"yaml\n"+detail.YAML+fence, markdown.Options{}), detail.Events}, nil
}
