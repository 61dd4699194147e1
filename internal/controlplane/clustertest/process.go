package clustertest

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
)

// Restart starts the program on the same state and addresses, after End, and waits until it is ready.
func (c *Cluster) Restart() error {
	log, err := os.Create(filepath.Join(c.dir, "log"))
	if err != nil {
		return err
	}
	defer func() { _ = log.Close() }()
	command := exec.Command(programs().Cluster())
	command.Stdin, command.Stderr, command.ExtraFiles = c.Config.Stdin(), log, c.sockets
	command.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL} // A test that panics leaves nothing.
	if err := command.Start(); err != nil {
		return fmt.Errorf("run `make build` first: %w", err)
	}
	ctx, died := context.WithCancel(context.Background())
	exited := make(chan error, 1)
	go func() {
		exited <- command.Wait()
		died()
	}()
	c.Process, c.exited = command.Process, exited
	if err := c.Ready(ctx); err != nil {
		return fmt.Errorf("kindlab-cluster did not start: %w\n%s", err, c.Log())
	}
	return nil
}

// End signals the program and waits for it. The error is nil if it exited with 0.
func (c *Cluster) End(signal os.Signal) error {
	if c.exited == nil {
		return nil
	}
	_ = c.Process.Signal(signal)
	err := <-c.exited
	c.exited = nil
	return err
}

// Log is what the present process has written to standard error.
func (c *Cluster) Log() string {
	log, _ := os.ReadFile(filepath.Join(c.dir, "log"))
	return string(log)
}
