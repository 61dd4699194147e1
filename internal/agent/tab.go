package agent

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"sync"
)

// tab is a terminal that outlives both its viewers and its shell. Its PTY is always drained into the
// scrollback, which each viewer reads at its own pace: a slow one misses output, and stalls nobody.
type tab struct {
	name    string
	command func() (*exec.Cmd, error)

	mu      sync.Mutex // Guards the rest. It is never held while writing to a viewer or to the PTY.
	output  scrollback
	size    Size
	pty     *os.File // Nil while there is no shell.
	closed  bool
	changed chan struct{} // Closed and replaced at each change.
}

func newTab(name string, command func() (*exec.Cmd, error)) *tab {
	return &tab{name: name, command: command, output: newScrollback(), size: Size{80, 24}, changed: make(chan struct{})}
}

func (t *tab) change(apply func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	apply()
	close(t.changed)
	t.changed = make(chan struct{})
}

// Write takes the shell's output.
func (t *tab) Write(p []byte) (int, error) {
	t.change(func() { t.output.add(p) })
	return len(p), nil
}

// shell returns the PTY, after starting a shell if there is none. If it cannot, it says so on the terminal.
func (t *tab) shell() (pty *os.File) {
	t.change(func() {
		if t.pty == nil && !t.closed {
			if err := t.start(); err != nil {
				t.output.add(fmt.Appendf(nil, "\r\nbash: %v\r\n", err))
			}
		}
		pty = t.pty
	})
	return pty
}

func (t *tab) start() error {
	cmd, err := t.command()
	if err != nil {
		return err
	}
	pty, err := startOnPTY(cmd, t.size)
	if err != nil {
		return err
	}
	t.pty = pty
	go func() {
		drained := make(chan struct{})
		go func() {
			_, _ = io.Copy(t, pty)
			close(drained)
		}()
		_ = cmd.Wait() // However it ended, the next key starts another.
		t.change(func() { t.pty = nil })
		hangUp(pty, drained)
	}()
	return nil
}

func (t *tab) resize(size Size) {
	t.change(func() {
		t.size = size.clamp()
		if t.pty != nil {
			setSize(t.pty, t.size)
		}
	})
}

func (t *tab) close() {
	t.change(func() {
		t.closed = true
		if t.pty != nil {
			_ = t.pty.Close() // The kernel sends the shell SIGHUP.
		}
	})
}

func (t *tab) position(from int64) reply {
	t.mu.Lock()
	defer t.mu.Unlock()
	return reply{Start: t.output.resume(from), Live: t.output.end(), Size: t.size}
}

// serve sends a viewer what follows offset, and takes its input, until it leaves.
func (t *tab) serve(conn net.Conn, offset int64, known Size) {
	left := make(chan struct{})
	go func() {
		t.takeInput(conn)
		close(left)
	}()
	for {
		t.mu.Lock()
		offset = t.output.resume(offset)
		chunk := t.output.chunk(offset)
		frame := append(binary.BigEndian.AppendUint64(nil, uint64(offset)), chunk...)
		size, closed, changed := t.size, t.closed, t.changed
		t.mu.Unlock()
		var err error
		switch {
		case size != known:
			known, err = size, writeJSON(conn, frameSize, size)
		case len(chunk) > 0:
			offset, err = offset+int64(len(chunk)), writeFrame(conn, frameOutput, frame)
		case closed:
			_ = writeFrame(conn, frameClosed, nil)
			return
		default:
			select {
			case <-changed:
			case <-left:
				return
			}
		}
		if err != nil {
			<-left // What the viewer typed before leaving still counts.
			return
		}
	}
}

func (t *tab) takeInput(conn net.Conn) {
	for {
		kind, payload, err := readFrame(conn, maxChunk)
		var size Size
		switch {
		case err != nil:
			return
		case kind == frameSize && json.Unmarshal(payload, &size) == nil:
			t.resize(size)
		case kind == frameBytes:
			if pty := t.shell(); pty != nil {
				_, _ = pty.Write(payload) // It fails only if the shell has just exited.
			}
		}
	}
}
