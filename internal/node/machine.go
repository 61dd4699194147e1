package node

import (
	"context"
	"errors"
	"time"

	cadvisor "github.com/google/cadvisor/lib/model"
	"github.com/prometheus/procfs"
	"golang.org/x/sys/unix"
	"k8s.io/klog/v2"

	"kindlab/internal/node/cri"
	"kindlab/internal/sandbox/embedded/nodeapi"
)

// machine takes cAdvisor's place in the kubelet. It describes the sandbox's allowance where cAdvisor would describe
// the host, and it reads usage when it is asked where cAdvisor would poll.
type machine struct{ node *node }

func (machine) Start() error { return nil }

func (m machine) MachineInfo(klog.Logger) (*cadvisor.MachineInfo, error) {
	n := m.node
	return &cadvisor.MachineInfo{
		NumCores: n.Cores, NumPhysicalCores: n.Cores, NumSockets: 1, MemoryCapacity: uint64(n.MemoryBytes), BootID: n.bootID,
		Topology: []cadvisor.Node{{Memory: uint64(n.MemoryBytes)}},
	}, nil
}

// VersionInfo is called whenever the kubelet works out the Node's status, just before it decides whether it is ready.
func (m machine) VersionInfo() (*cadvisor.VersionInfo, error) {
	m.node.freezer.awaitRecovery()
	var system unix.Utsname
	err := unix.Uname(&system)
	return &cadvisor.VersionInfo{KernelVersion: unix.ByteSliceToString(system.Release[:]), ContainerOsVersion: "kindlab"}, err
}

// ContainerInfoV2 gives the one cgroup that is named. The runtime reports those of containers.
func (m machine) ContainerInfoV2(name string, _ cadvisor.RequestOptions) (map[string]cadvisor.ContainerInfo, error) {
	usage, err := cri.UsageOf(name)
	if err != nil {
		return nil, err
	}
	if name == "/" { // This process is outside the cgroup that it sees.
		self, selfErr := procfs.Self()
		stat, statErr := self.Stat()
		if err := errors.Join(selfErr, statErr); err != nil {
			return nil, err
		}
		usage.CPUNanoseconds += uint64(stat.CPUTime() * 1e9)
		usage.Memory, usage.WorkingSet = usage.Memory+uint64(stat.ResidentMemory()), usage.WorkingSet+uint64(stat.ResidentMemory())
	}
	return map[string]cadvisor.ContainerInfo{name: {
		Spec: cadvisor.ContainerSpec{HasCpu: true, HasMemory: true, Memory: cadvisor.MemorySpec{Limit: uint64(m.node.MemoryBytes)}},
		Stats: []*cadvisor.ContainerStats{{
			Timestamp: time.Now(),
			Cpu:       &cadvisor.CpuStats{Usage: cadvisor.CpuUsage{Total: usage.CPUNanoseconds}},
			Memory:    &cadvisor.MemoryStats{Usage: usage.Memory, WorkingSet: usage.WorkingSet},
		}},
	}}, nil
}

// GetRequestedContainersInfo serves only /metrics/cadvisor, which is empty here.
func (machine) GetRequestedContainersInfo(string, cadvisor.RequestOptions) (map[string]*cadvisor.ContainerInfo, error) {
	return nil, nil
}

func (m machine) ImagesFsInfo(context.Context) (cadvisor.FsInfo, error)    { return m.RootFsInfo() }
func (m machine) ContainerFsInfo(context.Context) (cadvisor.FsInfo, error) { return m.RootFsInfo() }
func (m machine) RootFsInfo() (cadvisor.FsInfo, error)                     { return m.GetDirFsInfo(nodeapi.DataDir) }

func (machine) GetDirFsInfo(path string) (cadvisor.FsInfo, error) {
	var fs unix.Statfs_t
	err := unix.Statfs(path, &fs)
	block := uint64(fs.Bsize)
	return cadvisor.FsInfo{
		Timestamp: time.Now(), Device: "tmpfs", Mountpoint: nodeapi.DataDir, Inodes: &fs.Files, InodesFree: &fs.Ffree,
		Capacity: fs.Blocks * block, Available: fs.Bavail * block, Usage: (fs.Blocks - fs.Bfree) * block,
	}, err
}
