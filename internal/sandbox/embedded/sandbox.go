package embedded

import (
	"context"
	"errors"
	"fmt"
	"net"
	"sync"

	"k8s.io/client-go/rest"

	"kindlab/internal/agent"
	"kindlab/internal/controlplane/wire"
	"kindlab/internal/sandbox"
	"kindlab/internal/sandbox/audit"
	"kindlab/internal/sandbox/embedded/keeper"
	"kindlab/internal/sandbox/embedded/nodeapi"
)

// Sandbox is a handle on a running sandbox. It holds no connection between calls.
type Sandbox struct {
	driver  *Driver
	id      string
	dir     folder
	record  record
	cluster *rest.Config
	control *wire.Control

	mu       sync.Mutex
	reported hits
	nodes    nodeapi.Status // What real nodes last said.
}

var _ sandbox.Sleeper = (*Sandbox)(nil)

func (d *Driver) open(id string, rec record) (*Sandbox, error) {
	s := &Sandbox{driver: d, id: id, dir: d.folder(id), record: rec}
	s.reported = s.countHits(keeper.Status{})
	var clusterErr, controlErr error
	s.cluster, clusterErr = rec.Keys.REST(audit.UserGrader, s.dialer(apiSocket))
	s.control, controlErr = wire.NewControl(rec.Keys, s.dialer(controlSocket))
	return s, errors.Join(clusterErr, controlErr)
}

func (s *Sandbox) dialer(socket string) agent.Dialer {
	return func(ctx context.Context) (net.Conn, error) {
		conn, err := s.dir.dial(ctx, socket)
		return conn, s.orGone(err)
	}
}

// orGone turns the error of a sandbox that has no processes into ErrGone, unless it is only asleep.
func (s *Sandbox) orGone(err error) error {
	if err == nil || s.dir.running() {
		return err
	}
	if why := s.dir.lastWords(); why != "" {
		return fmt.Errorf("%w: %s", sandbox.ErrGone, why)
	}
	if s.dir.asleep() {
		return fmt.Errorf("the sandbox is asleep: %w", err)
	}
	return sandbox.ErrGone
}

func (s *Sandbox) setPriority(low bool) (err error) {
	for _, group := range s.record.Cgroups {
		err = errors.Join(err, group.SetPriority(low))
	}
	return err
}

// ID implements sandbox.Sandbox.
func (s *Sandbox) ID() string { return s.id }

// Containers implements sandbox.Sandbox.
func (s *Sandbox) Containers() bool { return s.record.Containers }

// Cluster implements sandbox.Sandbox.
func (s *Sandbox) Cluster() *rest.Config { return rest.CopyConfig(s.cluster) }

// DialShell implements sandbox.Sandbox.
func (s *Sandbox) DialShell(ctx context.Context) (net.Conn, error) { return s.dialer(shellSocket)(ctx) }

// DialRunner implements sandbox.Sandbox.
func (s *Sandbox) DialRunner(ctx context.Context) (net.Conn, error) {
	return s.dialer(runnerSocket)(ctx)
}

// Audit implements sandbox.Sandbox.
func (s *Sandbox) Audit(ctx context.Context, cursor string, follow bool, yield func(audit.Batch) error) error {
	return s.control.Audit(ctx, cursor, follow, yield)
}

// Close implements sandbox.Sandbox.
func (s *Sandbox) Close() error { return nil }

// Freeze implements sandbox.Sleeper.
func (s *Sandbox) Freeze(ctx context.Context) error {
	_, err := s.dir.ask(ctx, keeper.OpFreeze)
	return s.orGone(err)
}

// Thaw implements sandbox.Sleeper.
func (s *Sandbox) Thaw(ctx context.Context) error {
	_, err := s.dir.ask(ctx, keeper.OpThaw)
	return s.orGone(err)
}

// Sleep implements sandbox.Sleeper. If the files cannot be saved, the sandbox stays as it was.
func (s *Sandbox) Sleep(ctx context.Context) error {
	defer s.driver.turn(s.id)()
	if _, err := s.dir.ask(ctx, keeper.OpSleep); err != nil {
		return s.orGone(err)
	}
	return s.driver.halt(ctx, s.dir)
}
