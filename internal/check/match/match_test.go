package match_test

import (
	"reflect"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"

	"kindlab/internal/check/match"
)

var (
	pod        = match.GoType(reflect.TypeFor[corev1.Pod]())
	service    = match.GoType(reflect.TypeFor[corev1.Service]())
	secret     = match.GoType(reflect.TypeFor[corev1.Secret]())
	deployment = match.GoType(reflect.TypeFor[appsv1.Deployment]())
	budget     = match.GoType(reflect.TypeFor[policyv1.PodDisruptionBudget]())
)

// written decodes YAML as a lab's match holds it: every scalar but null is the text that was written.
func written(n *yaml.Node) any {
	switch {
	case n.Kind == yaml.MappingNode:
		fields := map[string]any{}
		for i := 0; i < len(n.Content); i += 2 {
			fields[n.Content[i].Value] = written(n.Content[i+1])
		}
		return fields
	case n.Kind == yaml.SequenceNode:
		items := []any{}
		for _, item := range n.Content {
			items = append(items, written(item))
		}
		return items
	case n.Tag == "!!null":
		return nil
	}
	return n.Value
}

func TestObject(t *testing.T) {
	memory := func(v string) string { return "spec: {containers: [{resources: {requests: {memory: " + v + "}}}]}" }
	for _, c := range []struct {
		schema       match.Schema
		want, object string
		says         string // Empty for a match.
	}{
		{pod, memory("1Gi"), memory(`"1073741824"`), ""},
		{pod, memory("1024Mi"), memory("1Gi"), ""},
		{pod, memory("1Gi"), memory("1G"), "`1G` is 1000000000, and `1Gi` is 1073741824"},
		{pod, memory("64Mi"), memory("64m"), "thousandths: `64m` is 0.064"},
		{pod, memory("64Mi"), memory("64Gi"), "Check the unit"},
		{pod, memory("64Mi"), "spec: {containers: [{name: a, resources: {limits: {memory: 64Mi}}}]}", "`spec.containers[name=a].resources.limits.memory` is set, but"},
		{pod, "metadata: {labels: {size: 1}}", "metadata: {labels: {size: 1000m}}", "is `1000m`"},
		{pod, "metadata: {labels: {module: 03, debug: no}}", `metadata: {labels: {module: "03", debug: "no"}}`, ""},
		{pod, "metadata: {labels: {module: 03}}", `metadata: {labels: {module: "3"}}`, "is `3`"},
		{pod, "metadata: {labels: {debug: no}}", `metadata: {labels: {debug: "false"}}`, "is `false`"},
		{pod, "metadata: {labels: {debug: false}}", "metadata: {labels: {a: b}}", "is not set"},
		{pod, `metadata: {labels: {a: ""}}`, "metadata: {labels: {b: c}}", "is not set"},
		{pod, "metadata: {labels: {team: a}}", "metadata: {annotations: {team: a}}", "as an annotation"},
		{pod, "metadata: {annotations: {team: a}}", "metadata: {labels: {team: a}}", "as a label"},
		{pod, "metadata: {labels: {team: web}}", "metadata: {labels: {team: Web}}", "Capital"},
		{pod, "metadata: {annotations: {team: web}}", `metadata: {annotations: {team: "web\n"}}`, "blank space"},
		{pod, "metadata: {labels: {app.kubernetes.io/name: a}}", "metadata: {labels: {name: a}}", "looks like it: `name`"},
		{pod, "metadata: {labels: {tier: null}}", "metadata: {name: a}", ""},
		{pod, "metadata: {labels: {tier: null}}", `metadata: {labels: {tier: ""}}`, "is `\"\"`"},
		{pod, "spec: {hostNetwork: false, nodeName: ''}", "spec: {}", ""},
		{pod, "spec: {hostNetwork: true}", "spec: {}", "left out, which means `false`"},
		{pod, "spec: {hostNetwork: True}", "spec: {hostNetwork: true}", ""},
		{pod, "spec: {automountServiceAccountToken: false}", "spec: {}", "is not set"},
		{pod, "spec: {securityContext: {runAsUser: 0}}", "spec: {securityContext: {}}", "is not set"},
		{pod, "spec: {volumes: [{persistentVolumeClaim: {readOnly: false}}]}", "spec: {volumes: [{emptyDir: {}}]}", "is not set"},
		{pod, "spec: {volumes: [{emptyDir: {sizeLimit: 1Gi}}]}", "spec: {volumes: [{emptyDir: {sizeLimit: 1024Mi}}]}", ""},
		{pod, "spec: {volumes: [{secret: {defaultMode: 0644}}]}", "spec: {volumes: [{secret: {defaultMode: 420}}]}", ""},
		{pod, "spec: {volumes: [{emptyDir: {}}]}", "spec: {volumes: [{emptyDir: {}}]}", ""},
		{pod, "spec: {volumes: [{emptyDir: {}}]}", "spec: {volumes: [{emptyDir: {medium: Memory}}]}", "has `medium`"},
		{pod, "spec: {volumes: [{emptyDir: {}}]}", "spec: {}", "`spec.volumes` is not set"},
		{pod, "spec: {securityContext: {}}", "spec: {}", "is not set"},
		{pod, "spec: {volumes: []}", "spec: {}", ""},
		{pod, "spec: {volumes: []}", "spec: {volumes: [{name: a}]}", "has 1 item"},
		{pod, "metadata: {finalizers: [a, b]}", "metadata: {finalizers: [b, a]}", ""},
		{pod, "metadata: {finalizers: [a]}", "metadata: {finalizers: [b, a]}", "holds `b`, `a`"},
		{pod, "spec: {containers: [{args: [a, 1]}]}", `spec: {containers: [{args: [a, "1"]}]}`, ""},
		{pod, "spec: {containers: [{command: [a, b]}]}", "spec: {containers: [{command: [b, a]}]}", "not their order"},
		{pod, "spec: {containers: [{image: x}, {image: x, name: a}]}", "spec: {containers: [{image: x, name: a}, {image: x, name: b}]}", ""},
		{pod, "spec: {containers: [{image: x}, {image: x}]}", "spec: {containers: [{image: x}]}", "has 1 item"},
		{pod, "spec: {containers: [{name: b, image: x}]}", "spec: {containers: [{name: a, image: x}, {name: b, image: z}]}", "`spec.containers[name=b].image` is `z`"},
		{pod, "status: {conditions: [{type: Ready, status: True}]}", `status: {conditions: [{type: Ready, status: "True"}]}`, ""},
		{pod, "status: {conditions: [{type: Ready}]}", "status: {conditions: [{type: PodScheduled}]}", "only `PodScheduled`"},
		{deployment, "{spec: {replicas: 3.0}, status: {readyReplicas: 0}}", "{spec: {replicas: 3}, status: {}}", ""},
		{deployment, "spec: {replicas: 0}", "spec: {}", "is not set"},
		{deployment, "spec: {template: {metadata: {labels: {a: b}}}}", "metadata: {labels: {a: b}}", "`metadata.labels.a` is set, but"},
		{deployment, "spec: {selector: {matchLabels: {a: b}}}", "spec: {selector: {matchExpressions: [{key: a, operator: In, values: [b]}]}}", ""},
		{deployment, "spec: {selector: {matchLabels: {a: b}}}", "spec: {selector: {matchLabels: {a: b, c: d}}}", "means `a=b,c=d`"},
		{deployment, "spec: {selector: {matchLabels: null, matchExpressions: [{key: a, operator: In, values: [b]}]}}", "spec: {selector: {matchLabels: {a: b}}}", "has `a`"},
		{deployment, "spec: {selector: {matchLabels: {c: null}}}", "spec: {selector: {matchLabels: {a: b}}}", ""},
		{budget, "spec: {selector: {}}", "spec: {selector: {matchLabels: {}}}", ""},
		{budget, "spec: {selector: {}}", "spec: {}", "is not set"},
		{budget, "spec: {selector: {app: web}}", "spec: {selector: {}}", "spells wrongly"},
		{budget, "spec: {minAvailable: 50%}", "spec: {minAvailable: 50}", "is `50`"},
		{service, "spec: {selector: {a: b}}", "spec: {selector: {a: b, c: d}}", "means `a=b,c=d`"},
		{service, "spec: {ports: [{targetPort: 80}, {targetPort: http}]}", "spec: {ports: [{targetPort: http}, {targetPort: 80}]}", ""},
		{service, "spec: {ports: [{targetPort: 1k}]}", "spec: {ports: [{targetPort: 1000}]}", "is `1000`"},
		{secret, "data: {key: hush}", "data: {key: hush}", ""},
		{secret, "data: {key: hush1}", "data: {key: hush2}", "another value"},
		{secret, "data: {key: null}", "data: {key: hush}", "is set"},
		{secret, "metadata: {annotations: {last: null}}", "metadata: {annotations: {last: hush}}", "is set"},
		{secret, "type: Opaque", "type: other", "is `other`"},
	} {
		var node yaml.Node
		var object map[string]any
		if err := yaml.Unmarshal([]byte(c.want), &node); err != nil {
			t.Fatal(err)
		}
		if err := utilyaml.Unmarshal([]byte(c.object), &object); err != nil {
			t.Fatal(err)
		}
		findings := match.Object(written(node.Content[0]).(map[string]any), object, c.schema)
		var said string
		for _, f := range findings {
			said += f.Expected.In("en") + " | " + f.Observed.In("en") + " "
		}
		t.Log(said)
		if ok := len(findings.Failed()) == 0; ok != (c.says == "") || !strings.Contains(said, c.says) || strings.Contains(said, "hush") {
			t.Errorf("%s\nagainst %s\nmatched: %v, saying %s\nwanted %q", c.want, c.object, ok, said, c.says)
		}
	}
}
