package engine

import "sync"

// hub tells subscribers that an attempt has changed. It never blocks: they read the new state for themselves.
type hub struct {
	mu          sync.Mutex
	subscribers map[string]map[chan struct{}]bool
}

// Subscribe gives a channel that fires, coalesced, whenever an attempt's View may have changed. The id "" is every attempt.
func (e *Engine) Subscribe(id string) (changed <-chan struct{}, cancel func()) {
	h, ch := &e.hub, make(chan struct{}, 1)
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.subscribers == nil {
		h.subscribers = map[string]map[chan struct{}]bool{}
	}
	if h.subscribers[id] == nil {
		h.subscribers[id] = map[chan struct{}]bool{}
	}
	h.subscribers[id][ch] = true
	return ch, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		if delete(h.subscribers[id], ch); len(h.subscribers[id]) == 0 {
			delete(h.subscribers, id)
		}
	}
}

func (h *hub) publish(id string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, topic := range []string{id, ""} {
		for ch := range h.subscribers[topic] {
			signal(ch)
		}
	}
}

// signal fills a channel of capacity 1, if it is empty.
func signal(ch chan<- struct{}) {
	select {
	case ch <- struct{}{}:
	default:
	}
}
