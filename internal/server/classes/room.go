package classes

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/a-h/templ"

	"kindlab/internal/hub"
	"kindlab/internal/server"
)

// room is who is looking at what. Its zero value is ready.
type room struct {
	changes  hub.Hub
	mu       sync.Mutex // Guards watchers.
	watchers map[*watcher]bool
}

type watcher struct{ attemptID, name string }

// listen gives a channel that fires, coalesced, after each change that the engine does not know of.
func (r *room) listen() (<-chan struct{}, func()) { return r.changes.Subscribe(hub.All) }

func (r *room) changed() { r.changes.Publish(hub.All) }

// watch shows a name on the learner's page until leave is called.
func (r *room) watch(attemptID, name string) (leave func()) {
	w := &watcher{attemptID, name}
	defer r.changed()
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.watchers == nil {
		r.watchers = map[*watcher]bool{}
	}
	r.watchers[w] = true
	return func() {
		defer r.changed()
		r.mu.Lock()
		defer r.mu.Unlock()
		delete(r.watchers, w)
	}
}

func (r *room) watching(attemptID string) []string {
	r.mu.Lock()
	defer r.mu.Unlock()
	names := map[string]bool{}
	for w := range r.watchers {
		if w.attemptID == attemptID {
			names[w.name] = true
		}
	}
	return orEmpty(slices.Sorted(maps.Keys(names)))
}

const (
	// restAfterDraw is the least time between two drawings of a dashboard. A big class's rests longer, so that no
	// dashboard takes more than a tenth of a core from the learners.
	restAfterDraw = time.Second
	restFactor    = 9
)

// live streams a dashboard. load runs for each drawing, so someone who loses the right to see it stops seeing it.
func live[T any](h *Handlers, load loader[T], view func(T) templ.Component) func(*server.Context) error {
	return func(c *server.Context) error {
		attempts, unsubscribe := h.Engine.Subscribe(hub.All)
		defer unsubscribe()
		others, stop := h.room.listen()
		defer stop()
		ctx, cancel := context.WithCancel(c.Ctx())
		defer cancel()
		redraw, cost := make(chan struct{}), make(chan time.Duration, 1)
		go func() {
			for {
				select {
				case <-attempts:
				case <-others:
				case <-ctx.Done():
					return
				}
				select {
				case redraw <- struct{}{}:
				case <-ctx.Done():
					return
				}
				select {
				case took := <-cost:
					time.Sleep(max(restAfterDraw, restFactor*took))
				case <-ctx.Done():
				}
			}
		}()
		return c.StreamHTML(redraw, func() (templ.Component, error) {
			began := time.Now()
			value, err := load(c)
			select {
			case cost <- time.Since(began):
			default:
			}
			return view(value), err
		})
	}
}
