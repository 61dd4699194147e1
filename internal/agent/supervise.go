package agent

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// Seal keeps other processes of the same user from reading this one's environment, memory and descriptors.
func Seal() error {
	if err := unix.Prctl(unix.PR_SET_DUMPABLE, 0, 0, 0, 0); err != nil {
		return fmt.Errorf("close this process to others: %w", err)
	}
	return nil
}

// supervise is a container's first process. It reaps orphans, and revives an agent that is killed or stopped.
// Inherited descriptors stay open here, so connections wait for the next agent instead of failing.
func supervise(args []string) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	// Caught and dropped. Ignoring them instead would be inherited by every shell.
	signal.Notify(make(chan os.Signal, 1))
	for {
		began := time.Now()
		pid, err := syscall.ForkExec(self, append([]string{self}, args...),
			&syscall.ProcAttr{Env: os.Environ(), Files: []uintptr{0, 1, 2}})
		if err == nil {
			if status := reapUntil(pid); status.Exited() && status.ExitStatus() == 1 {
				return errors.New("the agent cannot start")
			}
		}
		time.Sleep(time.Second - time.Since(began))
	}
}

func reapUntil(agent int) syscall.WaitStatus {
	for {
		var status syscall.WaitStatus
		pid, _ := syscall.Wait4(-1, &status, syscall.WUNTRACED, nil)
		if pid != agent {
			continue
		}
		if !status.Stopped() {
			return status
		}
		_ = syscall.Kill(agent, syscall.SIGCONT)
	}
}
