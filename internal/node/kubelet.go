package node

import (
	"context"
	"errors"
	"os"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	utilfeature "k8s.io/apiserver/pkg/util/feature"
	"k8s.io/kubernetes/cmd/kubelet/app"
	"k8s.io/kubernetes/cmd/kubelet/app/options"
	kubeletconfig "k8s.io/kubernetes/pkg/kubelet/apis/config"
	"k8s.io/kubernetes/pkg/volume"
	"k8s.io/kubernetes/pkg/volume/configmap"
	"k8s.io/kubernetes/pkg/volume/downwardapi"
	"k8s.io/kubernetes/pkg/volume/emptydir"
	"k8s.io/kubernetes/pkg/volume/hostpath"
	"k8s.io/kubernetes/pkg/volume/projected"
	"k8s.io/kubernetes/pkg/volume/secret"
	"k8s.io/mount-utils"

	"kindlab/internal/controlplane/wire"
	"kindlab/internal/node/cri"
	"kindlab/internal/sandbox/embedded/nodeapi"
)

const (
	servingCertFile = "/run/kubelet.crt"
	servingKeyFile  = "/run/kubelet.key"
	clientCAFile    = "/run/control-ca.crt"
	// podTasks is how many processes and threads one Pod may have.
	podTasks = 512
)

func (n *node) runKubelet(ctx context.Context) error {
	server, err := n.kubeletOptions()
	if err != nil {
		return err
	}
	gates := utilfeature.DefaultMutableFeatureGate
	err = errors.Join(gates.SetFromMap(server.FeatureGates),
		os.WriteFile(servingCertFile, n.Keys.Serving.Cert, 0o600), os.WriteFile(servingKeyFile, n.Keys.Serving.Key, 0o600),
		os.WriteFile(clientCAFile, n.Keys.ControlCA, 0o600))
	if err != nil {
		return err
	}
	deps, err := app.UnsecuredDependencies(ctx, server, gates)
	if err != nil {
		return err
	}
	if deps.Auth, _, err = app.BuildAuth(types.NodeName(n.name), nil, server.KubeletConfiguration); err != nil {
		return err
	}
	deps.KubeClient, deps.HeartbeatClient, deps.EventClient = n.client, n.client, n.client.CoreV1()
	deps.CAdvisorInterface = machine{n}
	deps.Mounter = mounter{mount.NewWithoutSystemd("")}
	deps.DynamicPluginProber = nil
	deps.VolumePlugins = slices.Concat(
		emptydir.ProbeVolumePlugins(), configmap.ProbeVolumePlugins(), secret.ProbeVolumePlugins(), downwardapi.ProbeVolumePlugins(),
		projected.ProbeVolumePlugins(), hostpath.ProbeVolumePlugins(volume.VolumeConfig{}))
	return app.Run(ctx, server, deps, gates)
}

// kubeletOptions are what would be the kubelet's flags and its configuration file.
func (n *node) kubeletOptions() (*options.KubeletServer, error) {
	s, err := options.NewKubeletServer()
	if err != nil {
		return nil, err
	}
	every := func(d time.Duration) metav1.Duration { return metav1.Duration{Duration: d} }
	s.KubeConfig = "unused" // Without one, the kubelet would drop the clients that it is given.
	s.HostnameOverride, s.NodeIP, s.Address = n.name, wire.NodeAddress(n.Index).String(), wire.NodeAddress(n.Index).String()
	s.RegisterNode = false // The control plane makes the Node.
	s.ContainerRuntimeEndpoint = "unix://" + cri.Socket
	s.RootDirectory, s.PodLogsDir = nodeapi.DataDir+"/kubelet", nodeapi.DataDir+"/logs"
	s.ClusterDNS, s.ClusterDomain, s.ResolverConfig = []string{wire.DNSServiceIP}, "cluster.local", ""

	// Only the API server is let in.
	s.TLSCertFile, s.TLSPrivateKeyFile = servingCertFile, servingKeyFile
	s.Authentication = kubeletconfig.KubeletAuthentication{X509: kubeletconfig.KubeletX509Authentication{ClientCAFile: clientCAFile}}
	s.Authorization.Mode = kubeletconfig.KubeletAuthorizationModeAlwaysAllow
	s.ReadOnlyPort, s.HealthzPort, s.EnableSystemLogHandler, s.EnableProfilingHandler = 0, 0, false, false

	// The host's kernel, swap and disks are not the node's to manage, and the sandbox's caps stand in for eviction.
	s.FailSwapOn, s.FailCgroupV1, s.MakeIPTablesUtilChains, s.OOMScoreAdj = false, false, false, 500
	s.CgroupRoot, s.EvictionHard, s.ImageGCHighThresholdPercent, s.PodPidsLimit = "/", nil, 100, podTasks
	s.ContainerLogMaxSize, s.ContainerLogMaxFiles, s.ContainerLogMonitorInterval = "2Mi", 2, every(3*time.Second)
	// A container that is starting counts as dead, so keeping only one can lose what `kubectl logs --previous` shows.
	s.MaxPerPodContainerCount = 2
	// The server pulls each image once and bounds that work itself.
	s.SerializeImagePulls, s.RegistryPullQPS, s.ImagePullCredentialsVerificationPolicy = false, 0, string(kubeletconfig.NeverVerify)
	// This is how long a changed ConfigMap takes to reach a mounted file. Upstream's minute is too long for a lesson.
	s.SyncFrequency = every(4 * time.Second)
	// The first two would each take an inotify instance, of which a user has 128 for all sandboxes.
	s.FeatureGates = map[string]bool{"ReloadKubeletServerCertificateFile": false, "ReloadKubeletClientCAFile": false, "PodsAPI": false}
	return s, nil
}

// mounter lists a cpuset controller. On cgroup v1 the kubelet insists on one, and then uses it only to pin CPUs.
type mounter struct{ mount.Interface }

func (m mounter) List() ([]mount.MountPoint, error) {
	points, err := m.Interface.List()
	return append(points, mount.MountPoint{Type: "cgroup", Path: "/sys/fs/cgroup/cpuset", Opts: []string{"cpuset"}}), err
}
