package check_test

import (
	"context"
	"encoding/json"
	"fmt"
	"testing"

	"kindlab/internal/check/verdict"
	"kindlab/internal/lab"
)

const (
	pass, fail, broken = verdict.Pass, verdict.Fail, verdict.Error

	configMap = "v1/configmaps ConfigMap "
	web       = `spec: {replicas: 2, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: c, image: nginx}]}}}`
)

func TestObject(t *testing.T) {
	b := newBench(t, nil)
	b.apply("v1/resourcequotas ResourceQuota NS/budget", "spec: {hard: {pods: 4, requests.memory: 1G, limits.memory: '1073741824'}}")
	for _, kind := range []string{"ResourceQuota", "quota", "resourcequotas", "RESOURCEQUOTA", "resourcequotas.v1."} {
		b.expect("object: {kind: "+kind+", namespace: NS, name: budget}, match: {spec: {hard: {pods: 4, limits.memory: 1Gi}}}", pass, "ResourceQuota `budget`")
	}
	b.expect("object: {kind: quota, namespace: NS, name: budget}, match: {spec: {hard: {requests.memory: 1Gi}}}", fail, "is `1Gi`", "is `1G`", "count in 1024s")
	b.expect("object: {kind: quota, namespace: NS, name: budget}, match: {metadata: {labels: {a: 1, b: 2, c: 3, d: 4, e: 5, f: 6}}}", fail, "2 more fields")
	result := b.expect("object: {kind: quota, name: budget}", fail, "in namespace `default`", "that name in namespace `NS`")
	if want := (verdict.Ref{Kind: "ResourceQuota", Namespace: b.namespace, Name: "budget"}); result.Target == nil || *result.Target != want {
		t.Errorf("points at %v", result.Target)
	}
	b.expect("object: {kind: quota, namespace: NS, name: bugdet}", fail, "similar name: `budget`")
	b.expect("object: {kind: quota, namespace: NSs, name: other}", fail, "namespace `NSs` does not exist", "similar name: `NS`")
	b.expect("object: {kind: quota, namespace: NSs, name: other}, absent: true", pass)
	b.expect("object: {kind: quota, namespace: NS, name: budget}, absent: true", fail, "still exists")
	b.expect("object: {kind: ns, name: NS}", pass, "Namespace `NS` exists.")
	b.expect("object: {kind: deployments.apps, name: none}, absent: true", pass)
	b.expect("object: {kind: Nonsense, name: x}, absent: true", broken, "no kind `Nonsense`")
	b.expect("objects: {kind: Nonsense}, count: 0", broken)
	b.expect("object: {kind: TokenReview, name: x}, absent: true", broken)

	b.turns("object: {kind: cm, namespace: NS, name: late}", fail, func() { b.apply(configMap+"NS/late", "") }, pass)
	b.turns("object: {kind: cm, namespace: NS, name: late}", pass, func() { b.remove(configMap + "NS/late") }, fail)
}

func TestDeletion(t *testing.T) {
	b := newBench(t, nil)
	b.apply(configMap+"NS/held", "metadata: {finalizers: [example.com/hold], labels: {a: b}}")
	b.remove(configMap + "NS/held")
	const held = "object: {kind: cm, namespace: NS, name: held}"
	b.expect(held, fail, "being deleted", "finalizer `example.com/hold`")
	b.expect(held+", absent: true", fail, "finalizer `example.com/hold`")
	b.expect(held+", expr: has(self.metadata.deletionTimestamp)", pass)
	b.expect(held+", match: {metadata: {deletionTimestamp: null}}", fail, "`metadata.deletionTimestamp` is `")
	b.expect("objects: {kind: cm, namespace: NS, selector: a=b}", fail, "Found none", "being deleted")
	b.expect("objects: {kind: cm, namespace: NS, selector: a=b}, count: 0", pass)
	b.expect("objects: {kind: cm, namespace: NS, where: has(self.metadata.deletionTimestamp)}, names: [held]", pass)
	b.expect(`object: {kind: ns, name: NS}, expr: "has(get('cm', 'NS', 'held').metadata)"`, fail, "being deleted")
	b.expect(`object: {kind: ns, name: NS}, expr: "size(list('cm', 'NS', 'a=b')) == 0"`, pass)
	b.turns(held+", absent: true", fail, func() { b.apply(configMap+"NS/held", "") }, pass)
}

