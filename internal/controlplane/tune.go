package controlplane

import (
	"runtime"
	"runtime/debug"
	"syscall"
	"time"
)

// timerSlack lets the kernel wake the process once for timers that are this close. Upstream has about a hundred
// tickers that cannot be turned off, and waking for each is most of what an idle cluster costs.
const timerSlack = 10 * time.Millisecond

// tuneForStart trades memory for CPU while the cluster starts.
func tuneForStart() { debug.SetGCPercent(400) }

// tuneForRest makes the cluster a good neighbour to dozens of others: one core at most, and little spare heap.
func tuneForRest() {
	debug.SetGCPercent(40)
	debug.FreeOSMemory()
	// Slack needs a single processor: with more, the scheduler's own microsecond sleeps would stretch too.
	runtime.GOMAXPROCS(1)
	_, _, _ = syscall.AllThreadsSyscall(syscall.SYS_PRCTL, syscall.PR_SET_TIMERSLACK, uintptr(timerSlack), 0) // Only a saving.
}
