//go:build kind

package deploy

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"
	"sigs.k8s.io/kind/pkg/cluster"

	"kindlab/internal/sandbox/pki"
	"kindlab/internal/testenv"
)

// The names in the guide's overlay.
const (
	serverImage  = "registry.example.com/kindlab:1"
	sandboxImage = "registry.example.com/kindlab-sandbox:1"
	siteName     = "labs.example.com"
)

const (
	hostName  = "hosting"
	firstNode = hostName + "-control-plane" // The server's, since its volume is there.
	otherNode = hostName + "-worker"
	sandboxes = "--namespace=kindlab-sandboxes"
	server    = "--namespace=kindlab"
)

// kubectl is the host cluster's administrator.
func kubectl(t *testing.T, args ...string) string {
	t.Helper()
	return run(t, "", append([]string{"bin/kubectl"}, args...)...)
}

// inServer runs kindlab in the server's Pod.
func inServer(t *testing.T, args ...string) string {
	t.Helper()
	return kubectl(t, append([]string{server, "exec", "deployment/kindlab", "--", "kindlab"}, args...)...)
}

func addressOf(t *testing.T, node string) string {
	return run(t, "", "docker", "inspect", "--format", "{{range .NetworkSettings.Networks}}{{.IPAddress}}{{end}}", node)
}

// startHost makes a two-node cluster that holds both images, and whose Pods this process can dial.
func startHost(t *testing.T) {
	useStandIns(t)
	kubeconfig := filepath.Join(t.TempDir(), "kubeconfig")
	t.Setenv("KUBECONFIG", kubeconfig)
	t.Setenv("KUBECACHEDIR", t.TempDir())
	t.Setenv("KIND_EXPERIMENTAL_DOCKER_NETWORK", hostName)
	run(t, "", "docker", "network", "create", "--subnet", "10.215.0.0/28", hostName)
	provider := cluster.NewProvider(cluster.ProviderWithDocker())
	t.Cleanup(func() {
		must(t, provider.Delete(hostName, kubeconfig))
		run(t, "", "docker", "network", "rm", hostName)
	})
	for target, image := range map[string]string{"sandbox": sandboxImage, "server": serverImage} {
		args := []string{"docker", "build", "--quiet", "--file", "deploy/Dockerfile", "--target", target, "--tag", image, "--label", "kindlab.image=test"}
		for _, name := range []string{"GO_IMAGE", "NODEJS_IMAGE", "DOCKER_CLI_IMAGE", "BASE_IMAGE", "PROGRAMS_IMAGE"} {
			args = append(args, "--build-arg", name)
		}
		run(t, "", append(args, ".")...)
	}
	must(t, provider.Create(hostName, cluster.CreateWithConfigFile("testdata/host.yaml"),
		cluster.CreateWithNodeImage(os.Getenv("KINDLAB_NODE_IMAGE")), cluster.CreateWithKubeconfigPath(kubeconfig)))
	var loads errgroup.Group
	for node, images := range map[string]string{firstNode: sandboxImage + " " + serverImage, otherNode: sandboxImage} {
		loads.Go(func() error {
			load := fmt.Sprintf("docker save %s | docker exec -i %s ctr --namespace k8s.io images import -", images, node)
			if out, err := exec.Command("bash", "-o", "pipefail", "-c", load).CombinedOutput(); err != nil {
				return fmt.Errorf("%s: %w: %s", load, err, out)
			}
			return nil
		})
		// See testbed/node/usr/local/bin/prepare-node. The route is in the testbed's namespace, and goes with the network.
		address := addressOf(t, node)
		run(t, "", "ip", "route", "replace", fmt.Sprintf("10.244.%d.0/24", net.ParseIP(address).To4()[3]), "via", address)
	}
	must(t, loads.Wait())
	kubectl(t, "wait", "nodes", "--all", "--for", "condition=Ready", "--timeout", "5m")
	t.Cleanup(func() {
		if t.Failed() {
			out, _ := exec.Command("sh", "-c", `cd ..; bin/kubectl get pods -A -o wide; bin/kubectl get events -A --field-selector type=Warning
				bin/kubectl -n kindlab logs deployment/kindlab`).CombinedOutput()
			t.Logf("%s", out)
		}
	})
}

// install follows the guide, and returns a visitor who trusts only the site's certificate.
func install(t *testing.T) *learner {
	guide, err := os.ReadFile("../docs/operator/kubernetes.md")
	must(t, err)
	overlay := regexp.MustCompile("(?s)```yaml\n(.*?)```").FindSubmatch(guide)[1]
	ca, err := pki.NewCA()
	must(t, err)
	pair, err := ca.Server(siteName)
	must(t, err)
	dir := t.TempDir()
	must(t, errors.Join(
		os.CopyFS(dir+"/deploy/kubernetes", os.DirFS("kubernetes")), os.CopyFS(dir+"/test", os.DirFS("testdata")),
		os.Rename(dir+"/test/overlay.yaml", dir+"/test/kustomization.yaml"), os.Mkdir(dir+"/site", 0o700),
		os.WriteFile(dir+"/site/kustomization.yaml", overlay, 0o600),
		os.WriteFile(dir+"/site/tls.crt", pair.Cert, 0o600), os.WriteFile(dir+"/site/tls.key", pair.Key, 0o600),
	))
	run(t, "", "docker", "cp", dir+"/test/.", firstNode+":/var/data")
	run(t, "", "docker", "cp", "labs/quotas", firstNode+":/var/data/")
	run(t, "", "docker", "exec", firstNode, "chown", "-R", "65532:65532", "/var/data")
	kubectl(t, "apply", "--kustomize", dir+"/test", "--warnings-as-errors")
	kubectl(t, server, "rollout", "status", "deployment/kindlab", "--timeout", "5m")

	// The testbed has no load balancer. One would pass connections on to this port.
	front := net.JoinHostPort(addressOf(t, firstNode), kubectl(t, server, "get", "service", "kindlab", "-o", "jsonpath={.spec.ports[0].nodePort}"))
	visitor := &learner{url: "https://" + siteName, transport: &http.Transport{
		TLSClientConfig: &tls.Config{RootCAs: ca.Pool()}, DisableKeepAlives: true,
		DialContext: func(ctx context.Context, _, _ string) (net.Conn, error) {
			return new(net.Dialer).DialContext(ctx, "tcp", front)
		},
	}}
	testenv.Eventually(t, func() error { return visitor.call(http.MethodGet, "/healthz", "", nil) })
	return visitor
}

// kill ends a container as a crash would, and waits for the kubelet to start another.
func kill(t *testing.T, namespace, pod, container string) {
	t.Helper()
	get := func(path string) string { return kubectl(t, namespace, "get", "pod", pod, "-o", "jsonpath="+path) }
	id := func() string {
		return get(fmt.Sprintf("{.status.containerStatuses[?(@.name==%q)].containerID}", container))
	}
	old := id()
	run(t, "", "docker", "exec", get("{.spec.nodeName}"), "ctr", "--namespace", "k8s.io", "tasks", "kill", "--signal", "SIGKILL",
		strings.TrimPrefix(old, "containerd://"))
	testenv.Eventually(t, func() error {
		if id() == old {
			return fmt.Errorf("%s has not been started again", container)
		}
		return nil
	})
}
