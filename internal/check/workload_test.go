package check_test

import (
	"fmt"
	"testing"
)

func TestPodSecurity(t *testing.T) {
	b := newBench(t, nil)
	const (
		pod  = "securityContext: {runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}}, "
		safe = "{name: a, image: x, securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [%s]}%s}}"
	)
	good := fmt.Sprintf(safe, "ALL", "")
	for i, c := range []struct{ spec, says string }{
		{pod + "containers: [" + good + "]", ""},
		{pod + "containers: [" + fmt.Sprintf(safe, "ALL, NET_RAW", "") + "]", ""},
		{pod + "containers: [" + fmt.Sprintf(safe, "ALL", ", runAsNonRoot: false") + "]", "runAsNonRoot"},
		{pod + "containers: [" + good + "], initContainers: [{name: first, image: x}]", `container "first"`},
	} {
		b.apply(fmt.Sprint(deployment, "NS/d", i), "spec: {replicas: 0, selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: {"+c.spec+"}}}")
		object := fmt.Sprintf("object: {kind: deploy, namespace: NS, name: d%d}, podSecurity: ", i)
		b.expect(object+"baseline", pass)
		if c.says == "" {
			b.expect(object+"restricted", pass)
		} else {
			b.expect(object+"restricted", fail, "level `restricted`", c.says)
		}
	}
	b.await("object: {kind: sa, namespace: NS, name: default}", pass)
	b.apply("v1/pods Pod NS/host", "spec: {hostNetwork: true, containers: [{name: a, image: x}]}")
	b.expect("objects: {kind: Pod, namespace: NS}, podSecurity: baseline", fail, "In Pod `host`", "hostNetwork=true")
	b.apply("batch/v1/cronjobs CronJob NS/c", "spec: {suspend: true, schedule: '@daily', jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: a, image: x}]}}}}}")
	b.expect("object: {kind: cj, namespace: NS, name: c}, podSecurity: restricted", fail, "seccompProfile")
	b.expect("object: {kind: ns, name: NS}, podSecurity: baseline", broken)
}

func TestRolledOut(t *testing.T) {
	b := newBench(t, nil)
	for kind, resource := range map[string]string{"Deployment": "deployments", "StatefulSet": "statefulsets", "DaemonSet": "daemonsets"} {
		run := func(image string) {
			b.apply("apps/v1/"+resource+" "+kind+" NS/w", fmt.Sprintf(
				"spec: {selector: {matchLabels: {app: %[1]s}}, template: {metadata: {labels: {app: %[1]s}}, spec: {containers: [{name: c, image: '%[2]s'}]}}}", resource, image))
		}
		object := "object: {kind: " + kind + ", namespace: NS, name: w}, "
		run("nginx:1")
		b.await(object+"rolledOut: true", pass)
		run("registry.invalid/shop:1")
		b.expect(object+"rolledOut: true", fail)
		if kind == "Deployment" {
			b.await(object+"rolledOut: true", fail, "wanted: 1; up to date: 1; old: 1; available: 1")
			b.expect(object+"match: {status: {updatedReplicas: 1, readyReplicas: 1}}", pass)
		}
	}
	b.expect("object: {kind: ns, name: NS}, rolledOut: true", broken)
}
