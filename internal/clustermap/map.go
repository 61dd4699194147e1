package clustermap

import (
	"context"
	"maps"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/rest"

	"kindlab/internal/check/live"
	"kindlab/internal/hub"
)

const (
	// pace is the least time between two pictures, so that a rollout is drawn in frames.
	pace = 100 * time.Millisecond
	// retryAfter spaces out tries at a cluster that does not answer.
	retryAfter = time.Second
)

// Maps shares one set of watches among all who look at a sandbox. The zero value is ready.
type Maps struct {
	mu   sync.Mutex
	open map[string]*Map
}

// Map follows one cluster.
type Map struct {
	cluster  *live.Cluster
	stop     context.CancelFunc
	dirty    chan struct{}
	ready    chan struct{} // Closed at the first picture.
	pictures hub.Hub
	viewers  int // Guarded by Maps.mu.

	mu      sync.Mutex
	nodes   map[string]map[string]*Node // By kind and uid. A kind is there once it has been listed.
	picture *Picture
}

// Look gives the sandbox's map, once it has a picture, and a channel that fires, coalesced, at each new one.
// When ctx ends the channel is closed, and the watches end unless someone else is looking.
func (ms *Maps) Look(ctx context.Context, sandboxID string, config *rest.Config) (*Map, <-chan struct{}, error) {
	m, err := ms.join(sandboxID, config)
	if err != nil {
		return nil, nil, err
	}
	changed, cancel := m.pictures.Subscribe(hub.All)
	context.AfterFunc(ctx, func() { ms.leave(sandboxID, m); cancel() })
	select {
	case <-m.ready:
		return m, changed, ctx.Err()
	case <-ctx.Done():
		return nil, nil, ctx.Err()
	}
}

func (ms *Maps) join(id string, config *rest.Config) (*Map, error) {
	ms.mu.Lock()
	defer ms.mu.Unlock()
	m := ms.open[id]
	if m == nil {
		cluster, err := live.Connect(config)
		if err != nil {
			return nil, err
		}
		ctx, stop := context.WithCancel(context.Background())
		m = &Map{
			cluster: cluster, stop: stop, dirty: make(chan struct{}, 1), ready: make(chan struct{}),
			nodes: map[string]map[string]*Node{},
		}
		if ms.open == nil {
			ms.open = map[string]*Map{}
		}
		ms.open[id] = m
		go m.run(ctx)
	}
	m.viewers++
	return m, nil
}

func (ms *Maps) leave(id string, m *Map) {
	ms.mu.Lock()
	defer ms.mu.Unlock()
	if m.viewers--; m.viewers == 0 {
		delete(ms.open, id)
		m.stop()
	}
}

// Picture is the latest. Nobody may change it.
func (m *Map) Picture() *Picture {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.picture
}

func (m *Map) run(ctx context.Context) {
	defer m.cluster.Close()
	var watches sync.WaitGroup
	defer watches.Wait()
	// One discovery serves all the kinds, and opens the connection that their watches share.
	_ = wait.PollUntilContextCancel(ctx, retryAfter, true, func(ctx context.Context) (bool, error) {
		_, err := m.cluster.Reader(nil).Kind(ctx, "Pod")
		return err == nil, nil
	})
	for _, kind := range drawn() {
		watches.Go(func() { wait.UntilWithContext(ctx, func(ctx context.Context) { m.follow(ctx, kind) }, retryAfter) })
	}
	for {
		select {
		case <-ctx.Done():
			return
		case <-m.dirty:
			if m.publish() {
				time.Sleep(pace)
			}
		}
	}
}

// follow keeps one kind's nodes up to date until its watch fails.
func (m *Map) follow(ctx context.Context, name string) {
	reader := m.cluster.Reader(nil)
	kind, err := reader.Kind(ctx, name)
	if err != nil {
		return
	}
	objects, stream, err := reader.Watch(ctx, kind, "")
	if err != nil {
		return
	}
	defer stream.Stop()
	nodes := map[string]*Node{}
	for i := range objects {
		nodes[string(objects[i].GetUID())] = project(name, &objects[i])
	}
	m.change(func() { m.nodes[name] = nodes })
	for event := range stream.ResultChan() {
		switch object, ok := event.Object.(*live.Object); {
		case !ok || event.Type == watch.Error:
			return
		case event.Type == watch.Deleted:
			m.change(func() { delete(nodes, string(object.GetUID())) })
		default:
			node := project(name, object)
			m.change(func() { nodes[node.ID] = node })
		}
	}
}

func (m *Map) change(apply func()) {
	m.mu.Lock()
	defer m.mu.Unlock()
	apply()
	hub.Signal(m.dirty)
}

// publish waits for every kind: with half of them, owned objects would be drawn as orphans.
func (m *Map) publish() bool {
	m.mu.Lock()
	nodes := map[string]map[string]*Node{}
	for kind, byID := range m.nodes {
		nodes[kind] = maps.Clone(byID)
	}
	m.mu.Unlock()
	if len(nodes) < len(drawn()) {
		return false
	}
	picture := draw(nodes)

	m.mu.Lock()
	defer m.mu.Unlock()
	if m.picture == nil {
		close(m.ready)
	}
	m.picture = picture
	m.pictures.Publish(hub.All)
	return true
}
