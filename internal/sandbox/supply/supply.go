// Package supply hands out sandboxes: from a warm pool where it can, in turn where the machine is full.
package supply

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"kindlab/internal/sandbox"
)

// Config sizes a Supply.
type Config struct {
	// Drivers are in order of preference.
	Drivers []sandbox.Driver
	// Max bounds all sandboxes that hold memory: in use, pooled and being made.
	Max int
	// Starts bounds how many are made at once, so that starts do not starve those already working.
	Starts int
	// Images gives the container images that labs use.
	Images func() []string
	Log    *slog.Logger
}

// Supply is safe for concurrent use. A sandbox that it has handed out never comes back to the pool.
type Supply struct {
	config Config
	ctx    context.Context // Ends at Close.
	cancel context.CancelFunc
	work   sync.WaitGroup

	mu       sync.Mutex // Guards all below. Never held across a call to a driver or a caller.
	used     int        // Places taken, of config.Max.
	evicting int        // Places that are about to come free.
	queue    []*waiter
	builds   []*build
	pool     []*Lease
	poolSize int
	warm     map[Shape]warmUp
	// justTaken counts pooled sandboxes handed out less than refillAfter ago.
	justTaken map[Shape]int
	// poolRests keeps a driver that fails from being asked again at once for the pool's sake.
	poolRests map[Shape]time.Time
}

// warmUp is a pool enlarged for a class.
type warmUp struct {
	left  int
	until time.Time
}

// warmFor is how long a warm-up waits for its class.
const warmFor = time.Hour

// New makes a Supply. Its pool stays empty until Fill, so that orphans can be removed first.
func New(config Config) *Supply {
	s := &Supply{config: config, warm: map[Shape]warmUp{}, justTaken: map[Shape]int{}, poolRests: map[Shape]time.Time{}}
	s.ctx, s.cancel = context.WithCancel(context.Background())
	return s
}

// Drivers lists the drivers in order of preference.
func (s *Supply) Drivers() []sandbox.Driver { return s.config.Drivers }

// Driver finds a driver by name, or gives nil.
func (s *Supply) Driver(name string) sandbox.Driver {
	return s.first(func(i sandbox.Info) bool { return i.Name == name })
}

func (s *Supply) first(fits func(sandbox.Info) bool) sandbox.Driver {
	for _, d := range s.config.Drivers {
		if fits(d.Info()) {
			return d
		}
	}
	return nil
}

// Fill keeps n sandboxes of each driver's cheapest shape ready from now on. Unless n is 0, a driver that offers both
// kinds of node also gets one spare sandbox with a real node, while there is room for it.
func (s *Supply) Fill(n int) { s.update(func() { s.poolSize = n }) }

// Warm makes n more sandboxes ready for a class, as far as they fit. Those not taken within an hour are removed.
func (s *Supply) Warm(shape Shape, n int) {
	s.update(func() { s.warm[shape] = warmUp{left: n, until: time.Now().Add(warmFor)} })
	time.AfterFunc(warmFor, func() { s.update(func() {}) })
}

// Stats counts a Supply's places.
type Stats struct{ Max, Used, Pooled, Starting, Queued int }

// Stats counts the places now.
func (s *Supply) Stats() Stats {
	s.mu.Lock()
	defer s.mu.Unlock()
	return Stats{Max: s.config.Max, Used: s.used, Pooled: len(s.pool), Starting: len(s.builds), Queued: len(s.queue)}
}

// Close cancels what is being made and destroys the pool. Sandboxes handed out are their holders' to end.
func (s *Supply) Close() {
	s.cancel()
	s.update(func() {})
	s.work.Wait()
}

// update changes the state under the lock, then does whatever has become possible.
func (s *Supply) update(change func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change()
	s.dispatch()
}
