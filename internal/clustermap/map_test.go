package clustermap_test

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"k8s.io/client-go/rest"

	"kindlab/internal/check/verdict"
	"kindlab/internal/clustermap"
	"kindlab/internal/controlplane/clustertest"
	"kindlab/internal/locale"
	"kindlab/internal/testenv"
)

var cluster *clustertest.Cluster

func TestMain(m *testing.M) {
	var err error
	if cluster, err = clustertest.Start(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer cluster.Stop()
	m.Run()
}

func shell(t *testing.T, script string) {
	t.Helper()
	command := cluster.Command("bash", "-ec", script)
	command.Dir = "."
	if output, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
}

func look(t *testing.T) *clustermap.Map {
	m, _, err := new(clustermap.Maps).Look(t.Context(), "sandbox", cluster.Grader)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// shows waits for a node, given as a line for each of its kind in the namespace, to hold all of the words.
func shows(t *testing.T, m *clustermap.Map, namespace, kind string, words ...string) {
	t.Helper()
	testenv.Eventually(t, func() error {
		var lines []string
		p := m.Picture()
		for _, n := range p.Nodes {
			if n.Namespace != namespace || n.Kind != kind {
				continue
			}
			line := fmt.Sprintf("%s in %s: %s %s %s, selects %d, held %v %v", n.Name, p.Nodes[n.Parent].Kind, n.Status, n.Tone, n.QoS, len(n.Selects), n.Finalizers, n.Gauges)
			if lines = append(lines, line); !slices.ContainsFunc(words, func(w string) bool { return !strings.Contains(line, w) }) {
				return nil
			}
		}
		return fmt.Errorf("no %s with %q in %q", kind, words, lines)
	})
}

func TestRelations(t *testing.T) {
	m := look(t)
	shell(t, `kubectl create -f testdata/shop.yaml`)
	shows(t, m, "shop", "Deployment", "web in Namespace: 2/2 ok", "selects 2")
	shell(t, `kubectl create -f testdata/later.yaml`) // A Pod needs the ServiceAccount that the namespace has by now.
	shows(t, m, "shop", "ReplicaSet", "in Deployment: 2/2 ok")
	shows(t, m, "shop", "Pod", "in ReplicaSet: Running ok BestEffort")
	shows(t, m, "shop", "Pod", "typo in Namespace: ", "Image", "danger Guaranteed")
	shows(t, m, "shop", "Service", "web in", "selects 2")
	shows(t, m, "shop", "Service", "external in", "selects 0")
	shows(t, m, "shop", "NetworkPolicy", "selects 3")
	shows(t, m, "shop", "ResourceQuota", "{pods 3 4 0.75}")
	shows(t, m, "shop", "ConfigMap", "held in", "held []")

	before := m.Picture()
	shell(t, `kubectl -n shop delete configmap held --wait=false
		kubectl -n shop label $(kubectl -n shop get pods -l app=web -o name | head -1) app-
		kubectl -n shop scale deployment web --replicas=3`)
	shows(t, m, "shop", "ConfigMap", "Terminating", "held [example.com/hold]")
	shows(t, m, "shop", "Pod", "web-", "in Namespace")
	shows(t, m, "shop", "ResourceQuota", "{pods 4 4 1}")
	shows(t, m, "shop", "Deployment", "2/3 FailedCreate danger")
	if update := m.Picture().Since(before); update.Reset || slices.ContainsFunc(update.Put, func(n *clustermap.Node) bool { return n.System }) {
		t.Errorf("the update holds more than what changed: %+v", update)
	}

	detail, err := m.Detail(t.Context(), verdict.Ref{Kind: "Deployment", Namespace: "shop", Name: "web"})
	if err != nil || !strings.Contains(detail.YAML, "replicas: 3") || strings.Contains(detail.YAML, "managedFields") {
		t.Fatalf("%+v, %v", detail, err)
	}
	if len(detail.Events) == 0 || slices.ContainsFunc(detail.Events, func(e clustermap.Event) bool { return e.Reason != "ScalingReplicaSet" }) {
		t.Errorf("events: %+v", detail.Events)
	}
	for _, ref := range []verdict.Ref{{Kind: "Pod", Name: "none"}, {Kind: "Nonsense", Name: "web"}, {Kind: "Pod"}, {Kind: "Pod", Namespace: "*", Name: "typo"}} {
		if _, err := m.Detail(t.Context(), ref); locale.KindOf(err) != locale.NotFound {
			t.Errorf("%v: %v", ref, err)
		}
	}
}

func TestSecretsAndTheLens(t *testing.T) {
	shell(t, `echo '{"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "s", "annotations": {"tier": "hush"}}, "stringData": {"key": "hush"}}' | kubectl apply -f -`)
	m := look(t)
	detail, err := m.Detail(t.Context(), verdict.Ref{Kind: "secrets", Name: "s"})
	if err != nil {
		t.Fatal(err)
	}
	p := m.Picture()
	misses, err := p.Lens("!component,tier")
	if err != nil {
		t.Fatal(err)
	}
	all, _ := json.Marshal([]any{detail, p.Since(nil), misses})
	if text := string(all); strings.Contains(text, "hush") || strings.Contains(text, "aHVzaA") || !strings.Contains(detail.YAML, "key: ") {
		t.Errorf("%s", text)
	}
	said := map[string]string{}
	for id, miss := range misses {
		said[p.Nodes[id].Kind+"/"+p.Nodes[id].Name] = miss.Requirement + ": " + miss.Why.In("en")
	}
	if !strings.HasPrefix(said["Secret/s"], "tier: It has `tier` as an annotation") || said["Service/kubernetes"] != "!component: Its label `component` is `apiserver`." {
		t.Errorf("%q", said)
	}
	for text, want := range map[string]locale.Kind{"a in b": locale.Invalid, strings.Repeat("a,", 2000): locale.TooLarge} {
		if _, err := p.Lens(text); locale.KindOf(err) != want {
			t.Errorf("%.10s: %v", text, err)
		}
	}
}

// watchCounter counts the watches that have been opened, and closed.
type watchCounter struct {
	next           http.RoundTripper
	opened, closed atomic.Int32
}

func (c *watchCounter) RoundTrip(r *http.Request) (*http.Response, error) {
	response, err := c.next.RoundTrip(r)
	if err == nil && r.URL.Query().Has("watch") && strings.HasSuffix(r.URL.Path, "/pods") {
		c.opened.Add(1)
		response.Body = countedBody{response.Body, sync.OnceFunc(func() { c.closed.Add(1) })}
	}
	return response, err
}

type countedBody struct {
	io.ReadCloser
	count func()
}

func (b countedBody) Close() error {
	b.count()
	return b.ReadCloser.Close()
}

func TestViewersShareWatchesWhileTheyLook(t *testing.T) {
	var maps clustermap.Maps
	counter, config := &watchCounter{}, rest.CopyConfig(cluster.Grader)
	config.Wrap(func(next http.RoundTripper) http.RoundTripper { counter.next = next; return counter })
	join := func() (*clustermap.Map, func()) {
		ctx, cancel := context.WithCancel(t.Context())
		m, changed, err := maps.Look(ctx, "sandbox", config)
		if err != nil {
			t.Fatal(err)
		}
		return m, func() {
			cancel()
			for range changed {
			}
		}
	}
	_, firstLeaves := join()
	m, secondLeaves := join()
	firstLeaves()
	shell(t, "kubectl run late --image=nginx")
	shows(t, m, "default", "Pod", "late")
	secondLeaves()
	testenv.Eventually(t, func() error {
		if opened, closed := counter.opened.Load(), counter.closed.Load(); opened != 1 || closed != 1 {
			return fmt.Errorf("%d watches of Pods opened, %d closed", opened, closed)
		}
		return nil
	})
}
