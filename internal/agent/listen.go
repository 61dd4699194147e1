package agent

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"fmt"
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

// admitter returns what a connection to an address must get through. Only a driver can reach a descriptor or a
// socket file. A port is open to the learner, who could also take it over while its agent restarts, so there
// each end proves itself.
func admitter(address string) (func(net.Conn) (net.Conn, error), error) {
	if !strings.HasPrefix(address, "tcp:") {
		return func(conn net.Conn) (net.Conn, error) { return conn, nil }, nil
	}
	own, err := tls.X509KeyPair([]byte(os.Getenv(EnvCert)), []byte(os.Getenv(EnvKey)))
	clients := x509.NewCertPool()
	if err != nil || !clients.AppendCertsFromPEM([]byte(os.Getenv(EnvClientCA))) {
		return nil, fmt.Errorf("listening on TCP needs PEM in %s, %s and %s", EnvCert, EnvKey, EnvClientCA)
	}
	config := &tls.Config{
		MinVersion: tls.VersionTLS13, Certificates: []tls.Certificate{own},
		ClientCAs: clients, ClientAuth: tls.RequireAndVerifyClientCert, SessionTicketsDisabled: true,
	}
	return func(conn net.Conn) (net.Conn, error) {
		ctx, cancel := context.WithTimeout(context.Background(), 30*time.Second)
		defer cancel()
		secure := tls.Server(conn, config)
		return secure, secure.HandshakeContext(ctx)
	}, nil
}
