package kube

import (
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"os"
	"strconv"
	"time"

	core "k8s.io/api/core/v1"
	"k8s.io/client-go/rest"

	"kindlab/internal/controlplane/wire"
	"kindlab/internal/sandbox"
	"kindlab/internal/sandbox/audit"
	"kindlab/internal/sandbox/ledger"
)

const dialTimeout = 30 * time.Second

// record is what Attach needs. It is written last, so a sandbox that has one is whole.
type record struct {
	Address string    `json:"address"`
	Keys    wire.Keys `json:"keys"`
}

// Sandbox implements sandbox.Sandbox. It holds no connection between calls.
type Sandbox struct {
	driver  *Driver
	id      string
	address string
	cluster *rest.Config
	control *wire.Control
	tls     *tls.Config
	caps    capWatch
}

func (d *Driver) open(id string, r record) (*Sandbox, error) {
	s := &Sandbox{driver: d, id: id, address: r.Address}
	var clusterErr, controlErr, tlsErr error
	s.cluster, clusterErr = r.Keys.REST(audit.UserGrader, s.dialer(apiPort))
	s.control, controlErr = wire.NewControl(r.Keys, s.dialer(controlPort))
	s.tls, tlsErr = r.Keys.ControlTLS(false)
	return s, errors.Join(clusterErr, controlErr, tlsErr)
}

// Attach implements sandbox.Driver.
func (d *Driver) Attach(ctx context.Context, id string) (sandbox.Sandbox, error) {
	if err := ledger.CheckID(id); err != nil {
		return nil, errors.Join(sandbox.ErrGone, err)
	}
	content, err := os.ReadFile(d.record(id))
	if errors.Is(err, os.ErrNotExist) {
		return nil, sandbox.ErrGone
	} else if err != nil {
		return nil, err
	}
	var r record
	var s *Sandbox
	if err = json.Unmarshal(content, &r); err == nil {
		s, err = d.open(id, r)
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %s is damaged: %w", sandbox.ErrGone, d.record(id), err)
	}
	if _, err := s.Health(ctx); err != nil { // This also passes over the caps that were hit, and reported, before.
		return nil, err
	}
	return s, nil
}

func (s *Sandbox) livePod(ctx context.Context) (*core.Pod, error) {
	pod, err := s.driver.livePod(ctx, s.id)
	if err == nil && pod.Status.PodIP != "" && pod.Status.PodIP != s.address {
		return nil, fmt.Errorf("%w: its Pod was started again at another address", sandbox.ErrGone)
	}
	return pod, err
}

func (s *Sandbox) dialer(port int) wire.Dialer {
	return func(ctx context.Context) (net.Conn, error) {
		// Nothing answers at the address of a Pod that is gone, not even with a refusal.
		if _, err := s.livePod(ctx); errors.Is(err, sandbox.ErrGone) {
			return nil, err
		}
		return (&net.Dialer{Timeout: dialTimeout}).DialContext(ctx, "tcp", net.JoinHostPort(s.address, strconv.Itoa(port)))
	}
}

// dialAgent insists on the agent's name, since the learner can listen on any port that is free, with the shell's key.
func (s *Sandbox) dialAgent(ctx context.Context, name string, dial wire.Dialer) (net.Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, dialTimeout)
	defer cancel()
	conn, err := dial(ctx)
	if err != nil {
		return nil, err
	}
	config := s.tls.Clone()
	config.ServerName = name
	secure := tls.Client(conn, config)
	if err := secure.HandshakeContext(ctx); err != nil {
		_ = conn.Close()
		return nil, fmt.Errorf("reach the %s: %w", name, err)
	}
	return secure, nil
}

// ID implements sandbox.Sandbox.
func (s *Sandbox) ID() string { return s.id }

// Containers implements sandbox.Sandbox.
func (s *Sandbox) Containers() bool { return false }

// Cluster implements sandbox.Sandbox.
func (s *Sandbox) Cluster() *rest.Config { return rest.CopyConfig(s.cluster) }

// DialShell implements sandbox.Sandbox.
func (s *Sandbox) DialShell(ctx context.Context) (net.Conn, error) {
	return s.dialAgent(ctx, shellName, s.dialer(shellPort))
}

// DialRunner implements sandbox.Sandbox.
func (s *Sandbox) DialRunner(ctx context.Context) (net.Conn, error) {
	return s.dialAgent(ctx, runnerName, s.dialer(runnerPort))
}

// Audit implements sandbox.Sandbox.
func (s *Sandbox) Audit(ctx context.Context, cursor string, follow bool, yield func(audit.Batch) error) error {
	return s.control.Audit(ctx, cursor, follow, yield)
}

// Close implements sandbox.Sandbox.
func (s *Sandbox) Close() error { return nil }
