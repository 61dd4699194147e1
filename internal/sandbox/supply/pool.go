package supply

import (
	"slices"
	"time"
)

// Every function of this file is called with the lock held.

// poolRest is how long the pool waits before it asks a driver again for a shape that failed.
const poolRest = 30 * time.Second

// refillAfter delays the replacement of a pooled sandbox, so that it does not compete with the learner's own setup.
const refillAfter = time.Second

// taken counts a learner off a warm-up, so that the pool does not refill behind the class.
func (s *Supply) taken(of Shape) {
	if w := s.warm[of]; w.left > 0 {
		w.left--
		s.warm[of] = w
	}
}

// resizePool removes the pooled sandboxes that are no longer wanted, and starts those that are missing.
func (s *Supply) resizePool() {
	wanted, spares := s.poolTargets()
	for _, b := range s.builds {
		// Real nodes are slow to start, and a spare must not hold a place or a start that a learner is waiting for.
		if b.spare && b.forPool() && (wanted[b.shape] == 0 || len(s.queue) > 0) {
			b.abandon()
		}
	}
	s.pool = slices.DeleteFunc(s.pool, func(l *Lease) bool {
		if wanted[l.shape]--; wanted[l.shape] >= 0 {
			return false
		}
		s.evict(l)
		return true
	})
	starts := 0
	for _, b := range s.builds {
		if b.forPool() {
			wanted[b.shape]--
		}
		if !b.spare {
			starts++
		}
	}
	for of := range wanted {
		// One start is kept free for a learner who needs another shape.
		for ; !slices.Contains(spares, of) && s.mayStart(of, wanted) && starts < max(1, s.config.Starts-1); starts++ {
			s.startBuild(of, nil)
			wanted[of]--
		}
	}
	for _, of := range spares {
		if s.mayStart(of, wanted) && len(s.builds) == 0 {
			s.startBuild(of, nil).spare = true
		}
	}
}

func (s *Supply) mayStart(of Shape, missing map[Shape]int) bool {
	return missing[of] > s.justTaken[of] && len(s.queue) == 0 && s.used < s.config.Max && len(s.builds) < s.config.Starts &&
		time.Now().After(s.poolRests[of])
}

// poolTargets says how many sandboxes of each shape should be ready, and which of those shapes are only spares.
func (s *Supply) poolTargets() (wanted map[Shape]int, spares []Shape) {
	wanted = map[Shape]int{}
	if s.ctx.Err() != nil {
		return wanted, nil
	}
	for _, d := range s.config.Drivers {
		wanted[cheapestShape(d)] = s.poolSize
	}
	for of, w := range s.warm {
		if time.Now().Before(w.until) {
			wanted[of] += w.left
		}
	}
	free := s.config.Max - s.learnersPlaces()
	for _, n := range wanted {
		free -= n
	}
	for _, d := range s.config.Drivers {
		// A spare never takes the last free place, so the next learner does not have to wait for its removal.
		if spare := (Shape{Driver: d, Nodes: 1, Containers: true}); d.Info().Containers && s.poolSize > 0 && wanted[spare] == 0 && free > 1 {
			wanted[spare], spares = 1, append(spares, spare)
			free--
		}
	}
	return wanted, spares
}

// learnersPlaces counts the sandboxes that learners hold, and those that are being made for them.
func (s *Supply) learnersPlaces() int {
	n := s.used - s.evicting - len(s.pool)
	for _, b := range s.builds {
		if b.waiter == nil {
			n--
		}
	}
	return n
}
