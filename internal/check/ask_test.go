package check_test

import (
	"context"
	"errors"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"kindlab/internal/check"
	"kindlab/internal/check/verdict"
	"kindlab/internal/locale"
)

const (
	choices = "ask: {choices: [{id: one, text: a, correct: true}, {id: two, text: b}, {id: three, text: c, correct: true}]}"
	selects = "ask: {selects: {kind: cm, namespace: NS, names: [alpha, beta]}}"
	size    = `ask: {equals: "get('cm', 'NS', 'alpha').data.size", as: quantity}`
)

func TestAsk(t *testing.T) {
	b := newBench(t, nil)
	b.apply(configMap+"NS/alpha", "metadata: {labels: {tier: web, env: a}}, data: {size: 1Gi, word: Burstable, next: ghost}")
	b.apply(configMap+"NS/beta", "metadata: {labels: {tier: web, env: b}}")
	b.apply(configMap+"NS/gamma", "metadata: {labels: {tier: db, env: a}}")
	b.expect(choices, verdict.Pending)
	answer := func(source, answer string, state verdict.State, says ...string) {
		t.Helper()
		b.evidence.Answer = &answer
		b.expect(source, state, says...)
	}
	answer(choices, "THREE, one", pass, "!three")
	answer(choices, "one", fail, "more to pick", "!three")
	answer(choices, "one,two,three", fail, "not right")

	const word = `ask: {equals: "get('cm', 'NS', 'alpha').data.word"}`
	answer(word, " Burstable\n", pass, "!Burstable")
	answer(word, "qos/Burstable", fail, "the slash", "!urstable")
	answer(word, "burstable", fail, "!urstable")
	answer(size, "1024Mi", pass, "!1Gi")
	answer(size, "1G", fail, "its unit", "!1Gi", "!1073741824")
	answer(size, "2Gi", fail, "!its unit")
	const left = `ask: {equals: "quantity(get('cm', 'NS', 'alpha').data.size).sub(quantity('50M'))", as: quantity}`
	answer(left, "1023741824", pass)
	answer(left, "976Mi", fail)
	answer(`ask: {equals: "size(list('cm', 'NS', 'tier=web'))"}`, "2", pass)
	const set = `ask: {equals: "list('cm', 'NS', 'tier=web').map(c, c.metadata.name)", as: set}`
	answer(set, "beta alpha", pass)
	answer(set, "beta,\nalpha, beta", pass)
	answer(set, "beta", fail, "!alpha")
	answer(`ask: {equals: "['a b', 'c']", as: set}`, "c, a b", pass)
	answer(`ask: {equals: "get('cm', 'NS', 'delta').data.word"}`, "x", fail, "no ConfigMap `delta`")
	answer(`ask: {equals: "get('cm', 'NS', 'beta').data.word"}`, "x", fail, "`data` is not set")
	answer(`ask: {equals: "get('cm', 'NS', get('cm', 'NS', 'alpha').data.next).metadata.name"}`, "x", fail, "!ghost")
	answer(`ask: {equals: "get('cm', 'NS', 'alpha').data.word", as: quantity}`, "1", broken, "!Burstable")

	answer(selects, "tier in (web)", pass)
	answer(selects, "env=a", fail, "wrongly picks `gamma`", "misses `beta`", "Its label `env` is `b`")
	b.await("object: {kind: cm, namespace: NS, name: kube-root-ca.crt}", pass)
	answer(selects, "tier!=db", fail, "wrongly picks `kube-root-ca.crt`")
	b.remove(configMap + "NS/beta")
	answer(selects, "tier=web", fail, "not in your cluster: `beta`")
}

func TestNormalizeAnswer(t *testing.T) {
	b := &bench{T: t, namespace: "x"}
	for _, c := range [][3]string{
		{choices, "Three,one one", "one,three"},
		{choices, "four", "`four` is not one of the choices. They are `one`, `two`, `three`."},
		{choices, " , ", "empty"},
		{selects, "-l a=b", "not a label selector"},
		{selects, strings.Repeat("a", 2001), "at most 2000"},
		{size, "1 GB", "not a Kubernetes quantity"},
		{size, "Gi", "not a Kubernetes quantity"},
		{size, "1e-999999999", "not a Kubernetes quantity"},
		{"script: x", "a", "not a question"},
	} {
		got, err := check.NormalizeAnswer(b.parse(c[0]), c[1])
		if got != c[2] && (locale.KindOf(err) == locale.Internal || !strings.Contains(err.Error(), c[2])) {
			t.Errorf("%.20q: %q, %v", c[1], got, err)
		}
	}
}

// home is a Machine on a folder, or one that gives err.
type home struct {
	dir string
	err error
}

func (h home) ReadFile(_ context.Context, path string) ([]byte, error) {
	if h.err != nil {
		return nil, h.err
	}
	return os.ReadFile(filepath.Join(h.dir, path))
}

func (h home) Script(_ context.Context, script string) (int, string, error) {
	output, err := cluster.Command("bash", "-c", script).CombinedOutput()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return exit.ExitCode(), string(output), nil
	}
	return 0, string(output), errors.Join(err, h.err)
}

func TestMachine(t *testing.T) {
	dir := t.TempDir()
	b := newBench(t, home{dir: dir})
	b.must(os.WriteFile(filepath.Join(dir, "notes"), []byte("\uFEFFone\r\nTwo\r\n\r\n"), 0o600))
	b.must(os.WriteFile(filepath.Join(dir, "blank"), nil, 0o600))
	b.expect(`file: {path: notes, equals: "one\nTwo"}`, pass)
	b.expect(`file: {path: notes, equals: "one\ntwo\n"}`, fail, "Line 2 is `Two`, not `two`")
	b.expect("file: {path: notes, equals: one}", fail, "before line 2")
	b.expect(`file: {path: notes, equals: "one\nTwo\nthree"}`, fail, "`three` should follow")
	b.expect("file: {path: blank, equals: one}", fail, "empty")
	b.expect(`file: {path: notes, contains: "Two\n"}`, pass)
	b.expect("file: {path: notes, contains: two}", fail, "Capital")
	b.expect("file: {path: none, equals: ''}", fail, "no file `none`")
	b.expect("script: 'true'", pass)
	b.expect("script: 'seq 9; exit 3'", fail, "exit status 3", "7 ⏎ 8 ⏎ 9", "!seq")

	b.connect(cluster.Grader, home{err: &net.OpError{Op: "dial", Err: syscall.ENOENT}})
	b.expect("file: {path: notes, contains: one}", broken, "did not answer")
	b.connect(cluster.Grader, home{err: context.DeadlineExceeded})
	b.expect("script: 'true'", broken, "ran out of time")
}
