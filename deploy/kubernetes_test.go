//go:build kind

package deploy

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"kindlab/internal/attempt"
	"kindlab/internal/testenv"
)

// TestKubernetes installs kindlab on a real cluster as the guide says. Its parts share that cluster.
func TestKubernetes(t *testing.T) {
	startHost(t)
	ana := install(t)
	inServer(t, "user", "add", "--role", "student", "ana")
	ana.token = inServer(t, "token", "ana")
	t.Run("rights", testRights)
	t.Run("driver", testDriver)
	t.Run("shipped lab", func(t *testing.T) {
		if out := inServer(t, "lab", "test", "--quick", "/data/quotas"); !strings.Contains(out, "on the kubernetes driver") || !strings.Contains(out, " 0 failed, 0 skipped") {
			t.Error(out)
		}
	})
	t.Run("lab that needs containers", func(t *testing.T) {
		err := ana.call(http.MethodPost, "/api/v1/attempts", `{"lab": "limits-at-runtime"}`, nil)
		if !strings.Contains(fmt.Sprint(err), "This lab needs real nodes") {
			t.Errorf("the learner got %v", err)
		}
		if out := inServer(t, "doctor"); !strings.Contains(out, "only simulated nodes") {
			t.Errorf("doctor said %q", out)
		}
	})
	t.Run("journey", func(t *testing.T) { testJourney(t, ana) })
}

func testRights(t *testing.T) {
	rights := func(namespace, account string) []string {
		var rules []string
		for line := range strings.Lines(kubectl(t, namespace, "auth", "can-i", "--list", "--as", "system:serviceaccount:"+account)) {
			rules = append(rules, strings.Join(strings.Fields(line), " "))
		}
		return rules
	}
	anyones := rights("--namespace=default", "default:default")
	for _, c := range []struct{ namespace, account, want string }{
		{sandboxes, "kindlab:kindlab", "pods [] [] [create get list watch delete]; secrets [] [] [create]"},
		{server, "kindlab:kindlab", ""},
		{sandboxes, "kindlab-sandboxes:sandbox", ""},
	} {
		own := slices.DeleteFunc(rights(c.namespace, c.account), func(rule string) bool { return slices.Contains(anyones, rule) })
		if slices.Sort(own); strings.Join(own, "; ") != c.want {
			t.Errorf("with %s, %s may %q", c.namespace, c.account, own)
		}
	}
}

// serversPods waits until the server has this many Pods beside those named, and returns them.
func serversPods(t *testing.T, count int, beside ...string) (pods []string) {
	t.Helper()
	testenv.Eventually(t, func() error {
		pods = strings.Fields(kubectl(t, sandboxes, "get", "pods", "-l", "patched=yes", "-o", "jsonpath={.items[*].metadata.name}"))
		pods = slices.DeleteFunc(pods, func(pod string) bool { return slices.Contains(beside, pod) })
		if len(pods) != count {
			return fmt.Errorf("beside %v there are %v, and should be %d", beside, pods, count)
		}
		return nil
	})
	return pods
}

func awaitGone(t *testing.T, pod string) {
	t.Helper()
	kubectl(t, sandboxes, "wait", "--for", "delete", "pod/"+pod, "secret/"+pod, "--timeout", "2m")
}

func testJourney(t *testing.T, ana *learner) {
	passed := func(step int) {
		t.Helper()
		ana.await(t, fmt.Sprint("a pass of step ", step), func(a attempt.View) bool { return a.Steps[step].State == attempt.Passed })
	}
	if log := kubectl(t, server, "logs", "deployment/kindlab"); !strings.Contains(log, "https://"+siteName+"/") {
		t.Errorf("the log has no link for the first admin:\n%s", log)
	}

	// She gets the pool's Pod, and the pool gets another.
	hers := serversPods(t, 1)[0]
	ana.start(t, "journey")
	ana.types(t, "n=7; echo mine$n >notes; k -n shop create deployment web --image nginx:alpine", "web created")
	passed(0)
	if notes := kubectl(t, sandboxes, "exec", hers, "-c", "shell", "--", "cat", "/home/learner/notes"); notes != "mine7" {
		t.Errorf("the pool's Pod holds %q", notes)
	}
	pooled := serversPods(t, 1, hers)[0]

	// After a crash her shell is the same shell, and the old pool is an orphan.
	kill(t, server, kubectl(t, server, "get", "pods", "-o", "jsonpath={.items[0].metadata.name}"), "kindlab")
	awaitGone(t, pooled)
	ana.awaitSandbox(t, attempt.Ready)
	ana.types(t, "k -n shop get pods -l app=web; echo same$n", "same7")
	passed(1)

	// A drained node costs her the Pod, but not her steps or her files.
	serversPods(t, 1, hers)
	nodeOf := func(pod string) string {
		return kubectl(t, sandboxes, "get", "pod", pod, "-o", "jsonpath={.spec.nodeName}")
	}
	drained := nodeOf(hers)
	kubectl(t, "drain", drained, "--force", "--delete-emptydir-data", "--pod-selector", "patched=yes")
	ana.awaitSandbox(t, attempt.Stopped)
	awaitGone(t, hers)
	ana.start(t, "journey")
	ana.types(t, `echo "<$(cat notes)$n>"`, "<mine7>")
	ana.types(t, "k -n shop scale deployment web --replicas 2; lab answer owner b", "web scaled")
	ana.await(t, "full marks", func(a attempt.View) bool { return a.Finished && a.Score == a.MaxScore })
	left := serversPods(t, 2)
	for _, pod := range left {
		kubectl(t, sandboxes, "wait", "--for", "condition=Ready", "pod/"+pod, "--timeout", "2m")
		if nodeOf(pod) == drained {
			t.Errorf("%s is on the drained node", pod)
		}
	}

	if out := inServer(t, "prune"); out != "Sandboxes destroyed: 2." {
		t.Errorf("prune said %q", out)
	}
	for _, pod := range left {
		awaitGone(t, pod)
	}
}
