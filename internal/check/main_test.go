package check_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/yaml"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"

	"kindlab/internal/check"
	"kindlab/internal/check/verdict"
	"kindlab/internal/controlplane/clustertest"
	"kindlab/internal/lab"
	"kindlab/internal/locale"
	"kindlab/internal/testenv"
)

var cluster *clustertest.Cluster

func TestMain(m *testing.M) {
	var err error
	if cluster, err = clustertest.Start(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer cluster.Stop()
	m.Run()
}

// bench is one test's grader, learner and namespace, which NS stands for in any text.
type bench struct {
	*testing.T
	*check.Grader
	namespace string
	learner   dynamic.Interface
	evidence  check.Evidence
}

func newBench(t *testing.T, machine check.Machine) *bench {
	config := rest.CopyConfig(cluster.Learner)
	config.QPS = -1
	b := &bench{T: t, namespace: strings.ToLower(strings.TrimPrefix(t.Name(), "Test")), learner: dynamic.NewForConfigOrDie(config)}
	b.connect(cluster.Grader, machine)
	b.apply("v1/namespaces Namespace NS", "")
	return b
}

func (b *bench) connect(config *rest.Config, machine check.Machine) {
	grader, err := check.New(config, machine)
	b.must(err)
	b.Cleanup(grader.Close)
	b.Grader = grader
}

func (b *bench) must(err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

func (b *bench) fill(text string) string { return strings.ReplaceAll(text, "NS", b.namespace) }

// locate reads "[GROUP/]VERSION/RESOURCE KIND [NAMESPACE/]NAME".
func (b *bench) locate(what string) (dynamic.ResourceInterface, *unstructured.Unstructured) {
	parts := strings.Fields(b.fill(what))
	slash := strings.LastIndex(parts[0], "/")
	object := &unstructured.Unstructured{}
	object.SetAPIVersion(parts[0][:slash])
	object.SetKind(parts[1])
	if namespace, name, ok := strings.Cut(parts[2], "/"); ok {
		object.SetNamespace(namespace)
		object.SetName(name)
	} else {
		object.SetName(namespace)
	}
	gv, _ := schema.ParseGroupVersion(object.GetAPIVersion())
	return b.learner.Resource(gv.WithResource(parts[0][slash+1:])).Namespace(object.GetNamespace()), object
}

// apply sends the inside of a YAML flow mapping, until the API server has caught up enough to take it.
func (b *bench) apply(what, fields string) (applied *unstructured.Unstructured) {
	b.Helper()
	client, id := b.locate(what)
	object := &unstructured.Unstructured{}
	b.must(yaml.Unmarshal([]byte("{"+b.fill(fields)+"}"), &object.Object))
	object.SetGroupVersionKind(id.GroupVersionKind())
	object.SetName(id.GetName())
	testenv.Eventually(b, func() (err error) {
		applied, err = client.Apply(context.Background(), id.GetName(), object, metav1.ApplyOptions{FieldManager: "test", Force: true})
		if err != nil && !strings.Contains(err.Error(), "not found") && !strings.Contains(err.Error(), "could not find") {
			b.Fatal(err)
		}
		return err
	})
	return applied
}

func (b *bench) remove(what string) {
	b.Helper()
	client, id := b.locate(what)
	b.must(client.Delete(context.Background(), id.GetName(), metav1.DeleteOptions{}))
}

// parse reads the inside of a check's flow mapping with the real loader.
func (b *bench) parse(source string) lab.Check {
	b.Helper()
	text := "format: 1\nneeds: containers\ntitle: t\nsteps:\n- {id: s, title: t, text: t, solution: x, checks: [{id: c, says: s, " + b.fill(source) + "}]}\n"
	parsed, problems := lab.Parse("test", lab.Source{"lab.yaml": {Data: []byte(text)}})
	b.must(problems.Err())
	return parsed.Steps[0].Checks[0]
}

// judge holds a result against a state and words of its English text. A word after "!" must not be there.
func (b *bench) judge(source string, state verdict.State, says ...string) (verdict.Result, error) {
	b.Helper()
	result := b.Evaluate(context.Background(), b.parse(source), b.evidence)
	text := result.Expected.In(locale.English) + " | " + result.Observed.In(locale.English)
	if result.State != state {
		return result, fmt.Errorf("%s\nis %s, not %s: %s", source, result.State, state, text)
	}
	data, err := json.Marshal(result)
	for _, words := range says {
		if hidden, negated := strings.CutPrefix(words, "!"); negated && strings.Contains(string(data), hidden) || !negated && !strings.Contains(text, b.fill(words)) {
			return result, fmt.Errorf("%s\nsays: %s\nwanted: %s", source, text, words)
		}
	}
	var back verdict.Result
	if err = errors.Join(err, json.Unmarshal(data, &back)); err != nil || !reflect.DeepEqual(back, result) {
		b.Errorf("%s does not round-trip: %v", data, err)
	}
	b.proofread(result)
	return result, nil
}

// proofread prints a result in every language, for go test -v.
func (b *bench) proofread(result verdict.Result) {
	b.Helper()
	for _, lang := range locale.Languages() {
		expected, observed := result.Expected.In(lang), result.Observed.In(lang)
		text := expected + " | " + observed
		b.Log(lang, result.State, text)
		if expected == "" || observed == "" || strings.Contains(text, "<no value>") || strings.Contains(" "+text, " check.") && !strings.Contains(text, "to check.") || strings.Count(text, "`")%2 != 0 {
			b.Errorf("broken text in %s: %s", lang, text)
		}
	}
}

func (b *bench) expect(source string, state verdict.State, says ...string) verdict.Result {
	b.Helper()
	result, err := b.judge(source, state, says...)
	if err != nil {
		b.Error(err)
	}
	return result
}

// await does as the engine does: it evaluates again only when Changed fires.
func (b *bench) await(source string, state verdict.State, says ...string) {
	b.Helper()
	_, err := b.judge(source, state, says...)
	testenv.Eventually(b, func() error {
		select {
		case <-b.Changed():
			_, err = b.judge(source, state, says...)
		default:
		}
		return err
	})
}

// turns shows that after change, signals alone take a check from one state to another.
func (b *bench) turns(source string, from verdict.State, change func(), to verdict.State, says ...string) {
	b.Helper()
	b.Forget()
	b.await(source, from)
	select {
	case <-b.Changed():
	default:
	}
	change()
	err := errors.New("no signal came for " + source)
	testenv.Eventually(b, func() error {
		select {
		case <-b.Changed():
			_, err = b.judge(source, to, says...)
		default:
		}
		return err
	})
}
