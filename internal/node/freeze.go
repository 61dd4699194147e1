package node

import (
	"context"
	"math"
	"os"
	"os/signal"
	"runtime"
	"slices"
	"sync/atomic"
	"syscall"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
)

// timedWork names the kubelet's functions that go wrong if a freeze comes in the middle of them. The clock runs on
// while a sandbox is frozen, so a probe would time out, and the Node's status would say that the runtime is down.
// The kubelet has no way to pause or to report either, so the freezer looks for them in the goroutines' stacks.
var timedWork = []string{
	"k8s.io/kubernetes/pkg/kubelet/prober.(*prober).probe",
	"k8s.io/kubernetes/pkg/kubelet.(*Kubelet).setNodeStatus",
}

const (
	// quietWithin bounds the wait for timedWork. Only probes that are already hanging take so long.
	quietWithin = 3 * time.Second
	// recoveryTime lets the kubelet hear from the runtime again after a thaw.
	recoveryTime = 2 * time.Second
)

// freezer stops the process at a good moment when the keeper sends SIGTSTP, before the keeper stops the Pods.
type freezer struct {
	// recoversAt is in nanoseconds since 1970. During a freeze it is far in the future.
	recoversAt atomic.Int64
}

func newFreezer() *freezer {
	f, asked := new(freezer), make(chan os.Signal, 1)
	signal.Notify(asked, syscall.SIGTSTP)
	go func() {
		runtime.LockOSThread()
		for range asked {
			f.stop()
		}
	}()
	return f
}

func (f *freezer) stop() {
	// With one processor, no other goroutine runs between the last look at the stacks and the stop.
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	for deadline := time.Now().Add(quietWithin); time.Now().Before(deadline) && isRunning(timedWork); {
		time.Sleep(10 * time.Millisecond)
	}
	f.recoversAt.Store(math.MaxInt64)
	_ = syscall.Tgkill(os.Getpid(), syscall.Gettid(), syscall.SIGSTOP) // Sent to this thread, it returns only after the thaw.
	f.recoversAt.Store(time.Now().Add(recoveryTime).UnixNano())
}

// awaitRecovery also waits out a further freeze that comes meanwhile.
func (f *freezer) awaitRecovery() {
	_ = wait.PollUntilContextCancel(context.Background(), 100*time.Millisecond, true, func(context.Context) (bool, error) {
		return time.Now().UnixNano() >= f.recoversAt.Load(), nil
	})
}

// isRunning is whether any goroutine is within one of the functions.
func isRunning(functions []string) bool {
	stacks := make([]runtime.StackRecord, runtime.NumGoroutine()+32)
	n, whole := runtime.GoroutineProfile(stacks)
	return !whole || slices.ContainsFunc(stacks[:n], func(stack runtime.StackRecord) bool {
		return slices.ContainsFunc(stack.Stack(), func(pc uintptr) bool { return slices.Contains(functions, runtime.FuncForPC(pc-1).Name()) })
	})
}
