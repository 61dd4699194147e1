package main

import (
	"fmt"
	"log"
	"os"
	"sync"
	"sync/atomic"
	"syscall"
	"time"
)

// load is the memory and CPU that the server uses on purpose.
type load struct {
	mu         sync.Mutex // Guards held.
	held       []byte
	millicores atomic.Int64
	spinning   sync.Once
}

// setMemory maps memory outside Go's heap, so that the container's usage follows at once, both up and down.
func (l *load) setMemory(mib uint16) (err error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.held != nil {
		err, l.held = syscall.Munmap(l.held), nil
	}
	if err != nil || mib == 0 {
		return err
	}
	log.Printf("taking %d MiB of memory", mib)
	l.held, err = syscall.Mmap(-1, 0, int(mib)<<20, syscall.PROT_READ|syscall.PROT_WRITE, syscall.MAP_PRIVATE|syscall.MAP_ANON|syscall.MAP_NORESERVE)
	if err != nil {
		return fmt.Errorf("take %d MiB of memory: %w", mib, err)
	}
	for i := 0; i < len(l.held); i += os.Getpagesize() {
		l.held[i] = 1
	}
	return nil
}

// setCPU keeps one core busy for a share of every 100 ms.
func (l *load) setCPU(millicores uint16) {
	const period = 100 * time.Millisecond
	l.millicores.Store(int64(min(millicores, 1000)))
	if millicores == 0 {
		return
	}
	l.spinning.Do(func() {
		go func() {
			for range time.Tick(period) {
				spin(period * time.Duration(l.millicores.Load()) / 1000)
			}
		}()
	})
}

// spin returns once the process has used that much more CPU time, which takes longer under a CPU limit.
func spin(d time.Duration) {
	for end := cpuTime() + d; cpuTime() < end; {
		for start := time.Now(); time.Since(start) < 100*time.Microsecond; {
			continue
		}
	}
}

func cpuTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // It fails only for bad arguments.
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
