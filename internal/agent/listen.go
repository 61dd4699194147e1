package agent

import (
	"context"
	"crypto/sha256"
	"crypto/subtle"
	"fmt"
	"io"
	"net"
	"os"
	"strconv"
	"strings"
	"time"
)

// listen opens "fd:N", "unix:PATH" or "tcp:HOST:PORT".
func listen(address string) (net.Listener, error) {
	network, place, _ := strings.Cut(address, ":")
	switch network {
	case "fd":
		fd, err := strconv.Atoi(place)
		if err != nil {
			return nil, fmt.Errorf("address %q: %w", address, err)
		}
		inherited := os.NewFile(uintptr(fd), address)
		defer inherited.Close() // The listener's own copy is closed on exec, so no shell inherits it.
		return net.FileListener(inherited)
	case "unix":
		_ = os.Remove(place) // An earlier agent's.
		return net.Listen(network, place)
	case "tcp":
		return net.Listen(network, place)
	}
	return nil, fmt.Errorf("address %q is none of fd:N, unix:PATH and tcp:HOST:PORT", address)
}

// forward joins each connection of a listener to a new one to "unix:PATH" or "tcp:HOST:PORT".
func forward(l net.Listener, address string) {
	Accept(l, func(conn net.Conn) { connect(conn, address) })
}

func connect(conn net.Conn, address string) {
	network, place, _ := strings.Cut(address, ":")
	far, err := net.Dial(network, place)
	if err != nil {
		_ = conn.Close()
		return
	}
	Join(conn, far)
}

// WithToken dials an agent that was started with EnvToken. The link is not encrypted.
func WithToken(dial Dialer, token string) Dialer {
	sum := sha256.Sum256([]byte(token))
	return func(ctx context.Context) (net.Conn, error) {
		conn, err := dial(ctx)
		if err != nil {
			return nil, err
		}
		if _, err := conn.Write(sum[:]); err != nil {
			_ = conn.Close()
			return nil, err
		}
		return conn, nil
	}
}

func presentsToken(conn net.Conn, token string) bool {
	want := sha256.Sum256([]byte(token))
	got := make([]byte, len(want))
	_ = conn.SetReadDeadline(time.Now().Add(30 * time.Second))
	_, err := io.ReadFull(conn, got)
	_ = conn.SetReadDeadline(time.Time{})
	return err == nil && subtle.ConstantTimeCompare(got, want[:]) == 1
}
