package classes

import (
	"slices"
	"sync"
)

// watchers is the staff who are looking at terminals now. Its zero value is ready.
type watchers struct {
	mu  sync.Mutex
	all []*watcher
}

type watcher struct{ attemptID, name string }

// addWatcher shows a name on the learner's page until leave is called.
func (h *Handlers) addWatcher(attemptID, name string) (leave func()) {
	w := &watcher{attemptID, name}
	h.watchers.mu.Lock()
	h.watchers.all = append(h.watchers.all, w)
	h.watchers.mu.Unlock()
	h.Teaching.Changed()
	return func() {
		h.watchers.mu.Lock()
		h.watchers.all = slices.DeleteFunc(h.watchers.all, func(other *watcher) bool { return other == w })
		h.watchers.mu.Unlock()
		h.Teaching.Changed()
	}
}

// of gives the sorted names of those who are watching an attempt.
func (ws *watchers) of(attemptID string) []string {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	names := []string{}
	for _, w := range ws.all {
		if w.attemptID == attemptID {
			names = append(names, w.name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
