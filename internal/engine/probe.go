package engine

import (
	"context"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	"kindlab/internal/hub"
)

// An API server that hangs is noticed within the sum of these.
const (
	probeEvery   = 3 * time.Second
	probeTimeout = 6 * time.Second
)

// apiProbe notices an API server that has stopped answering. Watches cannot, because such a server keeps them open
// and only sends nothing.
type apiProbe struct {
	session *session

	mu sync.Mutex // Guards the rest.
	// up is cancelled when a probe fails, and replaced when one succeeds again.
	up   context.Context
	down context.CancelFunc
}

func newAPIProbe(s *session) *apiProbe {
	p := &apiProbe{session: s}
	p.up, p.down = context.WithCancel(s.ctx)
	return p
}

func (p *apiProbe) loop() {
	s := p.session
	if len(s.lab.Steps) == 0 {
		return // A playground has no checks.
	}
	wait.UntilWithContext(s.ctx, func(ctx context.Context) {
		ctx, cancel := context.WithTimeout(ctx, probeTimeout)
		defer cancel()
		if p.set(s.clients.grader.Ping(ctx) == nil) {
			hub.Signal(s.poller.reset)
			hub.Signal(s.regrade)
		}
	}, probeEvery)
}

func (p *apiProbe) set(answers bool) (changed bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if answers == (p.up.Err() == nil) {
		return false
	}
	if p.down(); answers {
		p.up, p.down = context.WithCancel(p.session.ctx)
	}
	return true
}

// clusterContext is the context for reading the cluster. It is cancelled while the API server does not answer, so
// that checks give `error` at once. An exam's final grading waits instead, since a slow answer is better than none.
func (s *session) clusterContext() context.Context {
	if s.writer.read().phase == finalGrading {
		return s.ctx
	}
	s.probe.mu.Lock()
	defer s.probe.mu.Unlock()
	return s.probe.up
}
