package supply_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"kindlab/internal/sandbox/supply"
)

func TestTheQueueIsFirstComeFirstServed(t *testing.T) {
	inBubble(t, 1, func(t *testing.T, s *supply.Supply, c *counter) {
		held := acquire(t, s, c, 1)
		var places [3]atomic.Int64
		served := make(chan int, len(places))
		for i := range places {
			go func() {
				lease, _ := s.Acquire(t.Context(), c.simulated(1+i%2), func(st supply.Status) { places[i].Store(int64(st.Place)) })
				served <- i
				_ = lease.Destroy()
			}()
			synctest.Wait()
			if got := places[i].Load(); got != int64(i+1) {
				t.Errorf("learner %d is told place %d", i, got)
			}
		}
		_ = held.Destroy()
		synctest.Wait()
		if got := places[2].Load(); got != 2 {
			t.Errorf("the last learner moved up to place %d", got)
		}
		if order := fmt.Sprint(<-served, <-served, <-served); order != "0 1 2" {
			t.Errorf("served in the order %s", order)
		}
		synctest.Wait()
	})
}

func TestThoseFarBackAreToldLessOftenButInTheEnd(t *testing.T) {
	inBubble(t, 1, func(t *testing.T, s *supply.Supply, c *counter) {
		held := acquire(t, s, c, 1)
		var leave [100]context.CancelFunc
		var place, news atomic.Int64
		for i := range leave {
			var ctx context.Context
			ctx, leave[i] = context.WithCancel(t.Context())
			go func() {
				_, _ = s.Acquire(ctx, c.simulated(1), func(st supply.Status) {
					if i == len(leave)-1 {
						place.Store(int64(st.Place))
						news.Add(1)
					}
				})
			}()
			synctest.Wait()
		}
		for _, cancel := range leave[:20] {
			cancel()
			synctest.Wait()
		}
		time.Sleep(time.Minute)
		if place.Load() != 80 || news.Load() != 2 {
			t.Errorf("the last was told %d times, and last of place %d; want twice, and 80", news.Load(), place.Load())
		}
		for _, cancel := range leave {
			cancel()
		}
		synctest.Wait()
		_ = held.Destroy()
	})
}

func TestThePoolAnswersAtOnceRefillsAndGivesWay(t *testing.T) {
	inBubble(t, 2, func(t *testing.T, s *supply.Supply, c *counter) {
		s.Fill(1)
		time.Sleep(time.Minute)
		begun := time.Now()
		first := acquire(t, s, c, 1)
		if waited := time.Since(begun); waited != 0 {
			t.Errorf("waited %v for a pooled sandbox", waited)
		}
		if got := s.Stats().Starting; got != 0 {
			t.Errorf("%d starts compete with the learner's", got)
		}
		time.Sleep(time.Minute)
		if got := s.Stats().Pooled; got != 1 {
			t.Errorf("the pool refilled to %d", got)
		}
		_ = acquire(t, s, c, 3).Destroy()
		_ = first.Destroy()
	})
}

func TestADeadPooledSandboxIsNotHandedOut(t *testing.T) {
	inBubble(t, 2, func(t *testing.T, s *supply.Supply, c *counter) {
		s.Fill(1)
		time.Sleep(time.Minute)
		c.mu.Lock()
		clear(c.alive)
		c.mu.Unlock()
		lease := acquire(t, s, c, 1)
		if err := lease.Alive(t.Context()); err != nil {
			t.Error(err)
		}
		_ = lease.Destroy()
	})
}

func TestAWarmUpIsTakenOnceAndExpires(t *testing.T) {
	inBubble(t, 10, func(t *testing.T, s *supply.Supply, c *counter) {
		s.Warm(c.simulated(2), 5)
		time.Sleep(time.Minute)
		_ = acquire(t, s, c, 2).Destroy()
		time.Sleep(time.Minute)
		if got := s.Stats().Pooled; got != 4 {
			t.Errorf("%d are pooled after one of five was taken", got)
		}
		time.Sleep(time.Hour)
		if got := s.Stats().Used; got != 0 {
			t.Errorf("%d are left an hour later", got)
		}
	})
}

func TestAFailedCreateReachesItsLearner(t *testing.T) {
	inBubble(t, 1, func(t *testing.T, s *supply.Supply, c *counter) {
		c.fail = errors.New("no disk")
		s.Fill(1)
		if _, err := s.Acquire(t.Context(), c.simulated(1), func(supply.Status) {}); !errors.Is(err, c.fail) {
			t.Errorf("got %v", err)
		}
	})
}

func TestNoSandboxIsSharedOrLeakedInARush(t *testing.T) {
	inBubble(t, 5, func(t *testing.T, s *supply.Supply, c *counter) {
		s.Fill(2)
		random := rand.New(rand.NewPCG(1, 2))
		upTo := func(d time.Duration) time.Duration { return time.Duration(random.Int64N(int64(d))).Round(time.Second) }
		var given sync.Map
		var learners sync.WaitGroup
		var served atomic.Int64
		for range 300 {
			arrives, patience, stays, nodes := upTo(5*time.Minute), upTo(10*time.Second), upTo(10*time.Second), 1+random.IntN(2)
			learners.Go(func() {
				time.Sleep(arrives)
				ctx, cancel := context.WithTimeout(t.Context(), patience)
				defer cancel()
				lease, err := s.Acquire(ctx, c.simulated(nodes), func(supply.Status) {})
				if err != nil {
					return
				}
				if _, twice := given.LoadOrStore(lease.ID(), true); twice {
					t.Errorf("%s was given to two learners", lease.ID())
				}
				served.Add(1)
				time.Sleep(stays)
				_ = lease.Destroy()
			})
		}
		learners.Wait()
		if n := served.Load(); n < 50 || n == 300 {
			t.Errorf("%d of 300 were served: the rush should serve many and outlast some", n)
		}
	})
}
