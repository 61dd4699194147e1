package apiserver

import (
	"net"

	"kindlab/internal/controlplane/wire"
)

// gatedListener accepts nothing until it is opened. It claims a TCP address whatever it listens on, since upstream
// reads the port of the `kubernetes` Service from it.
type gatedListener struct {
	net.Listener
	open chan struct{}
}

func newGatedListener(listener net.Listener) *gatedListener {
	return &gatedListener{Listener: listener, open: make(chan struct{})}
}

func (l *gatedListener) Accept() (net.Conn, error) {
	<-l.open
	return l.Listener.Accept()
}

func (*gatedListener) Addr() net.Addr {
	return &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: wire.APIPort}
}
