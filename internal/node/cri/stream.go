package cri

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"strconv"
	"sync"
	"time"

	"golang.org/x/sys/unix"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	api "k8s.io/cri-api/pkg/apis/runtime/v1"
	"k8s.io/cri-streaming/pkg/streaming/remotecommand"
	utilexec "k8s.io/utils/exec"
)

// Exec implements the CRI. Like Attach and PortForward, it gives a URL at which streamer does the work.
func (r *Runtime) Exec(_ context.Context, request *api.ExecRequest) (*api.ExecResponse, error) {
	if _, _, err := r.findRunning(request.ContainerId); err != nil {
		return nil, err
	}
	return r.streams.GetExec(request)
}

// Attach implements the CRI.
func (r *Runtime) Attach(_ context.Context, request *api.AttachRequest) (*api.AttachResponse, error) {
	if _, _, err := r.findRunning(request.ContainerId); err != nil {
		return nil, err
	}
	return r.streams.GetAttach(request)
}

// PortForward implements the CRI.
func (r *Runtime) PortForward(_ context.Context, request *api.PortForwardRequest) (*api.PortForwardResponse, error) {
	return r.streams.GetPortForward(request)
}

// ExecSync implements the CRI. The kubelet runs probes and hooks with it.
func (r *Runtime) ExecSync(ctx context.Context, request *api.ExecSyncRequest) (*api.ExecSyncResponse, error) {
	c, _, err := r.findRunning(request.ContainerId)
	if err != nil {
		return nil, err
	}
	var stdout, stderr firstBytes
	p, err := execIn(c, request.Cmd, streams{stdout: &stdout, stderr: &stderr})
	if err != nil {
		return nil, err
	}
	if request.Timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, time.Duration(request.Timeout)*time.Second)
		defer cancel()
	}
	select {
	case <-p.ended:
		p.drain()
		return &api.ExecSyncResponse{Stdout: stdout.get(), Stderr: stderr.get(), ExitCode: int32(p.code)}, nil
	case <-ctx.Done():
		go p.kill()
		return nil, status.Errorf(codes.DeadlineExceeded, "timeout %ds exceeded", request.Timeout)
	}
}

// firstBytes keeps more of a probe's or a hook's output than the kubelet shows.
type firstBytes struct {
	mu   sync.Mutex
	kept []byte
}

func (b *firstBytes) Write(data []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.kept = append(b.kept, data[:min(len(data), 16<<10-len(b.kept))]...)
	return len(data), nil
}

func (b *firstBytes) get() []byte {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.kept
}

// streamer is upstream's streaming.Runtime.
type streamer struct{ runtime *Runtime }

func (s streamer) Exec(ctx context.Context, id string, args []string, in io.Reader, stdout, stderr io.WriteCloser, tty bool, sizes <-chan remotecommand.TerminalSize) error {
	c, _, err := s.runtime.findRunning(id)
	if err != nil {
		return err
	}
	p, err := execIn(c, args, streams{stdin: in != nil, tty: tty, stdout: stdout, stderr: stderr})
	if err != nil {
		return err
	}
	go p.follow(sizes)
	go func() {
		if p.feed(in) {
			_ = p.stdin.Close() // For a terminal, this is a hang-up: its user has gone.
		}
	}()
	select {
	case <-p.ended:
		p.drain()
	case <-ctx.Done():
		p.kill()
	}
	if p.code != 0 {
		return utilexec.CodeExitError{Err: fmt.Errorf("command terminated with exit code %d", p.code), Code: p.code}
	}
	return nil
}

func (s streamer) Attach(ctx context.Context, id string, in io.Reader, stdout, stderr io.WriteCloser, tty bool, sizes <-chan remotecommand.TerminalSize) error {
	c, p, err := s.runtime.findRunning(id)
	if err != nil {
		return err
	}
	defer c.output.attach(&attachment{stdout, stderr})()
	go p.follow(sizes)
	left := make(chan struct{})
	go func() {
		switch {
		case !p.feed(in):
		case c.config.StdinOnce && !tty:
			_ = p.stdin.Close() // The rest of the output is still wanted.
		default:
			close(left)
		}
	}()
	select {
	case <-c.exited:
	case <-left:
	case <-ctx.Done():
	}
	return nil
}

// feed copies a client's input to the process, and says whether it reached the input's end.
func (p *process) feed(in io.Reader) bool {
	if in == nil || p.stdin == nil {
		return false
	}
	_, _ = io.Copy(p.stdin, in) // Either side may leave first.
	return true
}

// follow keeps a terminal at the size of its client's.
func (p *process) follow(sizes <-chan remotecommand.TerminalSize) {
	if sizes == nil {
		return
	}
	for size := range sizes {
		if raw, err := p.terminal.SyscallConn(); err == nil {
			_ = raw.Control(func(fd uintptr) {
				_ = unix.IoctlSetWinsize(int(fd), unix.TIOCSWINSZ, &unix.Winsize{Row: size.Height, Col: size.Width})
			})
		}
	}
}

func (s streamer) PortForward(ctx context.Context, id string, port int32, stream io.ReadWriteCloser) error {
	defer stream.Close()
	p, err := find(s.runtime, s.runtime.pods, id)
	if err != nil {
		return err
	}
	var conn net.Conn
	err = p.dir.inNetwork(func() (err error) {
		// One at a time, since a dialer that races them does so on other threads.
		for _, host := range []string{"127.0.0.1", "::1"} {
			var failure error
			if conn, failure = net.Dial("tcp", net.JoinHostPort(host, strconv.Itoa(int(port)))); failure == nil {
				return nil
			}
			err = errors.Join(err, failure)
		}
		return err
	})
	if err != nil {
		return fmt.Errorf("failed to connect to localhost:%d inside the Pod: %w", port, err)
	}
	defer conn.Close()
	defer context.AfterFunc(ctx, func() { _ = conn.Close() })()
	go func() {
		_, _ = io.Copy(conn, stream)
		_ = conn.(*net.TCPConn).CloseWrite()
	}()
	_, err = io.Copy(stream, conn)
	return err
}
