package clustertest_test

import (
	"context"
	"fmt"
	"io/fs"
	"net"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"

	"kindlab/internal/controlplane/wire"
	"kindlab/internal/sandbox"
	"kindlab/internal/sandbox/audit"
	"kindlab/internal/testenv"
)

func TestItIsFurnishedWhenReadyAndSurvivesEveryStop(t *testing.T) {
	t.Parallel()
	c := own(t, wire.Config{Nodes: 2})
	must(c.Kubectl("", "get", "serviceaccount/default", "configmap/kube-root-ca.crt", "service/kubernetes",
		"storageclass/standard", "node/kindlab-control-plane", "node/kindlab-worker"))
	sh := c.Shell(t)
	sh.Run(`k create deployment web --image=nginx; k expose deployment web --port=80 --type=NodePort; k rollout status deployment/web`)
	const identity = `k get pods,services -o jsonpath='{.items[*].metadata.uid} {..podIP} {..restartCount} {..nodePort}'`
	before := sh.Run(identity)
	_, cursor := since(t, c, "")

	for i, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGKILL} {
		name := fmt.Sprint("before-", i)
		sh.Run(`k create configmap ` + name + `; k delete clusterrolebinding ` + audit.GroupLearners + ` --wait=false`)
		sh.Await(`k get pods`, "Forbidden")
		must(kubernetes.NewForConfigOrDie(c.Grader).CoreV1().Pods("").List(t.Context(), metav1.ListOptions{}))
		if err := c.End(signal); (err == nil) != (signal == syscall.SIGTERM) {
			t.Fatalf("on %v it ended with %v:\n%s", signal, err, c.Log())
		}
		if err := c.Restart(); err != nil {
			t.Fatal(err)
		}
		var requests []audit.Request
		if requests, cursor = since(t, c, cursor); len(requests) == 0 || requests[0].Name != name {
			t.Errorf("after %v the log resumes with %+v", signal, requests)
		}
		sh.Run(`k get configmap `+name+`; `+identity, before)
		_, cursor = since(t, c, cursor)
	}
	for _, signal := range []syscall.Signal{syscall.SIGSTOP, syscall.SIGCONT} {
		if err := c.Process.Signal(signal); err != nil {
			t.Fatal(err)
		}
	}
	sh.Run(`k scale deployment web --replicas=2; k rollout status deployment/web --timeout=2m`)
}

func TestAFullClusterSaysSoAndRecovers(t *testing.T) {
	t.Parallel()
	c := own(t, wire.Config{Nodes: 1, MaxStoreBytes: 4 << 20})
	sh := c.Shell(t)
	sh.Run(`k run web --image=nginx`)
	configMaps := kubernetes.NewForConfigOrDie(c.Learner).CoreV1().ConfigMaps(sh.Namespace)
	big := func(name string, n int) *corev1.ConfigMap {
		return &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: name}, Data: map[string]string{"k": fmt.Sprint(n, strings.Repeat("x", 200<<10))}}
	}
	must(configMaps.Create(t.Context(), big("churn", 0), metav1.CreateOptions{}))
	for n := range 60 { // History three times the cap is not the learner's fault.
		must(configMaps.Update(t.Context(), big("churn", n), metav1.UpdateOptions{}))
	}
	if caps := must(c.Caps(t.Context())); len(caps) != 0 {
		t.Fatalf("caps = %v before it is full", caps)
	}
	var err error
	for n := 0; err == nil && n < 30; n++ {
		_, err = configMaps.Create(t.Context(), big(fmt.Sprint("big-", n), n), metav1.CreateOptions{})
	}
	if err == nil || !strings.Contains(err.Error(), "this cluster is full (its limit is 4 MiB)") {
		t.Fatalf("filling it gave %v", err)
	}
	if caps := must(c.Caps(t.Context())); !slices.Equal(caps, []sandbox.Cap{sandbox.CapCluster}) {
		t.Errorf("caps = %v", caps)
	}
	if err := c.End(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	if size := sizeOf(t, c.Config.StateDir); size > c.Config.StateBytes() {
		t.Errorf("the state folder holds %d bytes", size)
	}
	if err := c.Restart(); err != nil {
		t.Fatal(err)
	}
	sh.Run(`k delete namespace $NS --timeout=2m; kubectl create configmap room`)
}

func sizeOf(t *testing.T, dir string) (size int64) {
	t.Helper()
	err := filepath.Walk(dir, func(_ string, info fs.FileInfo, err error) error {
		if err == nil {
			size += info.Size()
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return size
}

func TestItListensOnTCPAndKeepsItsFolderToItself(t *testing.T) {
	t.Parallel()
	// Addresses of loopback that nothing else uses, so that the ports stay free between here and there.
	free := func(host string) string {
		listener := must(net.Listen("tcp", host+":0"))
		defer func() { _ = listener.Close() }()
		return listener.Addr().String()
	}
	config := wire.Config{StateDir: t.TempDir(), Nodes: 1, Keys: must(wire.NewKeys()), APIAddress: free("127.0.7.1"), ControlAddress: free("127.0.7.2")}
	command := func() *exec.Cmd {
		command := exec.Command(sandbox.Programs(filepath.Join(testenv.Root(), "bin")).Cluster())
		command.Stdin = config.Stdin()
		return command
	}
	first := command()
	if err := first.Start(); err != nil {
		t.Fatal(err)
	}
	defer func() { _, _ = first.Process.Kill(), first.Wait() }()
	dial := func(address string) wire.Dialer {
		return func(ctx context.Context) (net.Conn, error) { return new(net.Dialer).DialContext(ctx, "tcp", address) }
	}
	control := must(wire.NewControl(config.Keys, dial(config.ControlAddress)))
	testenv.Eventually(t, func() error { return control.Ready(t.Context()) })
	client := kubernetes.NewForConfigOrDie(must(config.Keys.REST(audit.UserLearner, dial(config.APIAddress))))
	must(client.CoreV1().Nodes().Get(t.Context(), "kindlab-control-plane", metav1.GetOptions{}))

	config.APIAddress, config.ControlAddress = "127.0.0.1:0", "127.0.0.1:0"
	if output, err := command().CombinedOutput(); err == nil || !strings.Contains(string(output), "another control plane is using") {
		t.Errorf("a second one on the same folder: %v: %s", err, output)
	}
}
