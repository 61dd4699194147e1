package check

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"sync/atomic"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"

	"kindlab/internal/check/live"
	"kindlab/internal/check/verdict"
	"kindlab/internal/lab"
)

// witness judges one `seen` check on every version of its objects, until one holds.
type witness struct {
	check  lab.Check
	orders atomic.Pointer[orders]
	cancel context.CancelFunc
	// ready is closed once the first try at watching is over; err says how it went.
	ready chan struct{}
	err   error
	done  atomic.Bool
}

type orders struct {
	opening Snapshot
	onSeen  func()
}

// WatchSeen replaces the set of `seen` checks, by key, and returns once their watches are established. A check
// that stays in the set keeps its watch, so it misses nothing. The watches outlive ctx, and keep trying after
// an error. onSeen is called from another goroutine, once a check, perhaps before WatchSeen returns.
func (g *Grader) WatchSeen(ctx context.Context, checks map[string]lab.Check, opening Snapshot, onSeen func(key string)) error {
	g.mu.Lock()
	old, started := g.witnesses, map[string]*witness{}
	g.witnesses = map[string]*witness{}
	for key, c := range checks {
		if c.Object == nil && c.Objects == nil {
			continue
		}
		w := old[key]
		if w != nil && !w.done.Load() && reflect.DeepEqual(w.check, c) {
			delete(old, key)
		} else {
			w = &witness{check: c, ready: make(chan struct{})}
			started[key] = w
		}
		w.orders.Store(&orders{opening, func() { onSeen(key) }})
		g.witnesses[key] = w
	}
	for _, w := range old {
		w.cancel()
	}
	for _, w := range started {
		var life context.Context
		life, w.cancel = context.WithCancel(g.life)
		go w.run(life, g.cluster)
	}
	g.mu.Unlock()

	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	for key, w := range started {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-w.ready:
		}
		// A kind that is yet to be installed is watched from when it appears.
		if _, unknown := errors.AsType[*live.UnknownKindError](w.err); w.err != nil && !unknown {
			return fmt.Errorf("watch for check %s: %w", key, w.err)
		}
	}
	return nil
}

func (w *witness) run(ctx context.Context, cluster *live.Cluster) {
	defer w.cancel()
	tracker := cluster.Tracker() // For CRDs, and for what expr and ownedBy read.
	defer tracker.Close()
	for first := true; ; first = false {
		kind, objects, stream, err := w.open(ctx, cluster.Reader(tracker))
		if first {
			w.err = err
			close(w.ready)
		}
		if err == nil && w.follow(ctx, cluster, tracker, kind, objects, stream) {
			if w.done.Store(true); ctx.Err() == nil {
				w.orders.Load().onSeen()
			}
			return
		}
		var again <-chan time.Time
		if _, unknown := errors.AsType[*live.UnknownKindError](err); !unknown {
			again = time.After(200 * time.Millisecond)
		}
		select {
		case <-ctx.Done():
			return
		case <-tracker.Changed():
		case <-again:
		}
	}
}

func (w *witness) open(ctx context.Context, reader *live.Reader) (live.Kind, []live.Object, watch.Interface, error) {
	var kindName, namespace string
	if o := w.check.Object; o != nil {
		kindName, namespace = o.Kind, o.Namespace
	} else {
		kindName, namespace = w.check.Objects.Kind, w.check.Objects.Namespace
	}
	kind, err := reader.Kind(ctx, kindName)
	if err != nil {
		return kind, nil, nil, err
	}
	objects, stream, err := reader.Watch(ctx, kind, kind.Scope(namespace))
	return kind, objects, stream, err
}

// follow reports whether the check held before the stream ended.
func (w *witness) follow(ctx context.Context, cluster *live.Cluster, tracker *live.Tracker, kind live.Kind, objects []live.Object, stream watch.Interface) bool {
	defer stream.Stop()
	state := map[types.UID]live.Object{}
	for _, o := range objects {
		state[o.GetUID()] = o
	}
	for !w.holds(ctx, cluster.Reader(tracker), kind, slices.Collect(maps.Values(state))) {
		select {
		case <-tracker.Changed():
		case event, open := <-stream.ResultChan():
			object, ok := event.Object.(*live.Object)
			switch {
			case !open || !ok || event.Type == watch.Error:
				return false
			case event.Type == watch.Deleted:
				delete(state, object.GetUID())
			default:
				state[object.GetUID()] = *object
			}
		}
	}
	return true
}

func (w *witness) holds(ctx context.Context, reader *live.Reader, kind live.Kind, objects []live.Object) bool {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	e := &evaluation{ctx: ctx, reader: reader, check: w.check, evidence: Evidence{Opening: w.orders.Load().opening}, brief: true}
	if w.check.Objects != nil {
		return e.judgeObjects(kind, objects) == nil && e.result.State == verdict.Pass
	}
	var object *live.Object
	if i := slices.Index(names(objects), w.check.Object.Name); i >= 0 {
		object = &objects[i]
	}
	return e.judgeObject(kind, verdict.Ref{}, object) == nil && e.result.State == verdict.Pass
}
