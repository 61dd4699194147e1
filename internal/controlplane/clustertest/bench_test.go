package clustertest_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"kindlab/internal/controlplane/clustertest"
	"kindlab/internal/controlplane/wire"
)

// usage is the process's CPU time so far and its private memory.
func usage(c *clustertest.Cluster) (cpu time.Duration, mebibytes float64) {
	for _, thread := range must(filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", c.Process.Pid))) {
		var running time.Duration
		must(fmt.Sscan(string(must(os.ReadFile(thread))), &running))
		cpu += running
	}
	_, rest, _ := strings.Cut(string(must(os.ReadFile(fmt.Sprintf("/proc/%d/status", c.Process.Pid)))), "RssAnon:")
	must(fmt.Sscan(rest, &mebibytes))
	return cpu, mebibytes / 1024
}

// BenchmarkStart runs from nothing to kubectl's first answer.
func BenchmarkStart(b *testing.B) {
	var total time.Duration
	for b.Loop() {
		c := must(clustertest.Start())
		must(c.Kubectl("", "get", "nodes"))
		b.StopTimer()
		cpu, _ := usage(c)
		total += cpu
		c.Stop()
		b.StartTimer()
	}
	b.ReportMetric(float64(total.Milliseconds())/float64(b.N), "cpu-ms/op")
}

// BenchmarkIdle leaves a cluster alone for ten seconds at a time, after a little use.
func BenchmarkIdle(b *testing.B) {
	c := own(b, wire.Config{Nodes: 1})
	c.Shell(b).Run(`k create deployment web --image=nginx --replicas=5 --dry-run=client -o yaml | k apply -f -
		k expose deployment web --port=80; k rollout status deployment/web; k explain pod; k get all; sleep 5`)
	before, _ := usage(c)
	for b.Loop() {
		time.Sleep(10 * time.Second)
	}
	after, memory := usage(c)
	b.ReportMetric(100*float64(after-before)/float64(b.Elapsed()), "%core")
	b.ReportMetric(memory, "MiB")
}

// BenchmarkDeleteNamespace deletes one that holds three running Pods.
func BenchmarkDeleteNamespace(b *testing.B) {
	for b.Loop() {
		b.StopTimer()
		sh := shared.Shell(b)
		sh.Run(`k create deployment web --image=nginx --replicas=3; k rollout status deployment/web`)
		b.StartTimer()
		sh.Run(`k delete namespace $NS`)
	}
}
