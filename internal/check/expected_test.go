package check_test

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"kindlab/internal/check"
	"kindlab/internal/lab"
	"kindlab/internal/locale"
)

// The bench refuses a result that lacks either half in any language. So it is enough to make each key of a check fail.
func TestEveryFailureSaysWhatWasWantedAndFound(t *testing.T) {
	b := newBench(t, home{dir: t.TempDir()})
	const one, all = "object: {kind: deploy, namespace: NS, name: web}, ", "objects: {kind: deploy, namespace: NS}, "
	b.apply(deployment+"NS/web", web)
	b.open(all + "unchanged: true")
	b.apply(deployment+"NS/web", strings.Replace(web, "image: nginx", "image: registry.invalid/x}, {name: d, image: x", 1))
	b.evidence.Answer = new("a")
	failures := map[string]string{
		"object: {kind: deploy, name: none}": "no Deployment `none`",
		one + "absent: true":                 "still exists",
		all + "count: 2":                     "Found 1",
		all + "count: {max: 0}":              "Found 1",
		all + "names: []":                    "Found 1",
		all + "names: [api]":                 "Missing: `api`",
		"objects: {kind: deploy, namespace: NS, where: 'false'}": "Found none",
		"request: {}": "no such request",
		"can: {user: NS, verb: get, resource: pods}":                         "may not",
		"can: {group: 'system:masters', only: []}":                           "cluster-admin",
		"reach: {from: {}, to: {}}, allowed: false":                          "can reach",
		"log: {name: none, contains: x}":                                     "no Pod `none`",
		"http: {service: none}":                                              "no Service `none`",
		"ask: {equals: '1'}":                                                 "not right",
		"ask: {choices: [{id: a, text: a}, {id: b, text: b, correct: yes}]}": "not right",
		"ask: {selects: {kind: deploy, namespace: NS, names: [web]}}":        "misses `web`",
		"file: {path: none}":                                                 "no file",
		"script: 'exit 3'":                                                   "exit status 3",
	}
	for modifier, found := range map[string]string{
		"match: {spec: {replicas: 9}}":                                              "is `2`",
		"match: {spec: {replicas: 9}}, seen: true":                                  "is `2`",
		"match: {spec: {replicas: null}}":                                           "is `2`",
		"match: {spec: {strategy: {}}}":                                             "has `rollingUpdate`",
		"match: {spec: {selector: {}}}":                                             "`app=web`",
		"match: {metadata: {finalizers: [a]}}":                                      "is not set",
		"match: {metadata: {ownerReferences: [{}]}}":                                "is not set",
		"match: {spec: {template: {spec: {containers: []}}}}":                       "has 2 items",
		"match: {spec: {template: {spec: {containers: [{name: c}]}}}}, exact: true": "Not expected",
		"expr: self.spec.replicas > 5":                                              "is `2`",
		"expr: self.spec.paused":                                                    "is not set",
		"ownedBy: {kind: cm, name: x}":                                              "no ownerReferences",
		"unchanged: true, except: spec.replicas":                                    "is `registry.invalid/x`",
		"podSecurity: restricted":                                                   "forbids",
		"rolledOut: true":                                                           "",
	} {
		failures[one+modifier], failures[all+modifier] = found, found
	}
	used := map[string]any{}
	for source, found := range failures {
		b.expect(source, fail, found)
		c := b.parse(source)
		if check.Expected(c).In(locale.English) == "" {
			t.Errorf("%s expects nothing before it has a cluster", source)
		}
		data, err := json.Marshal(c)
		b.must(err)
		b.must(json.Unmarshal(data, &used))
	}
	for field := range reflect.TypeFor[lab.Check]().Fields() {
		key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if _, ok := used[key]; !ok {
			t.Errorf("no check here fails with %s", key)
		}
	}
}
