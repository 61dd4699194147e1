package check_test

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"testing"

	"kindlab/internal/lab"
	"kindlab/internal/testenv"
)

// watchSeen watches checks by their source. Its result waits until those given, or else all, have been seen, and no others.
func (b *bench) watchSeen(sources ...string) func(...string) {
	var mu sync.Mutex
	var seen []string
	checks := map[string]lab.Check{}
	for _, source := range sources {
		checks[source] = b.parse(source)
	}
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	b.must(b.WatchSeen(ctx, checks, nil, func(key string) {
		mu.Lock()
		defer mu.Unlock()
		seen = append(seen, key)
	}))
	return func(want ...string) {
		b.Helper()
		if want == nil {
			want = sources
		}
		testenv.Eventually(b, func() error {
			mu.Lock()
			defer mu.Unlock()
			if slices.Sort(seen); !slices.Equal(seen, slices.Sorted(slices.Values(want))) {
				return fmt.Errorf("seen %q, wanted %q", seen, want)
			}
			return nil
		})
	}
}

func TestSeen(t *testing.T) {
	b := newBench(t, nil)
	const (
		version = "object: {kind: cm, namespace: NS, name: a}, match: {data: {v: 2}}, seen: true"
		both    = "objects: {kind: cm, namespace: NS, selector: pair}, count: 2, seen: true"
		three   = "objects: {kind: cm, namespace: NS, selector: pair}, count: 3, seen: true"
		never   = "object: {kind: cm, namespace: NS, name: a}, match: {data: {v: 4}}, seen: true"
		dropped = "object: {kind: cm, namespace: NS, name: b}, seen: true"
	)
	b.watchSeen(version, dropped)
	seen := b.watchSeen(version, both, three, never)
	b.Forget()
	for v := range 4 {
		b.apply(configMap+"NS/a", fmt.Sprintf("metadata: {labels: {pair: x}}, data: {v: '%d'}", v))
	}
	for _, name := range []string{"NS/b", "NS/c"} {
		b.apply(configMap+name, "metadata: {labels: {pair: x}}")
		b.remove(configMap + name)
	}
	seen(version, both)

	b.expect(version, fail, "for a moment")
	b.evidence.Seen = true
	b.expect(version, pass)
}

func TestRacingReads(t *testing.T) {
	b := newBench(t, nil)
	for round := range 20 {
		b.Forget()
		c := b.parse(fmt.Sprintf("object: {kind: cm, namespace: NS, name: c%d}", round))
		var wg sync.WaitGroup
		stale := make([]bool, 4)
		select {
		case <-b.Changed():
		default:
		}
		for i := range stale {
			wg.Go(func() { stale[i] = b.Evaluate(context.Background(), c, b.evidence).State != pass })
		}
		b.apply(fmt.Sprintf("%sNS/c%d", configMap, round), "")
		if wg.Wait(); slices.Contains(stale, true) {
			testenv.Eventually(t, func() error {
				if len(b.Changed()) == 0 {
					return fmt.Errorf("round %d: a read missed the object, and no signal came", round)
				}
				return nil
			})
		}
	}
}
