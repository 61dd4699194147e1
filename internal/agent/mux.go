package agent

import (
	"context"
	"io"
	"net"
	"os"
	"time"

	"github.com/hashicorp/yamux"
)

// Mux carries any number of connections over one pipe to `kindlab-agent relay`, such as the standard
// streams of `docker exec -i`. It opens another pipe when that one breaks. It is safe for concurrent use.
type Mux struct {
	open    func(context.Context) (io.ReadWriteCloser, error)
	turn    chan struct{} // Holding its one slot guards the rest; unlike a mutex, the wait can be cancelled.
	session *yamux.Session
	closed  bool
}

// NewMux opens its pipe on first use. The pipe must outlive the context given to open, and closing it must end its reads.
func NewMux(open func(context.Context) (io.ReadWriteCloser, error)) *Mux {
	return &Mux{open: open, turn: make(chan struct{}, 1)}
}

func muxConfig() *yamux.Config {
	c := yamux.DefaultConfig()
	c.AcceptBacklog = 16      // Bounds what a hostile peer can make us hold.
	c.EnableKeepAlive = false // A pipe reports its own end.
	c.ConnectionWriteTimeout = time.Minute
	c.LogOutput = io.Discard
	return c
}

// Dial is a Dialer.
func (m *Mux) Dial(ctx context.Context) (net.Conn, error) {
	session, err := m.current(ctx)
	if err != nil {
		return nil, err
	}
	type opened struct {
		conn net.Conn
		err  error
	}
	result := make(chan opened)
	go func() { // Open blocks while the relay is not answering.
		conn, err := session.Open()
		select {
		case result <- opened{conn, err}:
		case <-ctx.Done():
			if err == nil {
				_ = conn.Close()
			}
		}
	}()
	select {
	case r := <-result:
		return r.conn, r.err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (m *Mux) current(ctx context.Context) (*yamux.Session, error) {
	select {
	case m.turn <- struct{}{}:
		defer func() { <-m.turn }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if m.closed {
		return nil, net.ErrClosed
	}
	if m.session != nil && !m.session.IsClosed() {
		return m.session, nil
	}
	pipe, err := m.open(ctx)
	if err != nil {
		return nil, err
	}
	m.session, err = yamux.Client(pipe, muxConfig())
	return m.session, err
}

// Close closes the pipe and every connection.
func (m *Mux) Close() error {
	m.turn <- struct{}{}
	defer func() { <-m.turn }()
	m.closed = true
	if m.session == nil {
		return nil
	}
	return m.session.Close()
}

// relay is the far end of a Mux. It returns when standard input ends.
func relay(address string) error {
	session, err := yamux.Server(struct {
		io.Reader
		io.WriteCloser
	}{os.Stdin, os.Stdout}, muxConfig())
	if err != nil {
		return err
	}
	for {
		conn, err := session.Accept()
		if err != nil {
			return nil
		}
		go connect(conn, address)
	}
}
