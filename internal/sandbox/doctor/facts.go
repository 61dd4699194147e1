// Package doctor says whether a host can run each driver, for how many learners, and how to mend what is wrong.
// It changes no setting.
package doctor

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"math/bits"
	"net/netip"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"

	"kindlab/internal/sandbox"
	"kindlab/internal/sandbox/embedded"
	"kindlab/internal/sandbox/kind"
)

// Facts are what was found, before any judgement.
type Facts struct {
	Data     string
	DataFree int64
	Memory   int64
	CPUs     int

	EmbeddedErr error
	Limits      []embedded.Limit

	EngineErr error
	Engine    kind.Engine
	// EngineFree is the room on the engine's disk, or -1 if that cannot be seen from here.
	EngineFree                       int64
	InotifyInstances, InotifyWatches int64
	Subnets                          netip.Prefix
	Routes                           []netip.Prefix
}

// Gather looks at this host, for a server with this data folder and these subnets.
func Gather(ctx context.Context, programs sandbox.Programs, data string, subnets netip.Prefix) (Facts, error) {
	f := Facts{Data: data, Subnets: subnets, CPUs: runtime.GOMAXPROCS(0), EngineFree: -1}
	var errs [5]error
	f.DataFree, errs[0] = freeNear(data)
	f.Memory, errs[1] = Memory()
	f.InotifyInstances, errs[2] = numberAfter("/proc/sys/fs/inotify/max_user_instances", "")
	f.InotifyWatches, errs[3] = numberAfter("/proc/sys/fs/inotify/max_user_watches", "")
	var table []byte
	table, errs[4] = os.ReadFile("/proc/net/route")
	f.Routes = parseRoutes(string(table))

	if f.EmbeddedErr = embedded.Probe(ctx, programs); f.EmbeddedErr == nil {
		f.Limits = embedded.ProbeLimits()
	}
	if f.Engine, f.EngineErr = kind.Inspect(ctx); f.EngineErr == nil {
		if room, err := free(f.Engine.DockerRootDir); err == nil {
			f.EngineFree = room
		}
	}
	return f, errors.Join(errs[:]...)
}

// Memory is the machine's, or the limit of the container that we are in.
func Memory() (int64, error) { return memoryUnder("/") }

func memoryUnder(root string) (int64, error) {
	kib, err := numberAfter(filepath.Join(root, "proc/meminfo"), "MemTotal:")
	total := kib << 10
	for _, file := range []string{"memory.max", "memory/memory.limit_in_bytes"} { // For cgroup v2 and v1.
		if limit, err := numberAfter(filepath.Join(root, "sys/fs/cgroup", file), ""); err == nil {
			total = min(total, limit)
		}
	}
	return total, err
}

func free(dir string) (int64, error) {
	var stat syscall.Statfs_t
	if err := syscall.Statfs(dir, &stat); err != nil {
		return 0, fmt.Errorf("measure the disk of %s: %w", dir, err)
	}
	return int64(stat.Bavail) * stat.Bsize, nil
}

// freeNear measures the disk that dir is on, or would be made on.
func freeNear(dir string) (int64, error) {
	room, err := free(dir)
	if parent := filepath.Dir(dir); errors.Is(err, os.ErrNotExist) && parent != dir {
		return freeNear(parent)
	}
	return room, err
}

func numberAfter(path, label string) (n int64, err error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return 0, err
	}
	_, rest, _ := strings.Cut(string(content), label)
	if _, err := fmt.Sscan(rest, &n); err != nil {
		return 0, fmt.Errorf("read %s: %w", path, err)
	}
	return n, nil
}

// parseRoutes reads /proc/net/route, whose addresses are hexadecimal numbers in the machine's byte order.
func parseRoutes(table string) (routes []netip.Prefix) {
	for line := range strings.Lines(table) {
		columns := strings.Fields(line)
		if len(columns) < 8 {
			continue
		}
		destination, err1 := strconv.ParseUint(columns[1], 16, 32)
		mask, err2 := strconv.ParseUint(columns[7], 16, 32)
		if err1 == nil && err2 == nil {
			address := [4]byte(binary.NativeEndian.AppendUint32(nil, uint32(destination)))
			routes = append(routes, netip.PrefixFrom(netip.AddrFrom4(address), bits.OnesCount64(mask)))
		}
	}
	return routes
}
