package check_test

import (
	"encoding/json"
	"testing"

	"kindlab/internal/lab"
)

const deployment = "apps/v1/deployments Deployment "

// open takes the snapshot for some checks, and reads it back as the engine does after a restart.
func (b *bench) open(sources ...string) {
	b.Helper()
	var checks []lab.Check
	for _, source := range sources {
		checks = append(checks, b.parse(source))
	}
	snapshot, err := b.Snapshot(b.Context(), checks)
	b.must(err)
	data, err := json.Marshal(snapshot)
	b.must(err)
	b.evidence.Opening = nil
	b.must(json.Unmarshal(data, &b.evidence.Opening))
}

func TestUnchangedObject(t *testing.T) {
	b := newBench(t, nil)
	spec := func(replicas, containers string) string {
		return "spec: {replicas: " + replicas + ", selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [" + containers + "]}}}"
	}
	const (
		main, side = "{name: main, image: nginx}", "{name: side, image: redis}"
		same       = "object: {kind: deploy, namespace: NS, name: web}, unchanged: true"
		scaled     = same + ", match: {spec: {replicas: 3}}"
	)
	b.apply(deployment+"NS/web", spec("1", main+","+side))
	b.open(same)
	b.await("object: {kind: deploy, namespace: NS, name: web}, rolledOut: true", pass) // Controllers have written their part.
	b.expect(same, pass)
	b.expect(scaled, fail, "`spec.replicas` is `3`", "!check.unchanged")
	b.turns(same, pass, func() { b.apply(deployment+"NS/web", spec("3", side+","+main)) }, fail, "`spec.replicas` is still `1`", "`spec.replicas` is `3`")
	b.expect(scaled, pass, "The rest of it")
	b.expect(same+", except: spec.replicas", pass, "apart from `spec.replicas`")

	b.apply(deployment+"NS/web", spec("3", "{name: main, image: httpd},"+side))
	b.expect(scaled, fail, "containers[name=main].image` is still `nginx`", "is `httpd`")
	b.expect(scaled+", except: ['spec.template.spec.containers[name=main].image']", pass)
	b.expect(scaled+", except: [spec.template.spec.containers.image]", pass)
	b.expect(scaled+", except: ['spec.template.spec.containers[name=side]']", fail)

	const variable = same + ", match: {spec: {template: {spec: {containers: [{name: main, env: [{name: A, value: b}]}]}}}}"
	b.apply(deployment+"NS/web", spec("1", "{name: main, image: nginx, env: [{name: A, value: b}]},"+side))
	b.expect(variable, pass)
	b.apply(deployment+"NS/web", spec("1", "{name: main, image: nginx, env: [{name: A, value: b}, {name: C}]}"))
	b.expect(variable, fail, "env[name=C]` is still not set", "containers[name=side]` is not set")

	b.remove(deployment + "NS/web")
	b.expect(same, fail, "There is no Deployment", "Reset this step")
	b.apply(deployment+"NS/web", spec("3", main+","+side))
	b.expect(scaled, fail, "deleted and made again")
	b.expect(scaled+", except: metadata.uid", pass)
}

