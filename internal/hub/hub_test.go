package hub_test

import (
	"testing"

	"kindlab/internal/hub"
)

func TestChangesAreMergedAndReachOnlyTheirTopicAndAll(t *testing.T) {
	var h hub.Hub
	a, cancelA := h.Subscribe("a")
	b, _ := h.Subscribe("b")
	all, _ := h.Subscribe(hub.All)
	h.Publish("a")
	h.Publish("a")
	if len(a) != 1 || len(b) != 0 || len(all) != 1 {
		t.Errorf("a has %d changes, b %d and All %d; want 1, 0 and 1", len(a), len(b), len(all))
	}
	<-a
	cancelA()
	cancelA()
	h.Publish("a")
	if _, open := <-a; open {
		t.Error("a cancelled subscriber heard of a change")
	}
}
