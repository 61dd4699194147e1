package kind

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"os/exec"

	"kindlab/internal/sandbox/audit"
)

// relayPath is where kindlab-relay is, in the control plane's node.
const relayPath = "/usr/local/bin/kindlab-relay"

// stream is the standard input and output of a program in a container.
type stream struct {
	net.Conn
	stop  context.CancelFunc
	ended chan struct{}
	err   error // Why it ended; set before ended closes.
}

// openStream runs `docker exec` with these arguments. The stream lasts until it is closed, or life ends.
func openStream(life context.Context, args ...string) (*stream, error) {
	life, stop := context.WithCancel(life)
	near, far := net.Pipe()
	var stderr tail
	cmd := exec.CommandContext(life, "docker", append([]string{"exec", "--interactive"}, args...)...)
	cmd.Stdout, cmd.Stderr = far, &stderr
	stdin, err := cmd.StdinPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		stop()
		return nil, err
	}
	s := &stream{Conn: near, stop: stop, ended: make(chan struct{})}
	context.AfterFunc(life, func() { _ = far.Close() })
	go func() { _, _ = io.Copy(stdin, far) }()
	go func() {
		if err := cmd.Wait(); err != nil {
			s.err = commandError(life, cmd, err, &stderr)
		}
		close(s.ended)
		stop()
	}()
	return s, nil
}

func (s *stream) Close() error {
	s.stop()
	<-s.ended
	return nil
}

// dialAPI connects to the API server from inside its node. As with net.Dialer, ctx bounds only the connecting.
func (s *Sandbox) dialAPI(ctx context.Context, _, _ string) (net.Conn, error) {
	conn, err := openStream(s.life, s.names.controlPlane(), relayPath, "dial", "tcp", apiAddress)
	if err != nil {
		return nil, err
	}
	defer context.AfterFunc(ctx, conn.stop)()
	// The relay writes a zero once it has connected. Anything else is the engine's complaint.
	var first [1]byte
	if _, err := conn.Read(first[:]); err != nil || first[0] != 0 {
		_ = conn.Close()
		return nil, errors.Join(errors.New("the API server does not answer"), ctx.Err(), conn.err)
	}
	return conn, nil
}

// Audit implements sandbox.Sandbox.
func (s *Sandbox) Audit(ctx context.Context, cursor string, follow bool, yield func(audit.Batch) error) error {
	verb := "audit"
	if follow {
		verb = "follow"
	}
	log, err := openStream(s.life, s.names.controlPlane(), relayPath, verb, auditDir, cursor)
	if err != nil {
		return err
	}
	defer func() { _ = log.Close() }()
	defer context.AfterFunc(ctx, log.stop)()
	for batches := json.NewDecoder(log); ; {
		var batch audit.Batch
		if err := batches.Decode(&batch); err != nil {
			_ = log.Close()
			switch {
			case ctx.Err() != nil:
				return ctx.Err()
			case log.err == nil && errors.Is(err, io.EOF) && !follow:
				return nil
			}
			return fmt.Errorf("read the audit log: %w", errors.Join(log.err, err))
		}
		if err := yield(batch); err != nil {
			return err
		}
	}
}
