//go:build kind

package kind

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"kindlab/internal/agent/agenttest"
	"kindlab/internal/sandbox"
	"kindlab/internal/sandbox/sandboxtest"
	"kindlab/internal/testenv"
)

// leftovers counts what a cycle could leak, on the engine and in this process. A node's volume has no name to know it by.
func leftovers(t *testing.T, d *Driver) map[string]int {
	counts := map[string]int{"goroutines": runtime.NumGoroutine()}
	for name, pattern := range map[string]string{"descriptors": "/proc/self/fd/*", "files": d.config.Dir + "/*"} {
		paths, _ := filepath.Glob(pattern)
		counts[name] = len(paths)
	}
	unnamed, err := docker(t.Context(), "volume", "ls", "--quiet", "--filter", "dangling=true")
	must(t, err)
	counts["unused volumes"], counts["containers, networks and volumes"] = len(strings.Fields(unnamed)), len(parts(t, d))
	return counts
}

// freezeAPod leaves a node as runc does for a moment at each container's start. Only cgroup v1 keeps a frozen process
// from being killed.
const freezeAPod = `[ -d /sys/fs/cgroup/freezer ] || exit 0
echo FROZEN >"$(find /sys/fs/cgroup/freezer/kubelet.slice -name 'cri-containerd-*' | head -n 1)/freezer.state"`

func TestSoak(t *testing.T) {
	cycles, err := strconv.Atoi(cmp.Or(os.Getenv("KINDLAB_SOAK_CYCLES"), "2"))
	must(t, err)
	d := newDriver(t, testConfig(t.TempDir()))
	operators := filepath.Join(t.TempDir(), "kubeconfig")
	t.Setenv("KUBECONFIG", operators)
	before := leftovers(t, d)
	for i := range cycles {
		t.Run(strconv.Itoa(i), func(t *testing.T) {
			box := sandboxtest.Create(t, d, sandbox.Spec{ID: sandboxtest.NewID(), Nodes: 1})
			agenttest.Attach(t, box.Shell, "").Type(t, "setsid sleep 600 & kubectl create configmap soak\r", "soak created")
			sandboxtest.AwaitRequest(t, box, "", "soak")
			if i == 0 {
				_, err := docker(t.Context(), "exec", box.Sandbox.(*Sandbox).names.controlPlane(), "sh", "-c", freezeAPod)
				must(t, err)
			}
		})
	}
	if _, err := os.Stat(operators); err == nil {
		t.Error("the operator's kubeconfig was written")
	}
	testenv.Eventually(t, func() error {
		for name, count := range leftovers(t, d) {
			if count > before[name] {
				return fmt.Errorf("%s went from %d to %d", name, before[name], count)
			}
		}
		return nil
	})
}
