package cri

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"golang.org/x/sys/unix"
	api "k8s.io/cri-api/pkg/apis/runtime/v1"
)

// podDir is a Pod's folder. Its namespaces are mounted there, so no process is needed to keep them.
type podDir string

// What the folder holds. The namespaces have their names from /proc.
const (
	netNamespace = "net"
	ipcNamespace = "ipc"
	utsNamespace = "uts"
	shmDir       = "shm"
	resolvFile   = "resolv.conf"
	hostnameFile = "hostname"
)

func (d podDir) path(name string) string { return filepath.Join(string(d), name) }

func (d podDir) make(config *api.PodSandboxConfig) error {
	if err := os.MkdirAll(d.path(shmDir), 0o755); err != nil {
		return err
	}
	dns := config.DnsConfig
	resolv := "search " + strings.Join(dns.GetSearches(), " ") + "\n"
	for _, server := range dns.GetServers() {
		resolv += "nameserver " + server + "\n"
	}
	resolv += "options " + strings.Join(dns.GetOptions(), " ") + "\n"
	return errors.Join(
		os.WriteFile(d.path(resolvFile), []byte(resolv), 0o644),
		os.WriteFile(d.path(hostnameFile), []byte(config.Hostname+"\n"), 0o644),
		unix.Mount("shm", d.path(shmDir), "tmpfs", unix.MS_NOSUID|unix.MS_NODEV|unix.MS_NOEXEC, "size=64m,mode=1777"),
		onOwnThread(func() error { return d.makeNamespaces(config) }))
}

func (d podDir) makeNamespaces(config *api.PodSandboxConfig) error {
	if err := unix.Unshare(unix.CLONE_NEWNET | unix.CLONE_NEWIPC | unix.CLONE_NEWUTS); err != nil {
		return fmt.Errorf("make the Pod's namespaces: %w", err)
	}
	err := unix.Sethostname([]byte(config.Hostname))
	for _, name := range []string{netNamespace, ipcNamespace, utsNamespace} {
		err = errors.Join(err, os.WriteFile(d.path(name), nil, 0o600), unix.Mount("/proc/thread-self/ns/"+name, d.path(name), "", unix.MS_BIND, ""))
	}
	// As under containerd, any user may ping and may listen on any port.
	sysctls := map[string]string{"net.ipv4.ip_unprivileged_port_start": "0", "net.ipv4.ping_group_range": "0 65535"}
	maps.Copy(sysctls, config.GetLinux().GetSysctls()) // The kubelet admits only those of the Pod's own namespaces.
	for name, value := range sysctls {
		err = errors.Join(err, os.WriteFile("/proc/sys/"+strings.ReplaceAll(name, ".", "/"), []byte(value), 0))
	}
	return err
}

func (d podDir) remove() error {
	for _, name := range []string{netNamespace, ipcNamespace, utsNamespace, shmDir} {
		_ = unix.Unmount(d.path(name), unix.MNT_DETACH) // It may never have been mounted. If it stays, removing fails.
	}
	return os.RemoveAll(string(d))
}

// inNetwork runs do within the Pod's network namespace.
func (d podDir) inNetwork(do func() error) error {
	namespace, err := os.Open(d.path(netNamespace))
	if err != nil {
		return err
	}
	defer namespace.Close()
	return onOwnThread(func() error {
		if err := unix.Setns(int(namespace.Fd()), unix.CLONE_NEWNET); err != nil {
			return err
		}
		return do()
	})
}

// onOwnThread lets do change namespaces. Go ends a thread whose goroutine returns while locked to it.
func onOwnThread(do func() error) error {
	result := make(chan error)
	go func() {
		runtime.LockOSThread()
		result <- do()
	}()
	return <-result
}
