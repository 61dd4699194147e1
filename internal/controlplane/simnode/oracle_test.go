package simnode_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/kubernetes"
	"sigs.k8s.io/yaml"

	"kindlab/internal/controlplane/wire"
	"kindlab/internal/sandbox"
	"kindlab/internal/sandbox/embedded"
	"kindlab/internal/sandbox/images/builtin"
	"kindlab/internal/sandbox/sandboxtest"
	"kindlab/internal/testenv"
)

// oracleCase is an entry of testdata/oracle.yaml, which explains the fields.
type oracleCase struct {
	Want, Script string
	Container    corev1.Container
	Pod          corev1.PodSpec
}

func (c oracleCase) pod(name string) *corev1.Pod {
	spec := c.Pod.DeepCopy()
	spec.TerminationGracePeriodSeconds = new(int64(1))
	spec.Containers = []corev1.Container{*c.Container.DeepCopy()}
	main := &spec.Containers[0]
	if main.Name = "main"; main.Image == "" {
		main.Image = builtin.Tools
	}
	if c.Script != "" {
		main.Command = []string{"sh", "-c", c.Script}
	}
	for _, probe := range []*corev1.Probe{main.StartupProbe, main.LivenessProbe, main.ReadinessProbe} {
		if probe != nil { // A busy machine must not fail it.
			probe.TimeoutSeconds, probe.PeriodSeconds, probe.FailureThreshold = 100, 3, 1
		}
	}
	return &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Name: name}, Spec: *spec}
}

// summary is what a check can see of a Pod, without what changes while a container crash-loops.
func summary(pod *corev1.Pod) string {
	parts := []string{strings.TrimSpace(string(pod.Status.Phase) + " " + pod.Status.Reason)}
	for _, c := range slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses) {
		ended := c.State.Terminated
		if ended == nil {
			ended = c.LastTerminationState.Terminated
		}
		switch {
		case ended != nil && c.RestartCount > 0:
			parts = append(parts, fmt.Sprintf("restarts after %s %d", ended.Reason, ended.ExitCode))
		case ended != nil:
			parts = append(parts, fmt.Sprintf("%s %d", ended.Reason, ended.ExitCode))
		case c.State.Waiting != nil:
			parts = append(parts, strings.Replace(c.State.Waiting.Reason, "ImagePullBackOff", "ErrImagePull", 1))
		case c.Ready:
			parts = append(parts, "ready")
		default:
			parts = append(parts, "not ready")
		}
	}
	return strings.Join(parts, ", ")
}

// complaint is the kubelet's explanation of a Pod that it rejects, or of a container that it cannot configure.
func complaint(pod *corev1.Pod) string {
	text := pod.Status.Message
	for _, c := range pod.Status.ContainerStatuses {
		if waiting := c.State.Waiting; waiting != nil && waiting.Reason == "CreateContainerConfigError" {
			text += waiting.Message
		}
	}
	text, _, _ = strings.Cut(text, ", used: ") // The nodes differ in size.
	return strings.ReplaceAll(text, string(pod.UID), "UID")
}

// observation is what became of a Pod.
type observation struct {
	complaint string
	warnings  sets.Set[string]
}

// observe waits until all the Pods are as wanted at the same moment, so that those that stay healthy have had as long
// to fail as the slowest of those that fail.
func observe(t *testing.T, kind string, client kubernetes.Interface, cases map[string]oracleCase) (seen map[string]observation) {
	testenv.Eventually(t, func() error {
		pods, podsErr := client.CoreV1().Pods("default").List(t.Context(), metav1.ListOptions{})
		events, eventsErr := client.CoreV1().Events("default").List(t.Context(), metav1.ListOptions{FieldSelector: "type=Warning,source=kubelet,involvedObject.kind=Pod"})
		err := errors.Join(podsErr, eventsErr)
		if err != nil {
			return err
		}
		seen = map[string]observation{}
		for _, pod := range pods.Items {
			seen[pod.Name] = observation{complaint(&pod), sets.New[string]()}
			if got, want := summary(&pod), cases[pod.Name].Want; got != want {
				err = errors.Join(err, fmt.Errorf("%s on a %s node is %q, want %q", pod.Name, kind, got, want))
			}
		}
		for _, event := range events.Items {
			seen[event.InvolvedObject.Name].warnings.Insert(event.Reason)
		}
		return err
	})
	return seen
}

func TestASimulatedNodeAgreesWithARealOne(t *testing.T) {
	t.Parallel()
	var cases map[string]oracleCase
	text, err := os.ReadFile("testdata/oracle.yaml")
	must(t, errors.Join(err, yaml.UnmarshalStrict(text, &cases)))

	dir := t.TempDir()
	driver, err := embedded.New(embedded.Config{Dir: filepath.Join(dir, "embedded"), Programs: testenv.Programs(t)})
	must(t, err)
	t.Cleanup(func() {
		must(t, errors.Join(driver.Close(), embedded.RemoveAll(context.Background(), filepath.Join(dir, "images"))))
	})
	if off := driver.RealNodes(); off != nil && os.Getuid() != 0 {
		t.Skipf("this user cannot have real nodes: %v", off)
	}
	start := func(containers bool) kubernetes.Interface {
		config := sandboxtest.Create(t, driver, sandbox.Spec{ID: sandboxtest.NewID(), Nodes: 1, Containers: containers}).Cluster()
		config.QPS = -1
		client := kubernetes.NewForConfigOrDie(config)
		// As in the Kubernetes docs' task on extended resources.
		_, err := client.CoreV1().Nodes().Patch(t.Context(), wire.NodeName(0), types.JSONPatchType,
			[]byte(`[{"op": "add", "path": "/status/capacity/example.com~1dongle", "value": "4"}]`), metav1.PatchOptions{}, "status")
		must(t, err)
		for name, c := range cases {
			_, err := client.CoreV1().Pods("default").Create(t.Context(), c.pod(name), metav1.CreateOptions{})
			must(t, err)
		}
		return client
	}
	realNode, simulatedNode := start(true), start(false)
	oracle := observe(t, "real", realNode, cases)
	for name, got := range observe(t, "simulated", simulatedNode, cases) {
		if want := oracle[name].complaint; got.complaint != want {
			t.Errorf("%s: the simulated node says %q, and the real one %q", name, got.complaint, want)
		}
		// A real node also warns of passing troubles, such as a server that is not listening yet. Its events can lag.
		testenv.Eventually(t, func() error {
			if extra := got.warnings.Difference(oracle[name].warnings); len(extra) > 0 {
				oracle = observe(t, "real", realNode, cases)
				return fmt.Errorf("%s: only the simulated node warns of %v", name, sets.List(extra))
			}
			return nil
		})
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
