package controlplane

import (
	"fmt"
	"os"
	"syscall"

	"kindlab/internal/controlplane/wire"
)

// What the state folder holds. It is the working folder, so that etcd's socket has a short path wherever it is.
const (
	auditDir              = "audit"
	etcdDir               = "etcd"
	seededFile            = "seeded"
	caCertFile            = "ca.crt"
	caKeyFile             = "ca.key"
	serviceAccountKeyFile = "sa.key"
)

// enterState claims the state folder, and writes there the keys that upstream reads only from files.
func enterState(config wire.Config) (unlock func(), err error) {
	if err := os.Chdir(config.StateDir); err != nil {
		return nil, fmt.Errorf("enter the state folder: %w", err)
	}
	folder, err := os.Open(".")
	if err != nil {
		return nil, fmt.Errorf("open the state folder: %w", err)
	}
	if err := syscall.Flock(int(folder.Fd()), syscall.LOCK_EX|syscall.LOCK_NB); err != nil {
		return nil, fmt.Errorf("another control plane is using %s: %w", config.StateDir, err)
	}
	for name, data := range map[string][]byte{
		caCertFile: config.Keys.ClusterCA.Cert, caKeyFile: config.Keys.ClusterCA.Key, serviceAccountKeyFile: config.Keys.ServiceAccount,
	} {
		if err := os.WriteFile(name, data, 0o600); err != nil {
			return nil, fmt.Errorf("write to the state folder: %w", err)
		}
	}
	return func() { _ = folder.Close() }, nil
}
