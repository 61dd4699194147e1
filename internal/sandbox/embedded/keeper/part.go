package keeper

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"time"

	"kindlab/internal/agent"
)

const (
	// A part that dies young this many times in a row is broken for good.
	maxFailures = 5
	young       = 30 * time.Second
)

// keepRunning returns only to end the sandbox.
func (k *keeper) keepRunning(part Part) error {
	sockets := make([]*os.File, len(part.SocketFDs))
	for i, fd := range part.SocketFDs {
		sockets[i] = os.NewFile(uintptr(fd), part.Name)
	}
	for failures := 1; ; failures++ {
		k.mu.Lock()
		began := time.Now()
		p, err := k.start(part, sockets, bytes.NewReader(part.Stdin), nil)
		if err == nil {
			k.running[part.Name] = p.cmd.Process.Pid
		}
		k.mu.Unlock()
		if err == nil {
			err = p.wait()
		}
		k.mu.Lock() // A keeper that is leaving never unlocks, so nothing restarts.
		delete(k.running, part.Name)
		k.mu.Unlock()
		if time.Since(began) > young {
			failures = 0
		}
		if failures == maxFailures {
			return errors.Join(fmt.Errorf("the %s keeps ending", part.Name), err)
		}
		time.Sleep(time.Duration(failures) * 100 * time.Millisecond)
	}
}

func (k *keeper) runOnce(part Part, stdin io.Reader, stdout io.Writer) error {
	p, err := k.start(part, nil, stdin, stdout)
	if err != nil {
		return err
	}
	return p.wait()
}

type started struct {
	cmd *exec.Cmd
	log *tail
}

func (p started) wait() error {
	if err := p.cmd.Wait(); err != nil {
		return fmt.Errorf("%w: %s", err, bytes.TrimSpace(*p.log))
	}
	return nil
}

func (k *keeper) start(part Part, sockets []*os.File, stdin io.Reader, stdout io.Writer) (started, error) {
	filter, err := agent.MemoryFile(syscallFilter())
	if err != nil {
		return started{}, err
	}
	defer filter.Close()
	// Bubblewrap does nothing until its options end, which gives time to cap it before it forks.
	options, release, err := os.Pipe()
	if err != nil {
		return started{}, err
	}
	defer options.Close()
	defer release.Close()
	next := 3 + len(sockets)
	args := append([]string{"--args", strconv.Itoa(next), "--seccomp", strconv.Itoa(next + 1), "--"}, part.Command...)
	p := started{cmd: exec.Command(k.plan.Bwrap, args...), log: new(tail)}
	p.cmd.Env = append([]string{}, part.Env...)
	p.cmd.Stdin, p.cmd.Stdout, p.cmd.Stderr = stdin, stdout, p.log
	p.cmd.ExtraFiles = append(append(p.cmd.ExtraFiles, sockets...), options, filter)
	if part.Node {
		p.cmd.SysProcAttr = asNode()
	}
	k.forking.Lock()
	err = p.cmd.Start()
	k.forking.Unlock()
	if err != nil {
		return started{}, err
	}
	err = restrain(p.cmd.Process.Pid, part)
	if err == nil && part.Address.IsValid() {
		err = connect(p.cmd.Process.Pid, part.Address)
	}
	if err == nil {
		_, err = release.WriteString(strings.Join(part.Walls, "\x00") + "\x00")
	}
	if err != nil {
		_ = p.cmd.Process.Kill()
		_ = p.cmd.Wait()
		return started{}, fmt.Errorf("confine the %s: %w", part.Name, err)
	}
	return p, nil
}

func restrain(pid int, part Part) error {
	for _, fd := range part.CgroupFDs {
		if _, err := syscall.Write(fd, []byte(strconv.Itoa(pid))); err != nil {
			return fmt.Errorf("join a cgroup: %w", err)
		}
	}
	// Both can only fail where the server itself is already held lower. A host that runs out of memory
	// should lose a sandbox before it loses the server.
	_ = os.WriteFile(fmt.Sprintf("/proc/%d/oom_score_adj", pid), []byte("500"), 0)
	_ = syscall.Setpriority(syscall.PRIO_PROCESS, pid, part.Nice)
	return nil
}

// tail keeps the last of a part's log, to explain its death.
type tail []byte

func (t *tail) Write(p []byte) (int, error) {
	all := append(*t, p...)
	*t = append(all[:0], all[max(0, len(all)-2048):]...)
	return len(p), nil
}
