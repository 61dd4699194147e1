package embedded

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"time"

	"kindlab/internal/agent"
	"kindlab/internal/controlplane/wire"
	"kindlab/internal/sandbox"
	"kindlab/internal/sandbox/embedded/cgroup"
	"kindlab/internal/sandbox/embedded/keeper"
)

// Caps bound each sandbox.
type Caps struct {
	// ShellMemoryBytes includes the files that the shell writes. The runner has as much again.
	ShellMemoryBytes   int64
	ClusterMemoryBytes int64
	// Processes counts the shell's processes and threads.
	Processes           int
	HomeBytes, TmpBytes int64
	// StoreBytes caps etcd's database.
	StoreBytes int64
}

func (c Caps) withDefaults() Caps {
	return Caps{
		ShellMemoryBytes:   cmp.Or(c.ShellMemoryBytes, 512<<20),
		ClusterMemoryBytes: cmp.Or(c.ClusterMemoryBytes, 1<<30),
		Processes:          cmp.Or(c.Processes, 256),
		HomeBytes:          cmp.Or(c.HomeBytes, agent.MaxHome),
		TmpBytes:           cmp.Or(c.TmpBytes, 64<<20),
		StoreBytes:         cmp.Or(c.StoreBytes, wire.DefaultMaxStoreBytes),
	}
}

// agentReserve is the tasks kept for the agent, which dies with all its shells if it cannot start a thread.
// The learner meets the shell's rlimit first; the cgroup is behind that.
const agentReserve = 64

func (c Caps) limits(part string) cgroup.Limits {
	if part == keeper.PartCluster {
		return cgroup.Limits{MemoryBytes: c.ClusterMemoryBytes, Tasks: 512, Cores: 2}
	}
	return cgroup.Limits{MemoryBytes: c.ShellMemoryBytes, Tasks: c.Processes + agentReserve, Cores: 1}
}

func (d *Driver) ulimit() string {
	options := fmt.Sprintf("-c 0 -u %d", d.config.Caps.Processes)
	if d.cgroups.Missing[cgroup.Memory] != nil {
		options += fmt.Sprintf(" -d %d", d.config.Caps.ShellMemoryBytes>>10)
	}
	return options
}

func findCgroups(config Config) *cgroup.Tree {
	installation := sha256.Sum256([]byte(config.Dir))
	return cgroup.Find(fmt.Sprintf("kindlab-%x", installation[:6]), config.Caps.limits(keeper.PartCluster))
}

// Limit says how well this host enforces one of the caps.
type Limit struct {
	Name     string // memory, processes, cpu, disk or etcd.
	Enforced bool
	// Detail is the cap or, if it is not enforced, why not and what stands in for it.
	Detail string
	Fix    string
}

// Limits is for the start-up log.
func (d *Driver) Limits() []Limit { return describe(d.config.Caps, d.cgroups) }

// ProbeLimits is Limits for the default caps, without a driver.
func ProbeLimits() []Limit {
	config := Config{Caps: Caps{}.withDefaults()}
	return describe(config.Caps, findCgroups(config))
}

func describe(c Caps, tree *cgroup.Tree) []Limit {
	byCgroup := func(controller, enforced, instead string) Limit {
		why := tree.Missing[controller]
		if why == nil {
			return Limit{Name: controller, Enforced: true, Detail: enforced}
		}
		return Limit{
			Name: controller, Detail: fmt.Sprintf("no cgroup (%v): %s", why, instead),
			Fix: "give kindlab a cgroup: systemd-run --user --scope -p Delegate=yes kindlab serve, or Delegate=yes in its unit",
		}
	}
	return []Limit{
		byCgroup(cgroup.Memory,
			fmt.Sprintf("%d MiB for the shell, %d MiB for the control plane", c.ShellMemoryBytes>>20, c.ClusterMemoryBytes>>20),
			fmt.Sprintf("each of the learner's processes is held to %d MiB, but not their sum, nor the control plane", c.ShellMemoryBytes>>20)),
		byCgroup(cgroup.CPU, "1 core for the shell, 2 for the control plane, equal shares, and starts yield",
			"sandboxes only run at a lower priority than the server, and few start at once"),
		{Name: "processes", Enforced: true, Detail: fmt.Sprintf("%d in the shell", c.Processes)},
		{Name: "disk", Enforced: true, Detail: fmt.Sprintf("%d MiB in the home, %d MiB in /tmp", c.HomeBytes>>20, c.TmpBytes>>20)},
		{Name: "etcd", Enforced: true, Detail: fmt.Sprintf("%d MiB", c.StoreBytes>>20)},
	}
}

// hits says, for each cap, how often it was hit, or 1 while the sandbox is at it.
type hits struct{ memory, forks, crowded, disk int }

func (s *Sandbox) countHits(status keeper.Status) hits {
	var h hits
	for _, group := range s.record.Cgroups {
		h.memory += group.Kills()
		h.forks += group.RefusedForks()
	}
	// An rlimit counts no refusals. Within a few of it, a kubectl's threads already do not fit.
	if status.ShellTasks >= s.driver.config.Caps.Processes-8 {
		h.crowded = 1
	}
	if status.DiskFull {
		h.disk = 1
	}
	return h
}

// Alive implements sandbox.Sandbox.
func (s *Sandbox) Alive(ctx context.Context) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if _, err := s.dir.ask(ctx, keeper.OpStatus); err != nil {
		return s.orGone(err)
	}
	return nil
}

// Health implements sandbox.Sandbox. A sandbox that stays at a cap is reported once.
func (s *Sandbox) Health(ctx context.Context) ([]sandbox.Cap, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	status, err := s.dir.ask(ctx, keeper.OpStatus)
	if err != nil {
		return nil, s.orGone(err)
	}
	now, before := s.countHits(status), s.reported
	s.reported = now
	var caps []sandbox.Cap
	if now.memory > before.memory {
		caps = append(caps, sandbox.CapMemory)
	}
	if now.forks > before.forks || now.crowded > before.crowded {
		caps = append(caps, sandbox.CapProcesses)
	}
	if now.disk > before.disk {
		caps = append(caps, sandbox.CapDisk)
	}
	if !status.Frozen {
		ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
		defer cancel()
		cluster, _ := s.control.Caps(ctx) // A control plane that is restarting is not lost.
		caps = append(caps, cluster...)
	}
	return caps, nil
}
