package node

import (
	"context"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/events"
	proxyapi "k8s.io/kubernetes/pkg/proxy/apis/config"
	proxyconfig "k8s.io/kubernetes/pkg/proxy/config"
	"k8s.io/kubernetes/pkg/proxy/healthcheck"
	"k8s.io/kubernetes/pkg/proxy/nftables"
	proxyutil "k8s.io/kubernetes/pkg/proxy/util"

	"kindlab/internal/controlplane/wire"
)

// newProxy builds kube-proxy's nftables mode on the node's own informers. The kube-proxy program would also set
// limits that belong to the host's kernel.
func (n *node) newProxy(ctx context.Context) (run func(context.Context) error, synced func() bool, err error) {
	config := &proxyapi.KubeProxyConfiguration{
		NFTables:          proxyapi.KubeProxyNFTablesConfiguration{MasqueradeBit: new(int32(14))},
		NodePortAddresses: []string{wire.NodeCIDR},
		SyncPeriod:        metav1.Duration{Duration: 5 * time.Minute},
		MinSyncPeriod:     metav1.Duration{Duration: 250 * time.Millisecond},
	}
	health := healthcheck.NewProxyHealthServer("", 2*config.SyncPeriod.Duration, ownNode{})
	proxier, err := nftables.NewProxier(ctx, config, corev1.IPv4Protocol, proxyutil.NewDetectLocalByCIDR(wire.PodCIDR(n.Index).String()),
		n.name, wire.NodeAddress(n.Index).AsSlice(), &events.FakeRecorder{}, health, false)
	if err != nil {
		return nil, nil, err
	}
	proxier.OnServiceCIDRsChanged([]string{wire.ServiceCIDR})
	services := proxyconfig.NewServiceConfig(ctx, n.informers.Core().V1().Services(), 0)
	endpoints := proxyconfig.NewEndpointSliceConfig(ctx, n.informers.Discovery().V1().EndpointSlices(), 0)
	services.RegisterEventHandler(proxier)
	endpoints.RegisterEventHandler(proxier)
	run = func(ctx context.Context) error {
		n.informers.Start(ctx.Done())
		go services.Run(ctx.Done())
		go endpoints.Run(ctx.Done())
		proxier.SyncLoop()
		return nil
	}
	return run, func() bool { return !health.Health().LastUpdated.IsZero() }, nil
}

// ownNode answers kube-proxy's health checks, which ask only whether the node is being deleted. It cannot be.
type ownNode struct{}

func (ownNode) Node() *corev1.Node { return &corev1.Node{} }
