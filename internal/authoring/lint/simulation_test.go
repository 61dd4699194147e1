package lint

import (
	"strconv"
	"strings"
	"testing"

	"kindlab/internal/lab"
)

func applied(kind, spec string) string {
	return "kubectl -n $TEAM apply -f - <<EOF\nkind: Namespace\n---\nkind: " + kind + "\nspec: {template: {spec: {" + spec + "}}}\nEOF"
}

func TestAdviceWhereASimulatedNodeGuesses(t *testing.T) {
	container := func(fields string) string { return applied("Deployment", "containers: [{name: c, "+fields+"}]") }
	for script, want := range map[string]string{
		container(`image: nginx, readinessProbe: {httpGet: {port: 80}}`): "",
		container(`image: shop`): "",
		container(`image: busybox, command: [sh, -ec, 'i=$N; sleep \$i; false']`):                      "",
		container(`image: busybox, command: [sleep, 1h], livenessProbe: {exec: {command: ['false']}}`): "",
		container(`image: shop, securityContext: {runAsNonRoot: true, runAsUser: 1}`):                  "",
		container(`securityContext: {runAsNonRoot: true}`):                                             "",
		"kubectl run p --image=busybox -- sh -c 'while sleep 1; do date; done'":                        "",
		"kubectl create deployment web --image shop":                                                   "",

		container(`image: shop, readinessProbe: {httpGet: {port: 80}}`):                            "its readiness probe passes",
		container(`image: nginx, livenessProbe: {httpGet: {port: 80, path: /healthz}}`):            "the page /healthz",
		container(`image: shop, securityContext: {runAsNonRoot: true}`):                            "runs as root",
		container(`image: nginx, securityContext: {runAsUser: 1000}`):                              "expects to be root",
		container(`image: shop, lifecycle: {postStart: {exec: {command: [warm]}}}`):                "postStart hook",
		container(`image: "kindlab.local/web:1", args: [--unready]`):                               "the options of kindlab.local/web",
		container(`image: busybox, command: [sh, -c, 'until nslookup db; do sleep 1; done']`):      "depends on nslookup",
		applied("Job", `containers: [{name: c, image: migrate}]`):                                  "the image's own command",
		applied("Pod", `containers: [{name: c, image: x}], initContainers: [{name: i, image: x}]`): `container "i"`,
		"k run p --image=busybox --restart=Never -- wget db":                                       "depends on wget",
		"kubectl create job pi --image perl -- perl -e 1":                                          `container "pi"`,
		`echo '{"kind":"Job","spec":{"containers":[{"name":"c","image":"x"}]}}' | k apply -f -`:    "how its command ends",
		"kubectl -n $TEAM top pods":                                                                "no metrics",
	} {
		for _, key := range []string{"setup: ", "solution: "} {
			src := oneCheck("script: 'true'", key+strconv.Quote(script))
			expectAdvice(t, src, want)
		}
	}
	expectAdvice(t, oneCheck(pod+"match: {status: {containerStatuses: [{lastState: {terminated: {reason: OOMKilled}}}]}}", ""), "never report OOMKilled")

	src := oneCheck("script: 'true'", "")
	src["files/job.yaml"] = lab.SourceFile{Data: []byte("kind: CronJob\nspec: {containers: [{name: c, image: x}]}")}
	expectAdvice(t, src, "files/job.yaml:1:1: advice: container")
}

// expectAdvice expects one problem, or none if want is empty. Following the advice must end it.
func expectAdvice(t *testing.T, src lab.Source, want string) {
	t.Helper()
	text := string(src["lab.yaml"].Data)
	l, problems := Lab("x", src)
	if l == nil || len(problems) != min(len(want), 1) || !strings.Contains(problems.Error(), want) ||
		want != "" && !strings.HasSuffix(problems.Error(), declareContainers) {
		t.Errorf("%s\n got %v\nwant %q", text, problems, want)
	}
	src["lab.yaml"] = lab.SourceFile{Data: []byte("needs: [containers]\n" + text)}
	if _, problems := Lab("x", src); len(problems) > 0 {
		t.Errorf("%s\nwith real nodes: %v", text, problems)
	}
}
