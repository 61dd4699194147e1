package check_test

import (
	"testing"

	"k8s.io/client-go/dynamic"

	"kindlab/internal/app"
	"kindlab/internal/app/apptest"
	"kindlab/internal/check/verdict"
	"kindlab/internal/lab"
	"kindlab/internal/sandbox/supply"
	"kindlab/internal/testenv"
)

// realBench has a sandbox of its own, whose Pods really run.
func realBench(t *testing.T) *bench {
	a := apptest.Start(t, func(c *app.Config) { c.NoShippedLabs = true })
	shape, ok := a.Supply.ShapeFor(&lab.Lab{Nodes: 1, Needs: []string{lab.NeedContainers}})
	if !ok {
		t.Skip("this machine cannot run real nodes; kindlab doctor says why")
	}
	b := &bench{T: t, namespace: "default"}
	lease, err := a.Supply.Acquire(t.Context(), shape, func(supply.Status) {})
	b.must(err)
	t.Cleanup(func() { b.must(lease.Destroy()) })
	b.learner = dynamic.NewForConfigOrDie(lease.Cluster())
	b.connect(lease.Cluster(), nil)
	return b
}

// poll does as the engine does for a check that no watch can follow.
func (b *bench) poll(source string, state verdict.State, says ...string) {
	b.Helper()
	testenv.Eventually(b, func() error {
		_, err := b.judge(source, state, says...)
		return err
	})
}

func TestLogsAndAnswersOfRealPods(t *testing.T) {
	b := realBench(t)
	pod := func(name, labels, args string) {
		b.apply("v1/pods Pod NS/"+name, "metadata: {labels: {"+labels+"}}, spec: {containers: [{name: main, image: 'kindlab.local/web:1', args: ["+args+"]}]}")
	}
	service := func(selector, target string) {
		b.apply("v1/services Service NS/shop", "spec: {selector: {"+selector+"}, ports: [{name: other, port: 81}, {name: web, port: 80, targetPort: "+target+"}]}")
	}
	const greets = "http: {service: shop, port: 80, contains: welcome}"
	b.await("object: {kind: sa, name: default}", pass)
	service("app: shop", "8080")
	b.expect(greets, fail, "answers `GET /` on port 80 with status 200 and a text that includes `welcome`", "no ready Pod")
	b.expect("http: {service: shop, port: 82}", fail, "only `81/TCP`, `80/TCP`")
	pod("a", "app: shop, track: new", "--message=welcome")
	pod("b", "app: shop", "--message=closed")
	pod("c", "", "--crash-after=1ms, --exit-code=7")
	b.apply("v1/pods Pod NS/waiting", "spec: {containers: [{name: main, image: 'kindlab.local/web:1', envFrom: [{configMapRef: {name: none}}]}]}")

	b.poll(greets, fail, "Pod `b`, which answers with status 200", "closed")
	service("track: new", "8080")
	b.poll(greets, pass)
	b.expect("http: {service: shop, port: 80, path: /none, status: 404}", pass)
	b.expect("http: {service: shop, port: 80, path: /none}", fail, "status 404")
	b.expect("http: {service: shop, status: 503}", fail, "port 81 of Pod `a`, and no answer")

	b.poll("log: {selector: app=shop, contains: web 1 on b}", pass, "Pod `b`")
	b.expect("log: {name: a, contains: listening on port 80!}", fail, "nearest line", "listening on port 8080")
	b.expect("log: {name: a, container: side, contains: x}", fail, "no container `side`")
	b.expect("log: {name: a, previous: true, contains: listening}", fail, "no such log yet")
	b.poll("log: {name: waiting, contains: x}", fail, "no such log yet")
	b.poll("log: {name: c, previous: true, contains: exit code 7}", pass)

	b.expect("http: {service: shop, port: 80, path: /hang}", pass)
	b.expect(greets, fail, "no answer comes")
}