func TestUnchangedSet(t *testing.T) {
	b := newBench(t, nil)
	const kept = "objects: {kind: cm, namespace: NS, selector: keep}, unchanged: true"
	b.apply(configMap+"NS/a", "metadata: {labels: {keep: x}}, data: {k: v}")
	b.apply(configMap+"NS/b", "metadata: {labels: {keep: x}}")
	b.apply(configMap+"NS/old", "")
	b.apply(configMap+"default/NS", "metadata: {labels: {keep: x}}")
	b.open(kept, "objects: {kind: cm}, unchanged: true")
	b.remove(configMap + "default/NS")
	b.apply(configMap+"NS/new", "metadata: {labels: {keep: x}}")
	b.expect(kept, pass)
	b.expect(kept+", count: 2", fail)
	b.apply(configMap+"NS/old", "metadata: {labels: {keep: x}}")
	b.expect(kept, fail, "In ConfigMap `old`", "`metadata.labels.keep` is still not set")
	b.remove(configMap + "NS/old")
	b.turns(kept, pass, func() { b.apply(configMap+"NS/a", "metadata: {labels: {keep: x}}") }, fail, "`data.k` is still `v`")
	b.apply(configMap+"NS/a", "data: {k: v}")
	b.expect(kept, fail, "In ConfigMap `a`", "`metadata.labels.keep` is still `x`")
	b.expect(kept+", except: metadata.labels", pass)
	b.remove(configMap + "NS/a")
	b.expect(kept, fail, "ConfigMap `a` in namespace `NS` was there when this step opened")
	b.expect(kept+", names: [b, new]", pass)
	b.expect(kept+", names: [a, b, new]", fail, "was there when this step opened")
	b.apply(configMap+"NS/a", "metadata: {labels: {keep: x}}, data: {k: v}")
	b.expect(kept, fail, "deleted and made again")
	b.evidence.Opening = nil
	b.expect(kept, broken)
}

func TestSecretValues(t *testing.T) {
	b := newBench(t, nil)
	const secret = "object: {kind: Secret, namespace: NS, name: s}, "
	b.apply("v1/secrets Secret NS/s", `stringData: {a: hush, line: "hush\n", twice: aHVzaA==}`)
	b.expect(secret+"match: {stringData: {a: hush, none: null}}", pass, "!hush")
	b.expect(secret+"match: {stringData: {a: hushed}}", fail, "`stringData.a` has another value", "!hush")
	b.expect(secret+"match: {stringData: {line: hush}}", fail, "blank space", "!hush")
	b.expect(secret+"match: {stringData: {twice: hush}}", fail, "once too often", "!hush", "!aHVz")
	b.expect(secret+"match: {stringData: {a: hush}}, exact: stringData", fail, "Not expected: `line`, `twice`", "!hush")
	b.open(secret + "unchanged: true")
	b.apply("v1/secrets Secret NS/s", "stringData: {a: hushed}")
	b.expect(secret+"unchanged: true", fail, "`data.a` has another value", "!hush", "!aHVz")
	b.expect(secret+"unchanged: true, match: {stringData: {a: hushed}}", pass)
}

func TestExact(t *testing.T) {
	b := newBench(t, nil)
	const (
		rule   = "{from: [{podSelector: {matchLabels: {app: a}}}]}"
		policy = "object: {kind: netpol, namespace: NS, name: p}, match: {spec: {ingress: [" + rule + "]}}"
		quota  = "object: {kind: quota, namespace: NS, name: q}, match: {spec: {hard: {pods: 1}}}"
	)
	b.apply(networkPolicy+"NS/p", "spec: {ingress: ["+rule+"]}")
	b.expect(policy+", exact: true", pass)
	b.apply(networkPolicy+"NS/p", "spec: {ingress: [{}, "+rule+"]}")
	b.expect(policy, pass)
	b.expect(policy+", exact: false", pass)
	b.expect(policy+", exact: spec.ingress.from", pass)
	b.expect(policy+", exact: true", fail, "`spec.ingress` has 1 item, and no more", "has 2 items. Not expected: `{}`")
	b.apply(networkPolicy+"NS/p", "spec: {ingress: [{from: [{podSelector: {matchLabels: {app: a}}}, {namespaceSelector: {}}]}]}")
	b.expect(policy+", exact: spec.ingress", fail, `Not expected: `+"`"+`{"namespaceSelector":{}}`)
	b.apply("v1/resourcequotas ResourceQuota NS/q", "spec: {hard: {pods: 1, secrets: 9}}")
	b.expect(quota+", exact: true", pass)
	b.expect(quota+", exact: spec.hard", fail, "has `pods`, and nothing else", "Not expected: `secrets`")
}
