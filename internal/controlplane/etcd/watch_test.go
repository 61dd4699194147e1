package etcd

import (
	"context"
	"testing"

	clientv3 "go.etcd.io/etcd/client/v3"

	"kindlab/internal/testenv"
)

func TestWatchesGoOnAfterManyAreClosedAtOnce(t *testing.T) {
	t.Chdir(t.TempDir())
	store, err := Start("etcd", 32<<20)
	if err != nil {
		t.Fatal(err)
	}
	defer store.Stop()
	ctx, cancel := context.WithTimeout(t.Context(), testenv.Patience)
	defer cancel()
	kept := store.client.Watch(ctx, "kept")
	for round := range 10 {
		brief, closeAll := context.WithCancel(ctx)
		for range 500 {
			store.client.Watch(brief, "other")
		}
		closeAll()
		if _, err := store.client.Put(ctx, "kept", "value"); err != nil {
			t.Fatalf("round %d: %v", round, err)
		}
		if response := <-kept; len(response.Events) != 1 || response.Events[0].Type != clientv3.EventTypePut {
			t.Fatalf("round %d: the watch gave %+v", round, response)
		}
	}
}
