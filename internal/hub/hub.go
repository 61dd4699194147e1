// Package hub tells subscribers that something has changed. It sends no data: each subscriber reads the new state.
package hub

import "sync"

// All is the topic whose subscribers hear of every change.
const All = ""

// Hub is safe for concurrent use. Its zero value is ready.
type Hub struct {
	mu     sync.Mutex
	topics map[string]map[chan struct{}]bool
}

// Subscribe returns a channel that receives after each Publish to the topic. Changes that the subscriber has not yet
// received are merged into one. cancel closes the channel.
func (h *Hub) Subscribe(topic string) (changed <-chan struct{}, cancel func()) {
	ch := make(chan struct{}, 1)
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.topics == nil {
		h.topics = map[string]map[chan struct{}]bool{}
	}
	if h.topics[topic] == nil {
		h.topics[topic] = map[chan struct{}]bool{}
	}
	h.topics[topic][ch] = true
	return ch, sync.OnceFunc(func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		if delete(h.topics[topic], ch); len(h.topics[topic]) == 0 {
			delete(h.topics, topic)
		}
		close(ch)
	})
}

// Publish tells the subscribers of a topic, and those of All. It never blocks.
func (h *Hub) Publish(topic string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for ch := range h.topics[topic] {
		Signal(ch)
	}
	if topic != All {
		for ch := range h.topics[All] {
			Signal(ch)
		}
	}
}

// Signal adds to a buffered channel, unless it is full already.
func Signal(ch chan<- struct{}) {
	select {
	case ch <- struct{}{}:
	default:
	}
}
