package cri

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"

	"github.com/opencontainers/cgroups"
	"github.com/opencontainers/cgroups/fscommon"
	"github.com/opencontainers/cgroups/manager"
	"github.com/opencontainers/runtime-spec/specs-go"
	api "k8s.io/cri-api/pkg/apis/runtime/v1"
)

const (
	cgroupMount = "/sys/fs/cgroup"
	freezer     = "freezer"
)

// containerCgroup is a path within the node's cgroup.
type containerCgroup string

// v1Controllers are those that a container is shown on cgroup v1.
var v1Controllers = []string{"cpu", "cpuacct", "memory", "pids"}

func (g containerCgroup) dir(controller string) string {
	if cgroups.IsCgroup2UnifiedMode() {
		controller = ""
	}
	return filepath.Join(cgroupMount, controller, string(g))
}

// make gets ahead of crun, which needs the folders to exist for the mounts below.
func (g containerCgroup) make() (err error) {
	for _, controller := range v1Controllers {
		err = errors.Join(err, os.MkdirAll(g.dir(controller), 0o755))
	}
	if cgroups.IsCgroup2UnifiedMode() {
		return err
	}
	// On version 1 a node gets no freezer, because a process frozen there cannot be killed. `crun exec` insists on
	// reading a freezer's state, so an ordinary file takes its place.
	return errors.Join(err, os.MkdirAll(g.dir(freezer), 0o755), os.WriteFile(filepath.Join(g.dir(freezer), "freezer.state"), []byte("THAWED\n"), 0o644))
}

// removeFreezer removes the file that make wrote.
func (g containerCgroup) removeFreezer() {
	if !cgroups.IsCgroup2UnifiedMode() {
		_ = os.RemoveAll(g.dir(freezer)) // One that stays takes a page of memory.
	}
}

// show lets a container read its own cgroup, in the way that containerd does on each version.
func (g containerCgroup) show(spec *specs.Spec) {
	if cgroups.IsCgroup2UnifiedMode() {
		spec.Linux.Namespaces = append(spec.Linux.Namespaces, specs.LinuxNamespace{Type: specs.CgroupNamespace})
		spec.Mounts = append(spec.Mounts, specs.Mount{Destination: cgroupMount, Type: "cgroup2", Source: "cgroup", Options: []string{"ro", "nosuid", "nodev", "noexec"}})
		return
	}
	for _, controller := range v1Controllers {
		spec.Mounts = append(spec.Mounts, bind(g.dir(controller), filepath.Join(cgroupMount, controller), true))
	}
}

// The counts below are zero for a cgroup that is gone.

func (g containerCgroup) oomKills() int {
	file := "memory.oom_control"
	if cgroups.IsCgroup2UnifiedMode() {
		file = "memory.events"
	}
	n, _ := fscommon.GetValueByKey(g.dir("memory"), file, "oom_kill")
	return int(n)
}

// refusedForks is for version 1 and older kernels. Newer ones count at the limit and above it, where the driver looks.
func (g containerCgroup) refusedForks() int {
	n, _ := fscommon.GetValueByKey(g.dir("pids"), "pids.events", "max")
	return int(n)
}

// killsAtAllowance counts the processes that were killed because the whole sandbox's memory ran out.
func (g containerCgroup) killsAtAllowance() int {
	if kills := g.oomKills(); kills > 0 && !g.metMemoryLimit() {
		return kills
	}
	return 0
}

// metMemoryLimit is whether the container has been at its own limit, or at its Pod's.
func (g containerCgroup) metMemoryLimit() bool {
	for _, dir := range []string{g.dir("memory"), filepath.Dir(g.dir("memory"))} {
		v2, _ := fscommon.GetValueByKey(dir, "memory.events", "max")
		limit, _ := fscommon.GetCgroupParamUint(dir, "memory.limit_in_bytes")
		peak, _ := fscommon.GetCgroupParamUint(dir, "memory.max_usage_in_bytes")
		if v2 > 0 || limit > 0 && peak >= limit {
			return true
		}
	}
	return false
}

// Usage is what the processes of a cgroup use.
type Usage struct{ CPUNanoseconds, Memory, WorkingSet uint64 }

// UsageOf reads a cgroup, by its path within the node's.
func UsageOf(path string) (Usage, error) {
	group, err := manager.New(&cgroups.Cgroup{Path: path, Resources: &cgroups.Resources{SkipDevices: true}})
	if err != nil {
		return Usage{}, err
	}
	stats, err := group.Stats(&cgroups.StatsOptions{Controllers: cgroups.CPU | cgroups.Memory})
	if err != nil {
		return Usage{}, err
	}
	memory := stats.MemoryStats
	inactive := max(memory.Stats["inactive_file"], memory.Stats["total_inactive_file"])
	return Usage{stats.CpuStats.CpuUsage.TotalUsage, memory.Usage.Usage, memory.Usage.Usage - min(inactive, memory.Usage.Usage)}, nil
}

func (r *Runtime) resourcesOf(wanted *api.LinuxContainerResources) *specs.LinuxResources {
	resources := &specs.LinuxResources{CPU: &specs.LinuxCPU{}, Unified: wanted.GetUnified()}
	if shares := wanted.GetCpuShares(); shares > 0 {
		resources.CPU.Shares = new(uint64(shares))
	}
	if period := wanted.GetCpuPeriod(); period > 0 && wanted.CpuQuota != 0 {
		// cgroup v1 refuses a quota above the sandbox's, which would hold anyway.
		resources.CPU.Period, resources.CPU.Quota = new(uint64(period)), new(min(wanted.CpuQuota, int64(r.options.Cores)*period))
	}
	if limit := wanted.GetMemoryLimitInBytes(); limit > 0 {
		resources.Memory = &specs.LinuxMemory{Limit: &limit}
	}
	return resources
}

// UpdateContainerResources implements the CRI.
func (r *Runtime) UpdateContainerResources(_ context.Context, request *api.UpdateContainerResourcesRequest) (*api.UpdateContainerResourcesResponse, error) {
	c, _, err := r.findRunning(request.ContainerId)
	if err != nil {
		return nil, err
	}
	c.changing.Lock()
	defer c.changing.Unlock()
	file := filepath.Join(c.bundle(), "resources.json")
	if err := writeJSON(file, r.resourcesOf(request.Linux)); err != nil {
		return nil, err
	}
	if err := crun("update", "--resources", file, request.ContainerId); err != nil {
		return nil, err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	c.status.Resources = &api.ContainerResources{Linux: request.Linux}
	return &api.UpdateContainerResourcesResponse{}, nil
}

func writeJSON(path string, value any) error {
	text, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return os.WriteFile(path, text, 0o600)
}
