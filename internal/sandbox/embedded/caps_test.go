package embedded

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"kindlab/internal/agent"
	"kindlab/internal/agent/agenttest"
	"kindlab/internal/sandbox"
	"kindlab/internal/sandbox/embedded/cgroup"
	"kindlab/internal/sandbox/embedded/keeper"
	"kindlab/internal/sandbox/sandboxtest"
	"kindlab/internal/testenv"
)

// spy calls atShell once the cluster is up and before the start is over.
type spy struct {
	*Driver
	atShell func(id string)
}

func (s spy) Create(ctx context.Context, spec sandbox.Spec, _ func(sandbox.Progress)) (sandbox.Sandbox, error) {
	return s.Driver.Create(ctx, spec, func(p sandbox.Progress) {
		if p.Stage == sandbox.StageShell {
			s.atShell(spec.ID)
		}
	})
}

func createWatchingPriority(t *testing.T, d *Driver) *sandboxtest.Box {
	// share is the control plane's claim on a busy CPU.
	share := func(id string) (n int) {
		group := d.cgroups.Group(id + "-" + keeper.PartCluster)
		cluster := processOf(t, d, id, clusterPath)
		if d.cgroups.Missing[cgroup.CPU] != nil {
			return -cluster.nice
		}
		equal(t, "it is in its cgroup", strings.Contains(cluster.read(t, "cgroup"), filepath.Base(group.Dirs[cgroup.CPU])), true)
		text, err := os.ReadFile(filepath.Join(group.Dirs[cgroup.CPU], map[bool]string{false: "cpu.shares", true: "cpu.weight"}[group.V2]))
		must(t, err)
		_, err = fmt.Sscan(string(text), &n)
		must(t, err)
		return n
	}
	var starting int
	box := sandboxtest.Create(t, spy{d, func(id string) { starting = share(id) }}, sandbox.Spec{ID: sandboxtest.NewID(), Nodes: 1})
	if working := share(box.ID()); working >= 0 && starting >= working {
		t.Errorf("its share was %d while starting, and is %d now", starting, working)
	}
	return box
}

func awaitCap(t *testing.T, box *sandboxtest.Box, want sandbox.Cap) {
	t.Helper()
	health := func() []sandbox.Cap {
		caps, err := box.Health(t.Context())
		must(t, err)
		return caps
	}
	testenv.Eventually(t, func() error {
		if caps := health(); !slices.Contains(caps, want) {
			return fmt.Errorf("the caps hit are %v", caps)
		}
		return nil
	})
	equal(t, "reported twice", slices.Contains(health(), want), false)
}

// Each load is bounded, should its cap fail.
func testCaps(t *testing.T, d *Driver, box, neighbour *sandboxtest.Box) {
	tab := agenttest.Attach(t, box.Shell, "caps")
	tab.Type(t, "n=1; for f in ~/big /tmp/big; do head -c 20M /dev/zero >$f; done; du -ms ~ /tmp | xargs\r", "16 /home/learner 4 /tmp")
	awaitCap(t, box, sandbox.CapDisk)
	if err := box.Runner.WriteFile(t.Context(), "more", make([]byte, agent.MaxFile), ""); !errors.Is(err, agent.ErrNoSpace) {
		t.Errorf("writing to a full home: %v", err)
	}
	tab.Type(t, "rm ~/big /tmp/big; dd if=/dev/zero of=/dev/null bs=600M count=1 || echo refused$n\r", "refused1")
	if d.cgroups.Missing[cgroup.Memory] == nil {
		awaitCap(t, box, sandbox.CapMemory)
	}

	tab.Type(t, "seq 100 | xargs -P 100 -I x sleep 600\r", "")
	awaitCap(t, box, sandbox.CapProcesses)
	sleeping := slices.DeleteFunc(processesOf(d, box.ID()), func(p hostProcess) bool { return p.command != "sleep 600 " })
	if len(sleeping) > d.config.Caps.Processes {
		t.Errorf("%d processes were let in", len(sleeping))
	}
	neighbour.Learner(t, "kubectl get nodes; head -c 1M /dev/zero >~/fits")
	if caps, err := neighbour.Health(t.Context()); err != nil || len(caps) > 0 {
		t.Errorf("the neighbour's health is %v, %v", caps, err)
	}
	tab.Type(t, "\x03", "^C")
	awaitEnd(t, sleeping)
	tab.Type(t, "echo same$n\r", "same1")
}
