package kube

import (
	"context"
	"sync"
	"time"

	"kindlab/internal/agent"
	"kindlab/internal/sandbox"
)

const (
	// capsEvery spares a large class's server two handshakes a sandbox at every call.
	capsEvery = 10 * time.Second
	// crowded is where kubectl no longer fits: the runner's threads count towards the cap, unseen from the shell.
	crowded = processes - 48
)

// capWatch is what Health has already reported.
type capWatch struct {
	sync.Mutex
	asked time.Time
	usage agent.Usage
	// killed is the last container of the shell that ran out of memory as a whole, as it does under cgroup v2.
	killed string
}

// Alive implements sandbox.Sandbox.
func (s *Sandbox) Alive(ctx context.Context) error {
	_, err := s.livePod(ctx)
	return err
}

// Health implements sandbox.Sandbox. A sandbox that stays at a cap is reported once.
func (s *Sandbox) Health(ctx context.Context) (hit []sandbox.Cap, err error) {
	pod, err := s.livePod(ctx)
	if err != nil {
		return nil, err
	}
	w := &s.caps
	w.Lock()
	defer w.Unlock()
	if time.Since(w.asked) < capsEvery {
		return nil, nil
	}
	w.asked = time.Now()
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	// A container that is restarting is not lost.
	hit, _ = s.control.Caps(ctx)
	before, killed := w.usage, w.killed
	if now, err := agent.NewShell(s.DialShell).Usage(ctx); err == nil {
		w.usage = now
	}
	for _, c := range pod.Status.ContainerStatuses {
		if end := lastEnd(c); c.Name == shellName && end != nil && end.Reason == "OOMKilled" {
			w.killed = end.ContainerID
		}
	}
	if w.usage.OOMKills > before.OOMKills || w.killed != killed {
		hit = append(hit, sandbox.CapMemory)
	}
	if w.usage.Tasks >= crowded && before.Tasks < crowded {
		hit = append(hit, sandbox.CapProcesses)
	}
	if w.usage.DiskFull && !before.DiskFull {
		hit = append(hit, sandbox.CapDisk)
	}
	return hit, nil
}
