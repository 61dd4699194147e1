package clustertest_test

import (
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

// usagePage is a kubelet's /metrics/resource. The node uses one core, and each of the namespace's Pods a quarter.
func usagePage(namespace string, pods ...string) string {
	now := time.Now().UnixMilli()
	seconds := float64(now%1e9) / 1000
	page := fmt.Sprintf(`# TYPE node_cpu_usage_seconds_total counter
node_cpu_usage_seconds_total %f %d
# TYPE node_memory_working_set_bytes gauge
node_memory_working_set_bytes 104857600
# TYPE container_cpu_usage_seconds_total counter
# TYPE container_memory_working_set_bytes gauge
`, seconds, now)
	for _, pod := range pods {
		labels := fmt.Sprintf(`{namespace=%q,pod=%q,container=%[2]q}`, namespace, pod)
		page += fmt.Sprintf("container_cpu_usage_seconds_total%s %f %d\ncontainer_memory_working_set_bytes%[1]s 5242880\n", labels, seconds/4, now)
	}
	return page
}

func TestMetrics(t *testing.T) {
	t.Parallel()
	c := startReal(t)
	sh := c.Shell(t)
	var asked atomic.Int32
	c.kubelet(t, 0, func(w http.ResponseWriter, _ *http.Request) {
		asked.Add(1)
		_, _ = fmt.Fprint(w, usagePage(sh.Namespace, "web", "db", "elsewhere", "invented"))
	})
	sh.Run(runOn("web", 0) + runOn("db", 0) + runOn("elsewhere", 1))
	sh.Run(`k api-resources --api-group=metrics.k8s.io`, "NodeMetrics", "PodMetrics")
	if asked.Load() != 0 {
		t.Error("a kubelet was asked before anyone wanted metrics")
	}

	sh.Run(`k top node kindlab-control-plane`, "1000m", "100Mi")
	output := sh.Run(`k top pods`, "db 250m 5Mi web 250m 5Mi", "no metrics from node kindlab-worker")
	if strings.Contains(output, "elsewhere") || strings.Contains(output, "invented") {
		t.Errorf("a node was believed about Pods that it does not have:\n%s", output)
	}
	for _, selector := range []string{"-l run=web", "--field-selector metadata.name=web"} {
		if got := sh.Run(`k get podmetrics -o name ` + selector); strings.TrimSpace(got) != "podmetrics.metrics.k8s.io/web" {
			t.Errorf("%s gave %s", selector, got)
		}
	}
	sh.Refused(`k get podmetrics invented`, "NotFound")
	sh.Run(`k create rolebinding view --clusterrole=view --user=ana`)
	sh.Await(`k top pod web --as=ana`, "web 250m")

	t.Run("autoscaler", func(*testing.T) {
		sh.Apply(`
apiVersion: v1
kind: ReplicationController
metadata: {name: web}
spec: {replicas: 1, template: {metadata: {labels: {run: web}}, spec: {containers: [{name: web, image: web}]}}}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec:
  scaleTargetRef: {apiVersion: v1, kind: ReplicationController, name: web}
  maxReplicas: 2
  metrics: [{type: Resource, resource: {name: memory, target: {type: AverageValue, averageValue: 1Mi}}}]`)
		sh.Run(`k patch pod web --subresource=status -p '{"status": {"phase": "Running"}}'`)
		sh.Await(`k get rc web -o jsonpath={.spec.replicas}`, "2")
	})

	for refusal, kubelet := range map[string]http.HandlerFunc{
		"too large":         func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(make([]byte, 1<<20)) },
		"status 302":        func(w http.ResponseWriter, r *http.Request) { http.Redirect(w, r, "/other", http.StatusFound) },
		"deadline exceeded": func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() },
	} {
		t.Run(refusal, func(t *testing.T) {
			c.kubelet(t, 1, kubelet)
			sh.Await(`k top pods`, "web 250m", refusal)
		})
	}
	sh.Run(`k delete rc web; k delete pods --all --force; k delete namespace $NS --timeout=100s`)
}
