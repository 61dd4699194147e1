package auth

import (
	"crypto/sha256"
	"maps"
	"math"
	"sync"
	"time"

	"kindlab/internal/locale"
)

// Wrong passwords allowed in a window. The tightest limit is on the pair, so that one prankster cannot lock
// a classmate out from elsewhere, and a class behind one address does not lock itself out.
const (
	throttleWindow = 5 * time.Minute
	triesByPair    = 5
	triesByUser    = 50
	triesByAddress = 300
)

type throttle struct {
	mu sync.Mutex
	// Keys are hashed, so that a long username costs no more memory than a short one.
	tallies map[[sha256.Size]byte]*tally
	swept   time.Time
}

type tally struct {
	tries int
	until time.Time
}

// admit counts a try before it is judged, so that parallel guesses gain nothing. forgive takes back a right one.
func (t *throttle) admit(now time.Time, username, address string) (forgive func(), err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.tallies == nil {
		t.tallies = map[[sha256.Size]byte]*tally{}
	}
	if now.Sub(t.swept) > throttleWindow {
		maps.DeleteFunc(t.tallies, func(_ [sha256.Size]byte, c *tally) bool { return !now.Before(c.until) })
		t.swept = now
	}
	counted := map[[sha256.Size]byte]*tally{}
	for name, limit := range map[string]int{"pair " + address + " " + username: triesByPair, "user " + username: triesByUser, "address " + address: triesByAddress} {
		key := sha256.Sum256([]byte(name))
		c := t.tallies[key]
		if c == nil || !now.Before(c.until) {
			c = &tally{until: now.Add(throttleWindow)}
		}
		if c.tries >= limit {
			return nil, locale.Err(locale.Throttled, "account.throttled", "Minutes", int(math.Ceil(c.until.Sub(now).Minutes())))
		}
		counted[key] = c
	}
	for key, c := range counted {
		c.tries++
		t.tallies[key] = c
	}
	return func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		for _, c := range counted {
			c.tries--
		}
	}, nil
}
