package sandboxtest

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"

	authentication "k8s.io/api/authentication/v1"
	core "k8s.io/api/core/v1"
	meta "k8s.io/apimachinery/pkg/apis/meta/v1"

	"kindlab/internal/agent"
	"kindlab/internal/sandbox/audit"
)

const whoami = `kubectl auth whoami -o 'jsonpath={.status.userInfo.username}'`

func testIdentities(t *testing.T, box *Box) {
	equal(t, "the shell", box.Learner(t, whoami), audit.UserLearner)
	for id, user := range map[agent.Identity]string{
		agent.AsSetup: audit.UserSetup, agent.AsReplay: audit.UserReplay, agent.AsGrader: audit.UserGrader,
	} {
		equal(t, string(id), box.As(t, id, whoami), user)
	}
	equal(t, "$LEARNER_KUBECONFIG", box.As(t, agent.AsSetup, whoami+` --kubeconfig "$LEARNER_KUBECONFIG"`), audit.UserLearner)
	review, err := box.Grader.AuthenticationV1().SelfSubjectReviews().Create(t.Context(), &authentication.SelfSubjectReview{}, meta.CreateOptions{})
	must(t, err)
	equal(t, "Cluster()", review.Status.UserInfo.Username, audit.UserGrader)
}

// testRevocation may leave the learner without rights.
func testRevocation(t *testing.T, box *Box) {
	box.Learner(t, `kubectl delete --wait=false clusterrolebinding $(kubectl get clusterrolebinding -o json |
		jq -r '.items[] | select(.roleRef.name == "cluster-admin") | .metadata.name') || true`)
	_, err := box.Grader.CoreV1().Secrets("").List(t.Context(), meta.ListOptions{})
	must(t, err)
	box.As(t, agent.AsGrader, "kubectl get secrets -A")
}

// Requests reads the audit log from cursor to its present end.
func Requests(t *testing.T, box *Box, cursor string) (requests []audit.Request, next string) {
	t.Helper()
	next = cursor
	must(t, box.Audit(t.Context(), cursor, false, func(batch audit.Batch) error {
		if batch.Gap {
			return errors.New("the log has a gap")
		}
		requests, next = append(requests, batch.Requests...), batch.Cursor
		return nil
	}))
	return requests, next
}

// AwaitRequest follows the audit log from cursor until the learner has made a request about that name.
func AwaitRequest(t *testing.T, box *Box, cursor, name string) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), scriptLimit)
	defer cancel()
	found := errors.New("found")
	if err := box.Audit(ctx, cursor, true, func(batch audit.Batch) error {
		if slices.ContainsFunc(batch.Requests, func(r audit.Request) bool { return r.Name == name }) {
			return found
		}
		return nil
	}); !errors.Is(err, found) {
		t.Fatalf("no request about %s: %v", name, err)
	}
}

func testAudit(t *testing.T, box *Box) {
	box.Learner(t, "kubectl create configmap early")
	AwaitRequest(t, box, "", "early")
	_, cursor := Requests(t, box, "")
	box.As(t, agent.AsSetup, "kubectl create configmap by-setup")
	box.As(t, agent.AsReplay, "kubectl create configmap by-replay")
	_, err := box.Grader.CoreV1().ConfigMaps("default").Create(t.Context(), &core.ConfigMap{ObjectMeta: meta.ObjectMeta{Name: "by-grader"}}, meta.CreateOptions{})
	must(t, err)
	box.Learner(t, `kubectl get configmaps -l a=b
		kubectl delete configmap early --dry-run=server --cascade=orphan
		kubectl get configmap early --as `+audit.UserSetup+` || true
		kubectl create configmap last`)
	AwaitRequest(t, box, cursor, "last")
	requests, _ := Requests(t, box, cursor)
	var got []string
	for _, r := range requests {
		if r.Resource == "configmaps" {
			got = append(got, fmt.Sprintf("%s %s/%s?%s dry=%t %s as=%s %d", r.Verb, r.Namespace, r.Name, r.Selector, r.DryRun, r.Propagation, r.As, r.Code))
		}
	}
	if want := []string{
		"list default/?a=b dry=false  as= 200",
		"delete default/early? dry=true Orphan as= 200",
		"get default/early? dry=false  as=" + audit.UserSetup + " 403",
		"create default/last? dry=false  as= 201",
	}; !slices.Equal(got, want) {
		t.Errorf("the log holds\n%q, want\n%q", got, want)
	}
}
