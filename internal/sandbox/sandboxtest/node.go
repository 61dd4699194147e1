package sandboxtest

import (
	_ "embed"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	core "k8s.io/api/core/v1"
	meta "k8s.io/apimachinery/pkg/apis/meta/v1"

	"kindlab/internal/agent"
	"kindlab/internal/testenv"
)

//go:embed workloads.yaml
var workloads string

const (
	workloadNamespace = "nodes"
	started           = "Scheduled Pulled Created Started"
)

// reports is what a simulated node and a real kubelet must both say of the workloads.
// Facts are among those that describe gives; events are reasons.
var reports = []struct{ name, facts, events string }{
	{
		"plain", `phase=Running qos=Burstable ip PodScheduled=True PodReadyToStartContainers=True Initialized=True ContainersReady=True
		Ready=True main.running main.ready=true main.started=true main.restarted=false main.ids main.cpu=10m`, started,
	},
	{
		"sidecar", `phase=Running qos=BestEffort Initialized=True Ready=True first.terminated=Completed/0 first.ready=true
		first.started=false side.running side.ready=true side.started=true main.running`, started,
	},
	{"failed", `phase=Failed Ready=False/PodFailed main.terminated=Error/3 main.ready=false main.restarted=false`, started},
	{"crashing", `phase=Running Ready=False/ContainersNotReady main.restarted=true main.last=Error/1`, started + " BackOff"},
	{"unconfigured", `phase=Pending ip Ready=False/ContainersNotReady main.waiting=CreateContainerConfigError`, "Scheduled Pulled Failed"},
	{"unmounted", `phase=Pending PodReadyToStartContainers=False main.waiting=ContainerCreating`, "Scheduled FailedMount"},
	{"huge", `phase=Pending PodScheduled=False/Unschedulable`, "FailedScheduling"},
	{"job", `phase=Succeeded Ready=False/PodCompleted main.terminated=Completed/0 main.started=false`, started},
	{"deployment", `phase=Running Ready=True`, started},
}

func startWorkloads(t *testing.T, box *Box, image string) {
	namespace, rest, _ := strings.Cut(strings.ReplaceAll(workloads, "IMAGE", image), "---\n")
	box.As(t, agent.AsSetup, "kubectl create -f - <<'END'\n"+namespace+"END")
	testenv.Eventually(t, func() error {
		_, err := box.Grader.CoreV1().ServiceAccounts(workloadNamespace).Get(t.Context(), "default", meta.GetOptions{})
		return err
	})
	box.As(t, agent.AsSetup, "kubectl create -n "+workloadNamespace+" -f - <<'END'\n"+rest+"END")
}

func testNode(t *testing.T, box *Box) {
	for _, r := range reports {
		t.Run(r.name, func(t *testing.T) { awaitReport(t, box, r.name, r.facts, r.events) })
	}
	kubectl := "kubectl -n " + workloadNamespace + " "
	t.Run("controllers", func(t *testing.T) {
		box.Learner(t, kubectl+"wait --timeout 2m job/job --for condition=Complete;"+
			kubectl+"wait --timeout 2m deployment/deployment --for condition=Available;"+
			kubectl+"wait --timeout 2m endpointslice -l kubernetes.io/service-name=plain --for 'jsonpath={.endpoints[0].conditions.ready}=true'")
	})
	t.Run("resize", func(t *testing.T) {
		box.Learner(t, kubectl+`patch pod plain --subresource resize -p '{"spec":{"containers":[{"name":"main","resources":{"requests":{"cpu":"50m"}}}]}}'`)
		awaitReport(t, box, "plain", "Ready=True main.cpu=50m main.restarted=false", "ResizeCompleted")
	})
	t.Run("delete", func(t *testing.T) {
		box.Learner(t, kubectl+"delete pod plain")
		testenv.Eventually(t, func() error { return haveEvents(t, box, "plain", "Killing") })
	})
}

func awaitReport(t *testing.T, box *Box, name, facts, events string) {
	t.Helper()
	testenv.Eventually(t, func() error {
		pods, err := box.Grader.CoreV1().Pods(workloadNamespace).List(t.Context(), meta.ListOptions{LabelSelector: "case=" + name})
		if err != nil {
			return err
		}
		if len(pods.Items) != 1 {
			return fmt.Errorf("there are %d Pods", len(pods.Items))
		}
		return errors.Join(include(describe(pods.Items[0].Status), facts), haveEvents(t, box, pods.Items[0].Name, events))
	})
}

func haveEvents(t *testing.T, box *Box, pod, want string) error {
	events, err := box.Grader.CoreV1().Events(workloadNamespace).List(t.Context(),
		meta.ListOptions{FieldSelector: "involvedObject.kind=Pod,involvedObject.name=" + pod})
	if err != nil {
		return err
	}
	var reasons []string
	for _, event := range events.Items {
		reasons = append(reasons, event.Reason)
	}
	return include(reasons, want)
}

func include(got []string, want string) error {
	if missing := slices.DeleteFunc(strings.Fields(want), func(w string) bool { return slices.Contains(got, w) }); len(missing) > 0 {
		return fmt.Errorf("%v is missing from %v", missing, got)
	}
	return nil
}

func describe(status core.PodStatus) (facts []string) {
	say := func(format string, args ...any) { facts = append(facts, fmt.Sprintf(format, args...)) }
	say("phase=%s", status.Phase)
	say("qos=%s", status.QOSClass)
	if status.PodIP != "" && status.HostIP != "" && status.StartTime != nil {
		say("ip")
	}
	for _, c := range status.Conditions {
		say("%s=%s", c.Type, c.Status)
		say("%s=%s/%s", c.Type, c.Status, c.Reason)
	}
	for _, c := range slices.Concat(status.InitContainerStatuses, status.ContainerStatuses) {
		say("%s.ready=%t", c.Name, c.Ready)
		say("%s.started=%t", c.Name, c.Started != nil && *c.Started)
		say("%s.restarted=%t", c.Name, c.RestartCount > 0)
		switch state := c.State; {
		case state.Running != nil:
			say("%s.running", c.Name)
		case state.Waiting != nil:
			say("%s.waiting=%s", c.Name, state.Waiting.Reason)
		case state.Terminated != nil:
			say("%s.terminated=%s/%d", c.Name, state.Terminated.Reason, state.Terminated.ExitCode)
		}
		if last := c.LastTerminationState.Terminated; last != nil {
			say("%s.last=%s/%d", c.Name, last.Reason, last.ExitCode)
		}
		if c.ContainerID != "" && c.ImageID != "" {
			say("%s.ids", c.Name)
		}
		if c.Resources != nil {
			say("%s.cpu=%s", c.Name, c.Resources.Requests.Cpu())
		}
	}
	return facts
}
