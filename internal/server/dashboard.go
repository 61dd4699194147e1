package server

import (
	"context"
	"time"

	"github.com/a-h/templ"
)

const (
	// restAfterDraw is the least time between two drawings of a dashboard. A big class's rests longer, so that no
	// dashboard takes more than a tenth of a core from the learners.
	restAfterDraw = time.Second
	restFactor    = 9
)

// Source subscribes to one kind of change.
type Source func() (changed <-chan struct{}, cancel func())

// Dashboard streams a view that any attempt or any class can change. load runs for each drawing, so someone who loses
// the right to see it stops seeing it.
func Dashboard[T any](attemptChanges, classChanges Source, load Loader[T], view func(T) templ.Component) func(*Context) error {
	return func(c *Context) error {
		attempts, unsubscribe := attemptChanges()
		defer unsubscribe()
		others, stop := classChanges()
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
