package kind

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"kindlab/internal/sandbox"
)

// plainConfig is kind's defaults, but for one setting without which no kubelet starts on a host with cgroup v1.
const plainConfig = `{apiVersion: kind.x-k8s.io/v1alpha4, kind: Cluster, nodes: [{role: control-plane, image: %q}],
  kubeadmConfigPatches: ["{kind: KubeletConfiguration, failCgroupV1: false}"]}`

// WithPlainCluster is for `kindlab bench`. It makes a cluster as `kind create cluster --wait` would, with nothing of
// a sandbox's, and removes it after use. use gets the time that it took, and a way to read the node's private memory.
func (d *Driver) WithPlainCluster(ctx context.Context, use func(took time.Duration, memory func() (uint64, error)) error) (err error) {
	n, err := d.names("plain")
	if err != nil {
		return err
	}
	if _, _, err := d.images.prepare(ctx, nil, func(sandbox.Progress) {}); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, d.Destroy(context.WithoutCancel(ctx), n.id)) }()
	if _, err := d.createNetwork(ctx, n); err != nil {
		return err
	}
	if err := os.MkdirAll(n.dir, 0o700); err != nil {
		return err
	}
	starting, cancel := context.WithTimeout(ctx, startTimeout)
	defer cancel()
	// As in createCluster, kind is not stopped until its container exists.
	running, stop := context.WithCancel(context.WithoutCancel(ctx))
	defer stop()
	defer context.AfterFunc(starting, func() { _ = awaitContainers(running, n, 1); stop() })()
	began := time.Now()
	if err := d.runKind(running, n, "create-and-wait", fmt.Sprintf(plainConfig, d.config.NodeImage)); err != nil {
		return err
	}
	return use(time.Since(began), func() (bytes uint64, err error) {
		// A process that ends meanwhile is no error.
		out, err := docker(ctx, "exec", n.controlPlane(), "sh", "-c", "cat /proc/[0-9]*/status 2>/dev/null | grep ^RssAnon:")
		for line := range strings.Lines(out) {
			var kibibytes uint64
			_, scanErr := fmt.Sscanf(line, "RssAnon: %d", &kibibytes)
			bytes, err = bytes+kibibytes<<10, errors.Join(err, scanErr)
		}
		return bytes, err
	})
}
