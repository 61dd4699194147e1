package clustertest_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"

	"kindlab/internal/sandbox/audit"
)

func TestAuditRecords(t *testing.T) {
	t.Parallel()
	sh := shared.Shell(t)
	sh.Run(`k create quota q --hard=secrets=0; k create serviceaccount bot; k create job j --image=x; k run p --image=x
		for name in a b c d; do k create configmap $name; done`)
	sh.Await(`k get quota q`, "0/0")
	const apply = ` --dry-run=client -o yaml | k apply --server-side -f -`
	const configMaps = "/api/v1/namespaces/$NS/configmaps"
	type r = audit.Request
	for _, c := range []struct {
		script string
		want   r // Its Message is a part of the real one.
	}{
		{`k get configmaps -l 'tier in (a,b)'`, r{Verb: "list", Resource: "configmaps", Selector: "tier in (a,b)", Code: 200}},
		{`k create configmap e --dry-run=server`, r{Verb: "create", Resource: "configmaps", Name: "e", DryRun: true, Code: 201}},
		{`k create secret generic s`, r{Verb: "create", Resource: "secrets", Name: "s", Code: 403, Message: "exceeded quota"}},
		{`k create configmap Bad`, r{Verb: "create", Resource: "configmaps", Name: "Bad", Code: 422, Message: "RFC 1123"}},
		{`k create configmap f` + apply, r{Verb: "patch", Resource: "configmaps", Name: "f", Creates: true, Code: 201}},
		{`k create configmap f --from-literal=a=b` + apply, r{Verb: "patch", Resource: "configmaps", Name: "f", Code: 200}},
		{`k create secret generic s` + apply, r{Verb: "patch", Resource: "secrets", Name: "s", Creates: true, Code: 403, Message: "exceeded quota"}},
		{`k run p --image=x --restart=Never` + apply + ` --force-conflicts`, r{Verb: "patch", Resource: "pods", Name: "p", Code: 422, Message: "may not change"}},
		{`k delete configmap a --dry-run=server`, r{Verb: "delete", Resource: "configmaps", Name: "a", DryRun: true, Propagation: "Background", Code: 200}},
		{`k delete configmap b --cascade=orphan --wait=false`, r{Verb: "delete", Resource: "configmaps", Name: "b", Propagation: "Orphan", Code: 200}},
		{`k delete --raw "` + configMaps + `/c?propagationPolicy=Foreground"`, r{Verb: "delete", Resource: "configmaps", Name: "c", Propagation: "Foreground", Code: 200}},
		{`k delete --raw "` + configMaps + `/d?dryRun=All" -f - <<<'{"orphanDependents": true}'`, r{Verb: "delete", Resource: "configmaps", Name: "d", Propagation: "Orphan", Code: 200}},
		{`k delete --raw /apis/batch/v1/namespaces/$NS/jobs/j`, r{Verb: "delete", Group: "batch", Resource: "jobs", Name: "j", Propagation: "Orphan", Code: 200}},
		{`k get secrets --as=kindlab:grader`, r{Verb: "list", Resource: "secrets", As: audit.UserGrader, Code: 403, Message: "forbidden"}},
		{`cp $KUBECONFIG $NS.yaml; export KUBECONFIG=$NS.yaml; k config set-credentials bot --token=$(k create token bot); k get pods --user=bot`,
			r{Verb: "list", Resource: "pods", As: "system:serviceaccount:auditrecords:bot", Code: 403, Message: "forbidden"}},
	} {
		_, cursor := since(t, shared, "")
		output, _ := sh.Try(c.script)
		requests, _ := since(t, shared, cursor)
		c.want.Namespace = sh.Namespace
		if !slices.ContainsFunc(requests, func(got r) bool {
			if time.Since(got.Time) > time.Hour || !strings.Contains(got.Message, c.want.Message) {
				return false
			}
			got.Time, got.Message = c.want.Time, c.want.Message
			return got == c.want
		}) {
			t.Errorf("%s\n%swant %+v\namong %+v", c.script, output, c.want, requests)
		}
	}
}

func TestAuditHoldsTheLearnerAloneAndAWatchOnce(t *testing.T) {
	t.Parallel()
	sh := shared.Shell(t)
	for _, user := range []string{audit.UserSetup, audit.UserReplay, audit.UserGrader} {
		config := must(shared.Config.Keys.REST(user, nil))
		config.Host, config.Dial = shared.Grader.Host, nil
		must(kubernetes.NewForConfigOrDie(config).CoreV1().Pods(sh.Namespace).List(t.Context(), metav1.ListOptions{}))
	}
	pods := kubernetes.NewForConfigOrDie(shared.Learner).CoreV1().Pods(sh.Namespace)
	watch := must(pods.Watch(t.Context(), metav1.ListOptions{}))
	sh.Run(`k create deployment web --image=nginx`)
	<-watch.ResultChan()
	watch.Stop()
	sh.Run(`k get configmaps`)

	var got []string
	end := errors.New("the last request")
	err := shared.Audit(t.Context(), "", true, func(b audit.Batch) error {
		for _, r := range b.Requests {
			if r.Namespace == sh.Namespace || r.Resource == "" {
				got = append(got, r.Verb+" "+r.Resource)
			}
		}
		if slices.Contains(got, "list configmaps") {
			return end
		}
		return nil
	})
	if want := []string{"watch pods", "create deployments", "list configmaps"}; !errors.Is(err, end) || !slices.Equal(got, want) {
		t.Errorf("recorded %q, %v; want %q", got, err, want)
	}
}

// On kind each controller has its own account. One that a new Kubernetes adds must not pass for the learner.
func TestThePolicyKnowsEveryController(t *testing.T) {
	t.Parallel()
	bindings := must(kubernetes.NewForConfigOrDie(shared.Grader).RbacV1().ClusterRoleBindings().List(t.Context(), metav1.ListOptions{}))
	controllers := 0
	for _, binding := range bindings.Items {
		if account, ok := strings.CutPrefix(binding.Name, "system:controller:"); ok {
			controllers++
			if audit.IsLearner("system:serviceaccount:kube-system:"+account, nil) {
				t.Errorf("add %s to the accounts in internal/sandbox/audit/policy.go", account)
			}
		}
	}
	if controllers == 0 {
		t.Error("the cluster has no controllers' roles")
	}
}
