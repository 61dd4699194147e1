package agent

import (
	"os"
	"os/exec"
	"time"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"
)

// startOnPTY returns a master whose reads and writes a Close interrupts. It closes the command's extra files.
func startOnPTY(cmd *exec.Cmd, size Size) (*os.File, error) {
	blocking, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: uint16(size.Cols), Rows: uint16(size.Rows)})
	for _, f := range cmd.ExtraFiles {
		_ = f.Close()
	}
	if err != nil {
		return nil, err
	}
	defer blocking.Close()
	fd, err := unix.FcntlInt(blocking.Fd(), unix.F_DUPFD_CLOEXEC, 0)
	if err != nil {
		go func() { _ = cmd.Wait() }() // Closing the master hangs it up.
		return nil, err
	}
	_ = unix.SetNonblock(fd, true) // It cannot fail on a descriptor that is open.
	return os.NewFile(uintptr(fd), "pty"), nil
}

func setSize(master *os.File, size Size) {
	withFD(master, func(fd int) {
		_ = unix.IoctlSetWinsize(fd, unix.TIOCSWINSZ, &unix.Winsize{Col: uint16(size.Cols), Row: uint16(size.Rows)})
	})
}

// hangUp closes a master once the shell's last words are read, or soon, if a background job holds the terminal.
func hangUp(master *os.File, drained <-chan struct{}) {
	select {
	case <-drained:
	case <-time.After(time.Second):
	}
	_ = master.Close()
}
