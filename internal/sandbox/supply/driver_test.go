package supply_test

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"kindlab/internal/sandbox"
	"kindlab/internal/sandbox/supply"
)

// counter is a driver that makes nothing, slowly, and counts. The real ones are run by the engine's tests.
type counter struct {
	sandbox.Driver
	mu                           sync.Mutex
	alive                        map[string]bool
	making, mostMaking, mostUsed int
	fail                         error
	info                         sandbox.Info
}

type box struct {
	sandbox.Sandbox
	id         string
	of         *counter
	containers bool
}

func (b box) ID() string       { return b.id }
func (b box) Containers() bool { return b.containers }
func (b box) Close() error     { return nil }

func (b box) Alive(context.Context) error {
	b.of.mu.Lock()
	defer b.of.mu.Unlock()
	if !b.of.alive[b.id] {
		return sandbox.ErrGone
	}
	return nil
}

func (c *counter) Info() sandbox.Info { return c.info }

func (c *counter) simulated(nodes int) supply.Shape { return supply.Shape{Driver: c, Nodes: nodes} }

func (c *counter) Create(ctx context.Context, spec sandbox.Spec, _ func(sandbox.Progress)) (sandbox.Sandbox, error) {
	c.mu.Lock()
	c.making++
	c.mostMaking, c.mostUsed = max(c.mostMaking, c.making), max(c.mostUsed, c.making+len(c.alive))
	c.mu.Unlock()
	takes := time.Second
	if spec.Containers {
		takes = 20 * time.Second
	}
	select {
	case <-time.After(takes):
	case <-ctx.Done():
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.making--
	if err := errors.Join(ctx.Err(), c.fail); err != nil {
		return nil, err
	}
	c.alive[spec.ID] = true
	return box{id: spec.ID, of: c, containers: spec.Containers}, nil
}

func (c *counter) Destroy(_ context.Context, id string) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.alive, id)
	return nil
}

// inBubble runs a test on a fake clock, and checks that the bounds held and nothing was left.
func inBubble(t *testing.T, room int, test func(*testing.T, *supply.Supply, *counter)) {
	synctest.Test(t, func(t *testing.T) {
		c := &counter{alive: map[string]bool{}, info: sandbox.Info{Name: "counter", Simulates: true}}
		s := supply.New(supply.Config{Drivers: []sandbox.Driver{c}, Max: room, Starts: 2, Images: func() []string { return nil }, Log: slog.New(slog.DiscardHandler)})
		test(t, s, c)
		s.Close()
		if len(c.alive) > 0 || s.Stats().Used != 0 || c.mostUsed > room || c.mostMaking > 2 {
			t.Errorf("left %v and %+v; at most %d existed and %d were being made", c.alive, s.Stats(), c.mostUsed, c.mostMaking)
		}
	})
}

func acquire(t *testing.T, s *supply.Supply, c *counter, nodes int) *supply.Lease {
	t.Helper()
	lease, err := s.Acquire(t.Context(), c.simulated(nodes), func(supply.Status) {})
	if err != nil {
		t.Fatal(err)
	}
	return lease
}
