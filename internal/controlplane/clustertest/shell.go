package clustertest

import (
	"fmt"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"

	"kindlab/internal/testenv"
)

// Shell types commands as the learner, in a namespace of its own, and fails its test when they disappoint.
type Shell struct {
	Namespace string
	t         testing.TB
	cluster   *Cluster
}

// Shell makes a namespace named after the test. In its scripts `k` is kubectl in that namespace, which is $NS.
func (c *Cluster) Shell(t testing.TB) *Shell {
	t.Helper()
	name := strings.ToLower(strings.NewReplacer("/", "-", "_", "-").Replace(strings.TrimPrefix(t.Name(), "Test")))
	s := &Shell{Namespace: name[:min(len(name), 60)], t: t, cluster: c}
	core := kubernetes.NewForConfigOrDie(c.Grader).CoreV1()
	if _, err := core.Namespaces().Create(t.Context(), &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: s.Namespace}}, metav1.CreateOptions{}); err != nil {
		t.Fatal(err)
	}
	testenv.Eventually(t, func() error {
		_, err := core.ServiceAccounts(s.Namespace).Get(t.Context(), "default", metav1.GetOptions{})
		return err
	})
	return s
}

// Try runs a bash script up to its first failure, and returns all that it printed.
func (s *Shell) Try(script string) (string, error) {
	command := s.cluster.Command("bash", "-ec", `k() { kubectl -n "$NS" "$@"; }`+"\n"+script)
	command.Env = append(command.Env, "NS="+s.Namespace)
	output, err := command.CombinedOutput()
	if err != nil {
		err = fmt.Errorf("%s: %w\n%s", script, err, output)
	}
	return string(output), err
}

// Run expects a script to succeed, and to print each of want.
func (s *Shell) Run(script string, want ...string) string {
	s.t.Helper()
	output, err := s.Try(script)
	if err == nil {
		err = lacking(script, output, want)
	}
	if err != nil {
		s.t.Fatal(err)
	}
	return output
}

// Refused expects a script to fail, and to print each of want.
func (s *Shell) Refused(script string, want ...string) {
	s.t.Helper()
	output, err := s.Try(script)
	if err == nil {
		s.t.Fatalf("%s succeeded:\n%s", script, output)
	}
	if err := lacking(script, output, want); err != nil {
		s.t.Fatal(err)
	}
}

// Await repeats a script until it prints each of want, whatever its exit status.
func (s *Shell) Await(script string, want ...string) {
	s.t.Helper()
	testenv.Eventually(s.t, func() error {
		output, _ := s.Try(script)
		return lacking(script, output, want)
	})
}

// Apply applies a manifest.
func (s *Shell) Apply(manifest string) {
	s.t.Helper()
	s.Run("k apply -f - <<'END'\n" + manifest + "\nEND")
}

// lacking ignores how much white space there is, so that a row of a table can be quoted.
func lacking(script, output string, want []string) error {
	squeezed := strings.Join(strings.Fields(output), " ")
	for _, part := range want {
		if !strings.Contains(squeezed, part) {
			return fmt.Errorf("%s did not print %q:\n%s", script, part, output)
		}
	}
	return nil
}
