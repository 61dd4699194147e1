package agent

import (
	"context"
	"os"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"
)

// Usage is what a shell that has a container to itself can tell of its caps. What cannot be read is zero.
type Usage struct {
	OOMKills int
	// Tasks counts processes and threads.
	Tasks    int
	DiskFull bool
}

// Usage is for drivers that cannot look from outside. The learner can falsify it.
func (s *Shell) Usage(ctx context.Context) (Usage, error) {
	rep, _, err := s.call(ctx, request{Op: "usage"}, nil, 0)
	return rep.Usage, err
}

// measure starts no process, since there may be none to spare.
func measure(at places) Usage {
	u := Usage{
		OOMKills: cgroupNumber("oom_kill ", "memory.events", "memory/memory.oom_control"),
		Tasks:    cgroupNumber("", "pids.current", "pids/pids.current"),
	}
	for _, dir := range []string{at.home, at.tmp} {
		var disk unix.Statfs_t
		u.DiskFull = u.DiskFull || unix.Statfs(dir, &disk) == nil && disk.Bavail == 0
	}
	return u
}

// cgroupNumber reads the number after a prefix, from where either version of cgroups keeps it.
func cgroupNumber(prefix string, files ...string) int {
	for _, file := range files {
		text, _ := os.ReadFile("/sys/fs/cgroup/" + file)
		for line := range strings.Lines(string(text)) {
			if value, ok := strings.CutPrefix(line, prefix); ok {
				n, _ := strconv.Atoi(strings.TrimSpace(value))
				return n
			}
		}
	}
	return 0
}
