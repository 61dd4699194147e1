//go:build kind

package kind

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"strings"
	"sync/atomic"
	"testing"

	"kindlab/internal/agent"
	"kindlab/internal/sandbox"
	"kindlab/internal/testenv"
)

// canary is a web server on every address of the engine's host, which is the testbed's own network namespace.
type canary struct {
	port   int
	visits atomic.Int32
}

func newCanary(t *testing.T) *canary {
	listener, err := net.Listen("tcp", ":0")
	must(t, err)
	c := &canary{port: listener.Addr().(*net.TCPAddr).Port}
	server := &httptest.Server{Listener: listener, Config: &http.Server{
		Handler: http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = fmt.Fprint(w, "canary") }),
		ConnState: func(_ net.Conn, state http.ConnState) {
			if state == http.StateNew {
				c.visits.Add(1)
			}
		},
	}}
	server.Start()
	t.Cleanup(server.Close)
	return c
}

func (c *canary) at(host string) string { return net.JoinHostPort(host, fmt.Sprint(c.port)) }

func inspect(t *testing.T, sort, name, format string) string {
	t.Helper()
	out, err := docker(t.Context(), sort, "inspect", "--format", format, name)
	must(t, err)
	return out
}

func gatewayOf(t *testing.T, network string) string {
	return inspect(t, "network", network, "{{(index .IPAM.Config 0).Gateway}}")
}

func TestNothingInASandboxReachesTheEnginesHost(t *testing.T) {
	l, c := commonLearner(t), newCanary(t)
	host := gatewayOf(t, l.names.full)
	addresses := []string{c.at(host), c.at(hostAddress(t, "10.99.0.1"))}
	for _, address := range addresses {
		if out, err := docker(t.Context(), "run", "--rm", "--network", l.names.full, busybox, "wget", "-qO-", "http://"+address); out != "canary" {
			t.Fatalf("a container without a wall should reach %s, or this test proves nothing: %v", address, err)
		}
	}
	c.visits.Store(0)

	if _, err := docker(t.Context(), "exec", l.nodes[1].container, "getent", "hosts", l.names.controlPlane()); err != nil {
		t.Errorf("a worker must still find its control plane by name: %v", err)
	}
	l.sleeper("inside", onWorker)
	runner := agent.NewRunner(l.DialRunner)
	defer func() { _ = runner.Close() }()
	for _, address := range addresses {
		l.refused("curl -sS -m 5 http://"+address, "curl: (7)")
		l.refused("kubectl exec inside -- timeout 5 wget -qO- http://"+address, "Connection refused")
		if out, err := runner.Run(t.Context(), agent.AsSetup, "curl -sS -m 5 http://"+address); err != nil || out.Code == 0 {
			t.Errorf("the runner: %+v, %v", out, err)
		}
	}

	// Through a Service, from a Pod and from the API server; and as a webhook.
	l.run(create("", fmt.Sprintf(`{apiVersion: v1, kind: Service, metadata: {name: outward}, spec: {type: NodePort, ports: [{port: 80, nodePort: 30080}]}}
---
{apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, metadata: {name: outward, labels: {kubernetes.io/service-name: outward}},
  addressType: IPv4, endpoints: [{addresses: [%q]}], ports: [{name: "", port: %d}]}
---
{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: outward}, webhooks: [{
  name: outward.example.com, admissionReviewVersions: [v1], sideEffects: None, timeoutSeconds: 5, clientConfig: {url: "https://%s"},
  rules: [{operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [podtemplates]}]}]}`, host, c.port, c.at(host))), "created")
	for _, n := range l.nodes {
		awaitRedirect(t, n, c.at(host))
		l.refused("curl -sS -m 5 http://"+n.container+":30080", "curl: (")
	}
	l.refused(`kubectl exec inside -- timeout 5 wget -qO- "http://$(kubectl get service outward -o jsonpath='{.spec.clusterIP}')"`, "")
	l.eventually("! "+create(dry, "{apiVersion: v1, kind: PodTemplate, metadata: {name: t}, template: {spec: {containers: [{name: c, image: c}]}}}"),
		"failed calling webhook")
	if n := c.visits.Load(); n != 0 {
		t.Errorf("the host's listener had %d connections", n)
	}
}

// hostAddress gives the engine's host one more address, as a network card would.
func hostAddress(t *testing.T, address string) string {
	t.Helper()
	if out, err := exec.Command("ip", "address", "replace", address+"/32", "dev", "lo").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	t.Cleanup(func() { _ = exec.Command("ip", "address", "delete", address+"/32", "dev", "lo").Run() })
	return address
}

// awaitRedirect waits until kube-proxy sends a Service to this address.
func awaitRedirect(t *testing.T, n node, address string) {
	t.Helper()
	testenv.Eventually(t, func() error {
		rules, err := docker(t.Context(), "exec", n.container, "iptables-save", "--table", "nat")
		if err == nil && !strings.Contains(rules, "--to-destination "+address) {
			err = fmt.Errorf("%s has no rule for %s", n.name, address)
		}
		return err
	})
}

// The neighbour's driver allows the Internet, so that one cluster also shows what that opens and what it does not.
func TestALearnerDoesNotReachAnothersCluster(t *testing.T) {
	config := testConfig(t.TempDir())
	config.Internet = true
	made, err := newDriver(t, config).Create(t.Context(), sandbox.Spec{ID: "neighbour", Nodes: 1, Images: []string{busybox}}, nil)
	must(t, err)
	defer func() { _ = made.Close() }()
	one, other := commonLearner(t), learner{made.(*Sandbox), t}
	for from, to := range map[learner]learner{one: other, other: one} {
		api := inspect(t, "container", to.names.controlPlane(), "{{range .NetworkSettings.Networks}}{{.IPAddress}}{{end}}") + ":6443"
		to.run("curl -sk https://"+api+"/livez", "ok")
		from.refused("curl -sSk -m 5 https://"+api+"/livez", "curl: (7)")
		from.sleeper("visitor", onControlPlane)
		from.refused("kubectl exec visitor -- timeout 5 wget -qO- http://"+api, "Connection refused")
	}

	c := newCanary(t)
	public := c.at(hostAddress(t, "198.51.100.1"))
	other.run("curl -sS http://"+public+"; kubectl exec visitor -- wget -qO- http://"+public, "canarycanary")
	other.refused("curl -sS -m 5 http://"+c.at(gatewayOf(t, other.names.full)), "curl: (7)")
	one.refused("curl -sS -m 5 http://"+public, "curl: (7)")

	// This cluster is of no more use, so it can be filled.
	other.refused(`head -c 1000000 /dev/zero >big
		for i in $(seq 80); do kubectl create secret generic big$i --from-file big; done`, "database space exceeded")
	other.isToldOf(sandbox.CapCluster)

	// A container that stops has lost its wall, so its sandbox is given up.
	_, err = docker(t.Context(), "kill", other.names.shell())
	must(t, err)
	testenv.Eventually(t, func() error {
		if _, err := made.Health(t.Context()); !errors.Is(err, sandbox.ErrGone) {
			return errors.Join(errors.New("it is not gone"), err)
		}
		return nil
	})
}
