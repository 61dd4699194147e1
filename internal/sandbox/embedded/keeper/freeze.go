package keeper

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"
)

type process struct {
	pid, parent, threads int
	state                string
}

func (p process) still() bool { return strings.Contains("TtZX", p.state) }

// descendants lists the processes under root, parents first. This /proc shows only the sandbox's.
func descendants(root int) []process {
	if root == 0 {
		return nil
	}
	children := map[int][]process{}
	paths, _ := filepath.Glob("/proc/[0-9]*") // The pattern is well formed.
	for _, path := range paths {
		stat, _ := os.ReadFile(path + "/stat")
		// The fields follow the program's name, in which the learner can put anything.
		fields := strings.Fields(string(stat[strings.LastIndexByte(string(stat), ')')+1:]))
		if len(fields) < 18 { // It has just ended.
			continue
		}
		p := process{state: fields[0]}
		p.pid, _ = strconv.Atoi(filepath.Base(path))
		p.parent, _ = strconv.Atoi(fields[1])
		p.threads, _ = strconv.Atoi(fields[17])
		children[p.parent] = append(children[p.parent], p)
	}
	found := children[root]
	for i := 0; i < len(found); i++ {
		found = append(found, children[found[i].pid]...)
	}
	return found
}

// freeze works with signals, since many hosts give us no cgroup. It stops a process only once its parent has
// stopped, and thaw goes the other way, so that Bash never sees its foreground job stop and takes the terminal back.
func (k *keeper) freeze() error {
	k.frozen = true
	for deadline := time.Now().Add(30 * time.Second); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		moving := map[int]bool{}
		for _, root := range k.running {
			for _, p := range descendants(root) {
				if p.still() {
					continue
				}
				moving[p.pid] = true
				if !moving[p.parent] && syscall.Kill(p.pid, syscall.SIGSTOP) == nil && !slices.Contains(k.stopped, p.pid) {
					k.stopped = append(k.stopped, p.pid)
				}
			}
		}
		if len(moving) == 0 {
			return nil
		}
	}
	k.thaw()
	return errors.New("its processes do not stop")
}

// thaw leaves alone the jobs that the learner had stopped.
func (k *keeper) thaw() {
	for _, pid := range slices.Backward(k.stopped) {
		_ = syscall.Kill(pid, syscall.SIGCONT)
	}
	k.frozen, k.stopped = false, nil
}
