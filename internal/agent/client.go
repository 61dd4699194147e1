package agent

import (
	"context"
	"fmt"
	"net"
	"time"
)

// Dialer opens a new connection to an agent.
type Dialer = func(context.Context) (net.Conn, error)

type client struct {
	dial      Dialer
	headLimit int
	open      context.Context // Ends on Close.
	close     context.CancelFunc
}

func newClient(dial Dialer, headLimit int) client {
	open, cancel := context.WithCancel(context.Background())
	return client{dial: dial, headLimit: headLimit, open: open, close: cancel}
}

// Close ends every call in progress. The agent and its shells carry on.
func (c *client) Close() error {
	c.close()
	return nil
}

// link is a connection that closes when its context ends or its client is closed.
type link struct {
	net.Conn
	ctx     context.Context
	release func()
}

// explain prefers the reason why a connection was closed to the error that the closing caused.
func (l *link) explain(err error) error {
	if l.ctx.Err() != nil {
		return l.ctx.Err()
	}
	return fmt.Errorf("talk to the agent: %w", err)
}

// begin makes a request, and leaves its connection open for what follows the reply.
func (c *client) begin(ctx context.Context, req request, body []byte, bodyLimit int) (*link, reply, []byte, error) {
	if c.open.Err() != nil {
		return nil, reply{}, nil, net.ErrClosed
	}
	ctx, cancel := context.WithCancel(ctx)
	stop := context.AfterFunc(c.open, cancel)
	l := &link{ctx: ctx, release: func() { stop(); cancel() }}
	var rep reply
	var err error
	if l.Conn, err = c.dial(ctx); err == nil {
		context.AfterFunc(ctx, func() {
			_ = l.Close()
			_ = l.SetDeadline(time.Now()) // Closing a multiplexed stream does not wake its reader.
		})
		err = writeMessage(l, req, body)
	}
	if err == nil {
		body, err = readMessage(l, &rep, c.headLimit, bodyLimit)
	}
	if err != nil {
		err = l.explain(err)
	} else {
		err = rep.err()
	}
	if err != nil {
		l.release()
		return nil, reply{}, nil, err
	}
	return l, rep, body, nil
}

func (c *client) call(ctx context.Context, req request, body []byte, bodyLimit int) (reply, []byte, error) {
	l, rep, body, err := c.begin(ctx, req, body, bodyLimit)
	if err == nil {
		l.release()
	}
	return rep, body, err
}

// Ping returns nil once the agent answers.
func (c *client) Ping(ctx context.Context) error {
	_, _, err := c.call(ctx, request{Op: "ping"}, nil, 0)
	return err
}
