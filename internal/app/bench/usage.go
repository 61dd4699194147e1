package bench

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/prometheus/procfs"
	"golang.org/x/sys/unix"
)

const (
	mebibyte = 1 << 20
	// tick is the unit of CPU time in /proc.
	tick = 10 * time.Millisecond
)

// usage is what processes have taken. Private memory is anonymous and resident: programs' files, which all share, are left out.
type usage struct {
	cpu     time.Duration
	private uint64
}

func (u *usage) add(more usage) { u.cpu, u.private = u.cpu+more.cpu, u.private+more.private }

// snapshot is the usage of a server, and of all its descendants, which are its embedded sandboxes.
type snapshot struct {
	at                time.Time
	server, sandboxes usage
	// nodes is the part of sandboxes that real nodes and their Pods take.
	nodes       usage
	serverFiles int
}

func (s *server) snapshot() (snapshot, error) {
	processes, err := procfs.AllProcs()
	if err != nil {
		return snapshot{}, err
	}
	shot, root := snapshot{at: time.Now()}, s.cmd.Process.Pid
	children := map[int][]procfs.ProcStat{}
	var server procfs.ProcStat
	for _, p := range processes {
		stat, err := p.Stat()
		if err != nil { // It has just ended.
			continue
		}
		if children[stat.PPID] = append(children[stat.PPID], stat); p.PID == root {
			server = stat
			if shot.serverFiles, err = p.FileDescriptorsLen(); err != nil {
				return shot, err
			}
		}
	}
	var walk func(stat procfs.ProcStat, onNode bool)
	walk = func(stat procfs.ProcStat, onNode bool) {
		own, ended := usageOf(stat)
		shot.sandboxes.add(ended)
		if stat.PID == root {
			shot.server.add(own)
		} else {
			shot.sandboxes.add(own)
		}
		// A Pod's processes are the node's children, or are adopted by its parent.
		if onNode = onNode || slices.ContainsFunc(children[stat.PID], isNode); onNode {
			shot.nodes.add(own)
			shot.nodes.add(ended)
		}
		for _, child := range children[stat.PID] {
			walk(child, onNode)
		}
	}
	if server.PID != root {
		return shot, errors.New("the server has ended")
	}
	walk(server, false)
	return shot, nil
}

func isNode(stat procfs.ProcStat) bool { return stat.Comm == "kindlab-node" }

// usageOf gives a process's own usage, and that of its children that have ended, such as each kubectl.
func usageOf(stat procfs.ProcStat) (own, ended usage) {
	own.cpu, ended.cpu = time.Duration(stat.UTime+stat.STime)*tick, time.Duration(stat.CUTime+stat.CSTime)*tick
	if p, err := procfs.NewProc(stat.PID); err == nil {
		status, _ := p.NewStatus() // One that has just ended holds nothing.
		own.private = status.RssAnon
	}
	return own, ended
}

// share is CPU time as a percentage of one core.
func share(cpu, over time.Duration) float64 { return 100 * cpu.Seconds() / over.Seconds() }

func describeMachine() string {
	parts := []string{fmt.Sprint(runtime.NumCPU(), " cores")}
	if fs, err := procfs.NewDefaultFS(); err == nil {
		if cpus, err := fs.CPUInfo(); err == nil && len(cpus) > 0 {
			parts[0] += " of " + cpus[0].ModelName
		}
		if memory, err := fs.Meminfo(); err == nil && memory.MemTotalBytes != nil {
			parts = append(parts, fmt.Sprintf("%.1f GiB", float64(*memory.MemTotalBytes)/(1<<30)))
		}
		if load, err := fs.LoadAvg(); err == nil {
			parts = append(parts, fmt.Sprintf("load %.2f", load.Load1))
		}
	}
	if uname := new(unix.Utsname); unix.Uname(uname) == nil {
		parts = append(parts, "Linux "+unix.ByteSliceToString(uname.Release[:]))
	}
	return strings.Join(parts, ", ")
}
