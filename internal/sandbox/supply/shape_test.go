package supply_test

import (
	"fmt"
	"sync"
	"testing"
	"time"

	"kindlab/internal/lab"
	"kindlab/internal/sandbox"
	"kindlab/internal/sandbox/supply"
)

func TestALabGetsTheNodesThatItNeeds(t *testing.T) {
	steps := []lab.Step{{ID: "one"}}
	labs := []*lab.Lab{{Steps: steps}, {}, {Steps: steps, Needs: []string{lab.NeedContainers}}}
	simulates, runs := &counter{info: sandbox.Info{Name: "simulates", Simulates: true}}, &counter{info: sandbox.Info{Name: "runs", Containers: true}}
	both := &counter{info: sandbox.Info{Name: "both", Simulates: true, Containers: true}}
	for want, drivers := range map[string][]sandbox.Driver{
		"[simulates:false simulates:false none]":      {simulates},
		"[runs:true runs:true runs:true]":             {runs},
		"[both:false both:true both:true]":            {both},
		"[simulates:false simulates:false runs:true]": {simulates, runs},
	} {
		s := supply.New(supply.Config{Drivers: drivers})
		got := []string{"none", "none", "none"}
		for i, l := range labs {
			if shape, ok := s.ShapeFor(l); ok {
				got[i] = fmt.Sprint(shape.Driver.Info().Name, ":", shape.Containers)
			}
		}
		if fmt.Sprint(got) != want {
			t.Errorf("an ordinary lab, a playground and a lab that needs containers got %v, want %s", got, want)
		}
	}
}

// timed acquires a one-node sandbox, which the caller must destroy, and says how long that took.
func timed(t *testing.T, s *supply.Supply, c *counter, containers bool) (*supply.Lease, time.Duration) {
	t.Helper()
	begun := time.Now()
	lease, err := s.Acquire(t.Context(), supply.Shape{Driver: c, Nodes: 1, Containers: containers}, func(supply.Status) {})
	if err != nil || lease.Containers() != containers {
		t.Fatalf("asked for containers: %v, and got %+v, %v", containers, lease, err)
	}
	return lease, time.Since(begun)
}

func pooled(t *testing.T, s *supply.Supply, want int) {
	t.Helper()
	time.Sleep(5 * time.Minute)
	if got := s.Stats().Pooled; got != want {
		t.Errorf("%d are pooled, want %d", got, want)
	}
}

func TestOneSpareHasRealNodes(t *testing.T) {
	inBubble(t, 10, func(t *testing.T, s *supply.Supply, c *counter) {
		c.info.Containers = true
		s.Fill(0)
		pooled(t, s, 0)
		s.Fill(2)
		pooled(t, s, 3)
		for _, containers := range []bool{true, false, false} {
			lease, waited := timed(t, s, c, containers)
			if _ = lease.Destroy(); waited != 0 {
				t.Errorf("waited %v for containers: %v", waited, containers)
			}
		}
		pooled(t, s, 3)
		s.Warm(supply.Shape{Driver: c, Nodes: 1, Containers: true}, 4)
		pooled(t, s, 6)
		time.Sleep(time.Hour)
		pooled(t, s, 3)
	})
}

func TestADriverThatDoesNotSimulateHasNoSpare(t *testing.T) {
	inBubble(t, 10, func(t *testing.T, s *supply.Supply, c *counter) {
		c.info = sandbox.Info{Containers: true}
		s.Fill(2)
		pooled(t, s, 2)
	})
}

func TestTheSpareKeepsNoLearnerWaiting(t *testing.T) {
	for name, head := range map[string]time.Duration{"being made": 2 * time.Second, "ready": time.Minute} {
		t.Run(name, func(t *testing.T) {
			inBubble(t, 3, func(t *testing.T, s *supply.Supply, c *counter) {
				c.info.Containers = true
				s.Fill(1)
				time.Sleep(head)
				if used := s.Stats().Used; used != 2 {
					t.Errorf("%d places are used, want the pool's and the spare's", used)
				}
				var learners sync.WaitGroup
				for range 3 {
					learners.Go(func() {
						lease, waited := timed(t, s, c, false)
						if waited > time.Second {
							t.Errorf("waited %v, longer than a start takes", waited)
						}
						time.Sleep(time.Minute)
						_ = lease.Destroy()
					})
				}
				learners.Wait()
				pooled(t, s, 2)
			})
		})
	}
}
