//go:build kind

package kind

import (
	"context"
	"os"
	"path/filepath"
	"testing"
	"time"

	"sigs.k8s.io/kind/pkg/cluster"

	"kindlab/internal/sandbox"
)

// BenchmarkStart compares a whole sandbox with kind's defaults up to a Ready node, on the same image.
func BenchmarkStart(b *testing.B) {
	d := newDriver(b, testConfig(b.TempDir()))
	_, _, err := d.images.prepare(b.Context(), nil, func() {})
	must(b, err)
	destroy := func(b *testing.B) {
		b.StopTimer()
		must(b, d.Destroy(context.Background(), "bench"))
		b.StartTimer()
	}
	b.Run("plain", func(b *testing.B) {
		n, err := d.names("bench")
		must(b, err)
		b.Setenv("KIND_EXPERIMENTAL_DOCKER_NETWORK", n.full)
		for b.Loop() {
			_, err := d.createNetwork(b.Context(), n)
			must(b, err)
			must(b, cluster.NewProvider(cluster.ProviderWithDocker()).Create(n.full,
				// Without this one setting, no kubelet starts on a host with cgroup v1.
				cluster.CreateWithRawConfig([]byte(`{apiVersion: kind.x-k8s.io/v1alpha4, kind: Cluster,
 kubeadmConfigPatches: ["{kind: KubeletConfiguration, failCgroupV1: false}"]}`)),
				cluster.CreateWithNodeImage(os.Getenv("KINDLAB_NODE_IMAGE")),
				cluster.CreateWithKubeconfigPath(filepath.Join(n.dir, "kubeconfig")),
				cluster.CreateWithWaitForReady(5*time.Minute)))
			destroy(b)
		}
	})
	b.Run("sandbox", func(b *testing.B) {
		for b.Loop() {
			s, err := d.Create(b.Context(), sandbox.Spec{ID: "bench", Nodes: 1}, nil)
			must(b, err)
			must(b, s.Close())
			destroy(b)
		}
	})
}