func TestSets(t *testing.T) {
	b := newBench(t, nil)
	b.apply(configMap+"NS/one", "metadata: {labels: {set: web, tier: a}}, data: {size: '1'}")
	b.apply(configMap+"NS/two", "metadata: {labels: {set: web}}, data: {size: '2'}")
	b.apply(configMap+"NS/three", "metadata: {annotations: {set: web}}")
	b.apply(configMap+"default/astray", "metadata: {labels: {stray: 'yes'}}")
	const set = "objects: {kind: cm, namespace: NS, selector: set=web}"
	b.expect(set, pass, "at least 1", "Found 2: `one`, `two`")
	b.expect(set+", count: 2, match: {metadata: {labels: {set: web}}}", pass)
	b.expect(set+", count: {max: 1}", fail, "at most 1")
	b.expect(set+", count: {min: 3, max: 4}", fail, "`three` exists, but does not count", "as an annotation")
	b.expect(set+", names: [two, one]", pass)
	b.expect(set+", names: [one, three]", fail, "Missing: `three`", "Not expected: `two`", "as an annotation")
	b.expect(set+", names: [one, two, astray]", fail, "that name in namespace `default`")
	b.expect(set+", names: []", fail, "none")
	b.expect(set+", match: {metadata: {labels: {tier: a}}}", fail, "In ConfigMap `two`: `metadata.labels.tier` is not set")
	b.expect(set+", match: {data: {size: 3}}", fail, "1 more object")
	b.expect("objects: {kind: cm, namespace: NS, selector: sets=web}, match: {data: {size: 1}}", fail, "Found none", "looks like it: `set`")
	b.expect("objects: {kind: cm, namespace: NS, selector: stray=yes}", fail, "`astray` has the right labels")
	b.expect(`objects: {kind: cm, namespace: "*", selector: stray=yes}, names: [default/astray]`, pass)
	b.expect("objects: {kind: cm, namespace: NS, where: int(self.data.size) > 1}, names: [two]", pass)
	b.expect("objects: {kind: cm, namespace: NS, where: int(self.data.size) > 2}, names: [one]", fail, "where `int(data.size) > 2`", "`data.size` is `1`")
	b.expect(`objects: {kind: cm, namespace: NS, where: "list('cm', 'NS', '').exists(c, c.kind == 'x')"}`, fail, "that fit this check's description", "!list(", "!does not count")
	b.expect("objects: {kind: cm, namespace: NS, selector: set=web, where: self.data.szie == '1'}, count: 0", fail, "`data.szie` is not set", "`size`")
	b.expect("objects: {kind: cm, namespace: NS, where: '!has(self.metadata.name)'}, count: 0", pass)
}

func TestExpr(t *testing.T) {
	b := newBench(t, nil)
	b.apply(configMap+"NS/a", "metadata: {labels: {tier: web}}, data: {size: 1G, word: abc, huge: '1e999999999'}")
	b.apply("v1/secrets Secret NS/s", "stringData: {key: hush}")
	on := func(source string) string {
		return fmt.Sprintf("object: {kind: cm, namespace: NS, name: a}, expr: %q", source)
	}
	b.expect(on("quantity(self.data.size) == quantity('1000M')"), pass)
	b.expect(on("has(self.data) && quantity(self.data.size).compareTo(quantity('1Gi')) >= 0"), fail, "`data.size` is `1G`", "!compareTo", "!has(")
	b.expect(on("self.data.word.startsWith('x')"), fail, "`data.word.startsWith(", "`data.word` is `abc`")
	b.expect(on("self.data.all(k, k == 'size')"), fail, "!all(k", "this check's description", `"word":"abc"`)
	b.expect(on("get('ConfigMap', 'NS', 'a').data.word == 'x'"), fail, "!get(", "In ConfigMap `a`: `data.word` is `abc`")
	b.expect(on("size(list('cm', 'NS', '')) == 0"), fail, "!list(", "not the case yet")
	b.expect(on("self.metadata.annotations['a/b'].contains('x')"), fail, "`metadata.annotations` is not set")
	b.expect(on("self.metadata.labels['teir'] == 'web'"), fail, `metadata.labels["teir"]`, "looks like it: `tier`")
	b.expect(on("self.data.word.split(',')[3] == 'x'"), fail, "[3]` is not set")
	b.expect(on("int(self.data.word) > 1"), fail, "not of the form")
	b.expect(on("quantity(self.data.huge).isLessThan(quantity('1'))"), fail, "not a quantity")
	b.expect(on("get('cm', 'NS', 'b').data.size == '1'"), fail, "There is no ConfigMap `b`")
	b.expect(on("get('cm', 'NS', 'b').data.size == '1' || size(list('Nonsense', '', '')) == 0"), broken, "no kind")
	b.expect(on("self.data.size + 1 == 2"), broken, "fault in the lab")
	b.expect(on("self.data.size"), broken, "true or false")
	b.expect(on("lists.range(2000).all(a, size(lists.range(2000)) > 0)"), broken, "more work")

	const secret = "object: {kind: Secret, namespace: NS, name: s}, "
	b.expect(secret+`expr: "self.data.key == 'b3RoZXI='"`, fail, "!aHVzaA", "!b3RoZXI")
	b.expect(secret+`expr: "quantity(self.data.key).isInteger()"`, fail, "!aHVzaA")
	b.expect(secret+"match: {data: {key: b3RoZXI=}}", fail, "!aHVzaA", "!b3RoZXI")
	b.expect(on("self.data.word == get('secrets', 'NS', 's').data.key"), fail, "!aHVzaA")
	b.expect(`objects: {kind: Secret, namespace: NS, where: "self.data.key == 'b3RoZXI='"}`, fail, "!aHVzaA", "!b3RoZXI")

	b.turns(on("has(get('cm', 'NS', 'b').metadata)"), fail, func() { b.apply(configMap+"NS/b", "") }, pass)
}

