package bench

import (
	"fmt"
	"os"
	"runtime"
	"strings"
	"time"

	"github.com/prometheus/procfs"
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

// snapshot is the usage of a server, and of all its descendants, which are its embedded sandboxes.
type snapshot struct {
	at                time.Time
	server, sandboxes usage
	serverFiles       int
}

func (s *server) snapshot() (snapshot, error) {
	processes, err := procfs.AllProcs()
	if err != nil {
		return snapshot{}, err
	}
	shot, root := snapshot{at: time.Now()}, s.cmd.Process.Pid
	children := map[int][]procfs.ProcStat{}
	var family []procfs.ProcStat
	for _, p := range processes {
		stat, err := p.Stat()
		if err != nil { // It has just ended.
			continue
		}
		if children[stat.PPID] = append(children[stat.PPID], stat); p.PID == root {
			family = append(family, stat)
			if shot.serverFiles, err = p.FileDescriptorsLen(); err != nil {
				return shot, err
			}
		}
	}
	for i := 0; i < len(family); i++ {
		stat, of := family[i], &shot.sandboxes
		if stat.PID == root {
			of = &shot.server
		}
		family = append(family, children[stat.PID]...)
		of.cpu += time.Duration(stat.UTime+stat.STime) * tick
		shot.sandboxes.cpu += time.Duration(stat.CUTime+stat.CSTime) * tick // Of children that have ended, such as each kubectl.
		if p, err := procfs.NewProc(stat.PID); err == nil {
			status, _ := p.NewStatus() // One that has just ended holds nothing.
			of.private += status.RssAnon
		}
	}
	return shot, nil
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
	if release, err := os.ReadFile("/proc/sys/kernel/osrelease"); err == nil {
		parts = append(parts, "Linux "+strings.TrimSpace(string(release)))
	}
	return strings.Join(parts, ", ")
}
