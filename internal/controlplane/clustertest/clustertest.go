// Package clustertest runs bin/kindlab-cluster for tests, without walls. Share one among a package's tests.
package clustertest

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"

	"k8s.io/client-go/rest"

	"kindlab/internal/controlplane/wire"
	"kindlab/internal/sandbox"
	"kindlab/internal/sandbox/audit"
	"kindlab/internal/testenv"
)

// Cluster is a running cluster. Its Control gives Audit and Caps.
type Cluster struct {
	*wire.Control
	Config wire.Config
	// Grader and Learner reach the API server, which listens on loopback.
	Grader, Learner *rest.Config
	// Kubeconfig is the path of the learner's.
	Kubeconfig string
	// ControlAddress is where Control connects.
	ControlAddress string
	// Process is the present one: Restart replaces it.
	Process *os.Process

	dir     string
	sockets []*os.File // Held here so that the addresses outlive a restart.
	exited  chan error // Gives the present process's fate once. Nil when there is none.
}

func programs() sandbox.Programs { return sandbox.Programs(filepath.Join(testenv.Root(), "bin")) }

// Start starts a cluster of one node.
func Start() (*Cluster, error) { return StartWith(wire.Config{Nodes: 1}) }

// StartWith starts a cluster, filling in the configuration's keys and state folder.
func StartWith(config wire.Config) (*Cluster, error) {
	dir, err := os.MkdirTemp("", "kindlab-cluster-")
	if err != nil {
		return nil, err
	}
	c := &Cluster{Config: config, dir: dir, Kubeconfig: filepath.Join(dir, "kubeconfig")}
	if err = c.prepare(); err == nil {
		err = c.Restart()
	}
	if err != nil {
		c.Stop()
		return nil, err
	}
	return c, nil
}

func (c *Cluster) prepare() error {
	keys, err := wire.NewKeys()
	if err != nil {
		return err
	}
	c.Config.Keys, c.Config.StateDir = keys, filepath.Join(c.dir, "state")
	api, err := c.listen()
	if err != nil {
		return err
	}
	if c.ControlAddress, err = c.listen(); err != nil {
		return err
	}
	c.Control, err = wire.NewControl(keys, func(ctx context.Context) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, "tcp", c.ControlAddress)
	})
	if err != nil {
		return err
	}
	for user, config := range map[string]**rest.Config{audit.UserGrader: &c.Grader, audit.UserLearner: &c.Learner} {
		if *config, err = keys.REST(user, nil); err != nil {
			return err
		}
		(*config).Host, (*config).Dial = "https://"+api, nil
	}
	kubeconfig, err := keys.Kubeconfig("https://"+api, audit.UserLearner)
	return errors.Join(err, os.WriteFile(c.Kubeconfig, kubeconfig, 0o600), os.Mkdir(c.Config.StateDir, 0o700))
}

func (c *Cluster) listen() (address string, err error) {
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		return "", err
	}
	defer func() { _ = listener.Close() }()
	socket, err := listener.File()
	c.sockets = append(c.sockets, socket)
	return listener.Addr().String(), err
}

// Kubectl runs bin/kubectl as the learner, and returns all that it printed.
func (c *Cluster) Kubectl(stdin string, args ...string) (string, error) {
	command := c.Command(programs().Kubectl(), args...)
	command.Stdin = strings.NewReader(stdin)
	output, err := command.CombinedOutput()
	if err != nil {
		err = fmt.Errorf("kubectl %s: %w: %s", strings.Join(args, " "), err, output)
	}
	return string(output), err
}

// Command prepares a program, such as bash, in which kubectl is the learner's.
func (c *Cluster) Command(name string, args ...string) *exec.Cmd {
	command := exec.Command(name, args...)
	command.Dir = c.dir
	command.Env = []string{"HOME=" + c.dir, "KUBECONFIG=" + c.Kubeconfig, "PATH=" + string(programs()) + ":" + os.Getenv("PATH")}
	return command
}

// Stop ends the cluster and removes its files.
func (c *Cluster) Stop() {
	_ = c.End(syscall.SIGKILL)
	for _, socket := range c.sockets {
		_ = socket.Close()
	}
	_ = os.RemoveAll(c.dir)
}