func TestOpening(t *testing.T) {
	b := newBench(t, nil)
	b.apply(configMap+"NS/a", "")
	const same = `object: {kind: cm, namespace: NS, name: a}, expr: "self.metadata.uid == opening('cm', 'NS', self.metadata.name).metadata.uid"`
	const later = `object: {kind: cm, namespace: NS, name: a}, expr: "has(opening('cm', 'NS', 'b').metadata) || has(opening('Widget', '', 'b').metadata) && false"`
	b.expect(same, broken)
	snapshot, err := b.Snapshot(context.Background(), []lab.Check{b.parse(same), b.parse(later)})
	b.must(err)
	data, err := json.Marshal(snapshot)
	b.must(err)
	b.must(json.Unmarshal(data, &b.evidence.Opening))

	b.apply(configMap+"NS/a", "data: {changed: in place}")
	b.expect(same, pass)
	b.remove(configMap + "NS/a")
	b.apply(configMap+"NS/a", "")
	b.expect(same, fail, "`metadata.uid` is `", "When this step opened, `metadata.uid` was `", "!opening(")
	b.apply(configMap+"NS/b", "")
	b.expect(`object: {kind: cm, namespace: NS, name: a}, expr: "has(opening('cm', 'NS', 'b').metadata)"`, fail, "when this step opened")
}

func TestOwners(t *testing.T) {
	b := newBench(t, nil)
	b.apply("apps/v1/deployments Deployment NS/web", web)
	const pods = "objects: {kind: Pod, namespace: NS, selector: app=web}, "
	b.await(pods+"count: 2, ownedBy: {kind: deploy, name: web}", pass)
	b.expect(pods+"ownedBy: {kind: ReplicaSet, name: web}", fail, "`Deployment/web`")
	b.apply("v1/pods Pod NS/stranger", "metadata: {labels: {app: web}}, spec: {containers: [{name: c, image: nginx}]}")
	b.expect(pods+"ownedBy: {kind: deploy, name: web}", fail, "Pod `stranger`", "no ownerReferences")

	// A second, true owner keeps the garbage collector away.
	owner, keeper := b.apply(configMap+"NS/owner", ""), b.apply(configMap+"NS/keeper", "")
	refer := func(name string, uid any) string {
		return fmt.Sprintf("{apiVersion: v1, kind: ConfigMap, name: %s, uid: %s}", name, uid)
	}
	child := b.apply(configMap+"NS/child", "metadata: {ownerReferences: ["+refer("owner", owner.GetUID())+", "+refer("keeper", keeper.GetUID())+"]}")
	b.apply(configMap+"NS/keeper", "metadata: {ownerReferences: ["+refer("child", child.GetUID())+"]}")
	const owned = "object: {kind: cm, namespace: NS, name: child}, ownedBy: {kind: cm, name: owner}"
	b.expect(owned, pass)
	b.remove(configMap + "NS/owner")
	b.apply(configMap+"NS/owner", "")
	b.expect(owned, fail, "`ConfigMap/keeper`")
}
