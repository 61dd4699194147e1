package agent

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// The script comes on a descriptor: an argument's length is limited, and a file's name would show in messages.
const evalScript = `IFS= read -r -d '' -u 3 __script; exec 3<&-; eval "$__script"`

type script struct {
	text []byte
	dir  string
	env  []string
	// tidy kills what the script leaves in the background.
	tidy bool
}

// run returns when Bash exits, whatever still holds its output.
func (s script) run(ctx context.Context) (Output, error) {
	source, err := MemoryFile(s.text)
	if err != nil {
		return Output{}, err
	}
	defer source.Close()
	r, w, err := os.Pipe()
	if err != nil {
		return Output{}, err
	}
	defer func() { // Background processes may go on printing.
		go func() {
			_, _ = io.Copy(io.Discard, r)
			_ = r.Close()
		}()
	}()
	cmd := exec.CommandContext(ctx, "bash", "--noprofile", "--norc", "-c", evalScript, "bash")
	cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr, cmd.ExtraFiles = s.dir, s.env, w, w, []*os.File{source}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	err = cmd.Start()
	_ = w.Close()
	if err != nil {
		return Output{}, fmt.Errorf("start bash: %w", err)
	}
	var text clipped
	copied := make(chan struct{})
	go func() {
		_, _ = io.Copy(&text, r)
		close(copied)
	}()
	_ = cmd.Wait() // The status is read below.
	if s.tidy {
		_ = cmd.Cancel()
	}
	_ = r.SetReadDeadline(time.Now())
	<-copied
	_ = r.SetReadDeadline(time.Time{})
	_, _ = io.CopyN(&text, r, unread(r))
	code := cmd.ProcessState.ExitCode()
	if status, ok := cmd.ProcessState.Sys().(syscall.WaitStatus); ok && status.Signaled() {
		code = 128 + int(status.Signal())
	}
	return Output{Code: code, Text: text.String()}, ctx.Err()
}

// MemoryFile returns a file without a name that holds data, ready to be read.
func MemoryFile(data []byte) (*os.File, error) {
	fd, err := unix.MemfdCreate("data", unix.MFD_CLOEXEC)
	if err != nil {
		return nil, fmt.Errorf("make a file in memory: %w", err)
	}
	f := os.NewFile(uintptr(fd), "data")
	if _, err := f.WriteAt(data, 0); err != nil {
		_ = f.Close()
		return nil, err
	}
	return f, nil
}

// withFD lends a file's descriptor without making it blocking, as File.Fd would.
func withFD(f *os.File, use func(fd int)) {
	if raw, err := f.SyscallConn(); err == nil {
		_ = raw.Control(func(fd uintptr) { use(int(fd)) })
	}
}

func unread(pipe *os.File) int64 {
	var n uint32
	withFD(pipe, func(fd int) { n, _ = unix.IoctlGetUint32(fd, unix.TIOCINQ) })
	return int64(n)
}

// clipped keeps the beginning and the end of what is written to it.
type clipped struct {
	head, tail []byte
	dropped    int
}

func (c *clipped) Write(p []byte) (int, error) {
	const half = maxOutput / 2
	room := min(half-len(c.head), len(p))
	c.head = append(c.head, p[:room]...)
	c.tail = append(c.tail, p[room:]...)
	if extra := len(c.tail) - half; extra > 0 {
		c.dropped += extra
		c.tail = append(c.tail[:0], c.tail[extra:]...)
	}
	return len(p), nil
}

func (c *clipped) String() string {
	if c.dropped == 0 {
		return string(c.head) + string(c.tail)
	}
	return string(c.head) + "\n[...]\n" + string(c.tail)
}
