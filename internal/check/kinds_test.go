package check_test

import (
	"context"
	"net"
	"sync"
	"syscall"
	"testing"

	"k8s.io/client-go/rest"

	"kindlab/internal/lab"
)

const (
	crd     = "apiextensions.k8s.io/v1/customresourcedefinitions CustomResourceDefinition "
	widgets = `spec: {group: example.com, scope: Namespaced, names: {kind: Widget, plural: widgets, shortNames: [wd]}, versions: [{name: v1, served: true, storage: true,
		schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object, properties: {
			size: {x-kubernetes-int-or-string: true, pattern: '^[0-9.]+(([KMGTPE]i)|[numkMGTPE])?$'}, note: {type: string}, paused: {type: boolean}, ratio: {type: number},
			selector: {type: object, properties: {matchLabels: {type: object, additionalProperties: {type: string}},
				matchExpressions: {type: array, items: {type: object, x-kubernetes-preserve-unknown-fields: true}}}}}}}}}}]}`
)

func TestCustomResources(t *testing.T) {
	b := newBench(t, nil)
	const widget = "object: {kind: Widget, namespace: NS, name: w}"
	seen := b.watchSeen(widget + ", seen: true")
	b.turns(widget+", absent: true", broken, func() { b.apply(crd+"widgets.example.com", widgets) }, pass)
	b.apply("example.com/v1/widgets Widget NS/w", "spec: {size: 1073741824, note: 1000m, ratio: 0.5, selector: {matchLabels: {a: b}}}")
	seen()
	b.expect(widget+", match: {spec: {size: 1Gi, ratio: .50, selector: {matchExpressions: [{key: a, operator: In, values: [b]}]}}}", pass)
	b.expect(widget+", match: {spec: {note: 1}}", fail)
	b.expect(widget+", match: {spec: {paused: false}}", fail)
	b.expect("objects: {kind: wd.example.com, namespace: NS}, names: [w]", pass)
	b.turns(widget, pass, func() { b.remove(crd + "widgets.example.com") }, broken, "no kind `Widget`")
	b.expect(widget+", absent: true", broken)
	b.readAudit("w")
	b.expect("request: {verb: create, kind: Widget, name: w}", pass)
}

func TestShadows(t *testing.T) {
	b := newBench(t, nil)
	b.apply(crd+"deploy.a.example.com", `spec: {group: a.example.com, scope: Namespaced, names: {kind: Deployment, plural: deploy, shortNames: [cm]},
		versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]}`)
	b.apply("a.example.com/v1/deploy Deployment NS/web", "")
	const apiService = "apiregistration.k8s.io/v1/apiservices APIService v1.broken.example.com"
	b.apply(apiService, "spec: {group: broken.example.com, version: v1, groupPriorityMinimum: 20000, versionPriority: 1, service: {namespace: NS, name: none}}")
	defer b.remove(apiService)
	b.await("object: {kind: APIService, name: v1.broken.example.com}, match: {status: {conditions: [{status: 'False'}]}}", pass)

	b.connect(cluster.Grader, nil) // One that has discovered nothing yet.
	for _, kind := range []string{"deploy", "Deployment", "cm"} {
		b.expect("object: {kind: "+kind+", namespace: NS, name: web}", fail)
	}
	b.expect("object: {kind: deploy.a.example.com, namespace: NS, name: web}", pass)
	b.expect("objects: {kind: things.broken.example.com}, count: 0", broken)
}

// cable is a link to the cluster that a test can cut.
type cable struct {
	mu    sync.Mutex
	cut   bool
	conns []net.Conn
}

func (c *cable) config() *rest.Config {
	config := rest.CopyConfig(cluster.Grader)
	config.Dial = func(ctx context.Context, network, address string) (net.Conn, error) {
		c.mu.Lock()
		defer c.mu.Unlock()
		if c.cut {
			return nil, &net.OpError{Op: "dial", Err: syscall.ENOENT}
		}
		conn, err := new(net.Dialer).DialContext(ctx, network, address)
		if err == nil {
			c.conns = append(c.conns, conn)
		}
		return conn, err
	}
	return config
}

func (c *cable) set(cut bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for c.cut = cut; cut && len(c.conns) > 0; c.conns = c.conns[1:] {
		_ = c.conns[0].Close()
	}
}

func TestOutage(t *testing.T) {
	b, link := newBench(t, nil), &cable{}
	b.connect(link.config(), home{dir: t.TempDir()})
	const none = "objects: {kind: cm, namespace: NS, selector: a=b}, count: 0"
	seen := b.watchSeen("object: {kind: cm, namespace: NS, name: brief}, seen: true")
	b.turns(none, pass, func() { link.set(true) }, broken, "not your mistake")
	b.expect("object: {kind: cm, name: x}, absent: true", broken)
	b.expect("can: {user: x, verb: get, resource: pods}, allowed: false", broken)
	b.expect("script: 'true'", broken)
	if _, err := b.Snapshot(context.Background(), []lab.Check{b.parse(`ask: {equals: "opening('cm', '', 'x').data.a"}`)}); err == nil {
		t.Error("a snapshot was taken of a cluster that does not answer")
	}
	b.apply(configMap+"NS/brief", "")
	b.remove(configMap + "NS/brief")
	b.turns(none, broken, func() { link.set(false) }, pass)
	seen()
}
