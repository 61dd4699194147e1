package agent

import (
	"context"
	"errors"
	"io"
	"net"
	"time"
)

// A handler answers one request. If it returns a stream, that takes over the connection after the reply.
type handler func(ctx context.Context, req request, body []byte) (response, error)

type response struct {
	reply
	body   []byte
	stream func(net.Conn)
}

// Accept handles each of a listener's connections in a goroutine, and closes it afterwards.
// It returns when the listener is closed.
func Accept(l net.Listener, handle func(net.Conn)) {
	for {
		conn, err := l.Accept()
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if err != nil { // Out of descriptors or memory, for now.
			time.Sleep(100 * time.Millisecond)
			continue
		}
		go func() {
			defer conn.Close()
			handle(conn)
		}()
	}
}

func serveRequest(conn net.Conn, handle handler) {
	var req request
	body, err := readMessage(conn, &req, maxControl, maxArchive)
	if err != nil {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	if req.Op == "run" || req.Op == "exec" { // The client says no more, so a read returns when it hangs up.
		go func() {
			_, _ = conn.Read(make([]byte, 1))
			cancel()
		}()
	}
	var res response
	if req.Op != "ping" {
		if res, err = handle(ctx, req, body); err != nil {
			res = response{reply: failure(err)}
		}
	}
	if writeMessage(conn, res.reply, res.body) == nil && res.stream != nil {
		res.stream(conn)
	}
}

// Join copies both ways until either side ends, then closes both.
func Join(a, b net.Conn) {
	end := func() {
		for _, c := range []net.Conn{a, b} {
			_ = c.Close()
			_ = c.SetDeadline(time.Now()) // Closing a multiplexed stream does not wake its reader.
		}
	}
	go func() {
		_, _ = io.Copy(a, b)
		end()
	}()
	_, _ = io.Copy(b, a)
	end()
}
