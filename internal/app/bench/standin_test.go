package bench

import (
	"context"
	"crypto/tls"
	"encoding/json"
	"io"
	"log"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"kindlab/internal/agent"
	"kindlab/internal/controlplane/wire"
	"kindlab/internal/sandbox/audit"
	"kindlab/internal/sandbox/pki"
)

// standIn takes the place of a sandbox, at almost no cost. It knows only the commands of the bench's script.
type standIn struct {
	mu      sync.Mutex
	changed chan struct{} // Closed and replaced at each change.

	typed, screen []byte
	requests      []audit.Request
	// version counts changes to the cluster, and changedAt has each resource's last.
	version   int
	changedAt map[string]int
	objects   map[string]object // By name.
}

func (s *standIn) change(apply func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	apply()
	close(s.changed)
	s.changed = make(chan struct{})
}

// follow writes what news gives, which runs under the lock, now and at each change.
func (s *standIn) follow(ctx context.Context, w io.Writer, news func() []byte) {
	for {
		s.mu.Lock()
		data, changed := news(), s.changed
		s.mu.Unlock()
		if len(data) > 0 {
			_, _ = w.Write(data) // A reader that has left ends ctx.
		}
		if flusher, ok := w.(http.Flusher); ok {
			flusher.Flush()
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return
		}
	}
}

// standInConn is a connection to one stand-in, which it gives as its local address.
type standInConn struct {
	net.Conn
	*standIn
}

func (c standInConn) LocalAddr() net.Addr { return c }
func (standInConn) Network() string       { return standInName }
func (standInConn) String() string        { return standInName }

func standInOf(r *http.Request) *standIn {
	return r.Context().Value(http.LocalAddrContextKey).(standInConn).standIn
}

// standInListener reads the id that each connection begins with.
type standInListener struct {
	net.Listener
	all *sync.Map
}

func (l standInListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	var id [idLength]byte
	_, _ = io.ReadFull(conn, id[:]) // If this fails, so does the next read.
	s, _ := l.all.LoadOrStore(id, &standIn{
		changed: make(chan struct{}), screen: []byte("$ "), version: 1, changedAt: map[string]int{}, objects: map[string]object{},
	})
	return standInConn{conn, s.(*standIn)}, nil
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// onStandIns serves stand-ins until the test ends, and gives a bench whose servers use them.
func onStandIns(t testing.TB, config Config) *bench {
	dir, keys := must(os.MkdirTemp("", "stand-ins")), must(wire.NewKeys()) // Short enough for a socket's path.
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	t.Setenv(envStandIns, dir)
	if err := os.WriteFile(filepath.Join(dir, "keys"), must(json.Marshal(keys)), 0o600); err != nil {
		t.Fatal(err)
	}
	var all sync.Map
	listen := func(socket string) net.Listener {
		l := must(net.Listen("unix", filepath.Join(dir, socket)))
		t.Cleanup(func() { _ = l.Close() })
		return standInListener{l, &all}
	}
	serve := func(socket string, config *tls.Config, handler http.Handler) {
		server, l := &http.Server{Handler: handler, ErrorLog: log.New(io.Discard, "", 0)}, listen(socket)
		go func() { _ = server.Serve(tls.NewListener(l, config)) }()
	}
	serving := must(must(must(pki.LoadCA(keys.ClusterCA.Cert, keys.ClusterCA.Key)).Server("localhost")).TLS())
	serve("api", &tls.Config{Certificates: []tls.Certificate{serving}, NextProtos: []string{"h2"}}, standInAPI())
	serve("control", must(keys.ControlTLS(true)), standInControl())
	go agent.Accept(listen("agent"), func(conn net.Conn) { conn.(standInConn).serveAgent(conn) })
	config.Program, config.Progress = must(os.Executable()), t.Output()
	return &bench{Config: config}
}
