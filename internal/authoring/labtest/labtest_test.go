package labtest_test

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"log/slog"
	"strings"
	"testing"

	"kindlab/internal/authoring/labtest"
	"kindlab/internal/lab"
	"kindlab/internal/sandbox/drivers"
	"kindlab/internal/sandbox/embedded"
	"kindlab/internal/sandbox/supply"
	"kindlab/internal/testenv"
)

var labs = map[string]string{
	"faulty": `
params: {NAME: {oneOf: [a, b, c]}}
steps:
  - {id: read, title: R, text: R.}
  - id: free
    title: Free
    text: Points for nothing.
    checks: [{says: s, object: {kind: ns, name: default}}]
    solution: "true"
  - id: make
    title: Make
    text: Make $NAME.
    checks: [{id: made, says: s, object: {kind: cm, name: $NAME}}]
    solution: kubectl create cm $NAME
    mistakes: [kubectl create cm other, kubectl create cm $NAME]
  - {id: unsolved, title: U, text: U., checks: [{says: s, object: {kind: cm, name: u}}], mistakes: ["true"]}
  - {id: after, title: A, text: A., checks: [{says: s, object: {kind: cm, name: v}}], solution: kubectl create cm v}
`,
	"refusing": `
steps:
  - id: make
    title: Make
    text: Make.
    timeout: 2
    checks: [{id: made, says: s, object: {kind: cm, name: a}, match: {data: {size: large}}}]
    solution: kubectl create cm a --from-literal size=small
`,
	"unstartable": "setup: echo the cause; false\nsteps: []",
	"real":        "needs: [containers]\nsteps: []",
}

func simulated(t *testing.T) (drivers.Set, *supply.Supply) {
	log := slog.New(slog.DiscardHandler)
	set, err := drivers.Open(t.Context(), drivers.Config{Names: []string{drivers.Embedded}, Programs: testenv.Programs(t), Embedded: embedded.Config{SimulatedOnly: true}}, t.TempDir(), log)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { set.Close() })
	sandboxes := supply.New(supply.Config{Drivers: set, Max: 3, Starts: 3, Images: func() []string { return nil }, Log: log})
	t.Cleanup(sandboxes.Close)
	return set, sandboxes
}

func TestEachFaultOfALabIsNamed(t *testing.T) {
	t.Parallel()
	set, sandboxes := simulated(t)
	var subjects []labtest.Lab
	for id, text := range labs {
		src := lab.Source{"lab.yaml": {Data: []byte("format: 1\ntitle: T\n" + text)}}
		l, problems := lab.Parse(id, src)
		if err := problems.Err(); err != nil {
			t.Fatal(err)
		}
		subjects = append(subjects, labtest.Lab{Lab: l, Source: src})
	}
	reported := 0
	results, err := labtest.Run(t.Context(), sandboxes, subjects, labtest.Options{Parallel: 3, Progress: func(labtest.Result, int, int) { reported++ }})
	if err != nil {
		t.Fatal(err)
	}

	want := map[string][2]string{
		"faulty/free: solution":      {"failed", "passes untouched"},
		"faulty/make: solution":      {"passed", "created"},
		"faulty/make: mistake 1":     {"passed", "There is no ConfigMap"},
		"faulty/make: mistake 2":     {"failed", "passes after this mistake"},
		"faulty/unsolved: solution":  {"failed", "no `solution`"},
		"faulty/unsolved: mistake 1": {"skipped", "has to pass first"},
		"faulty/after: solution":     {"skipped", "earlier step"},
		"refusing/make: solution":    {"failed", "`small`"},
		"unstartable/start":          {"failed", "the cause"},
		"real/start":                 {"skipped", "--driver kind"},
	}
	if len(results) != len(want) || reported != len(want) {
		t.Errorf("%d results and %d reports, want %d", len(results), reported, len(want))
	}
	for _, r := range results {
		name := r.Lab + "/" + r.Name()
		if w := want[name]; string(r.Status) != w[0] || !strings.Contains(r.Detail(), w[1]) {
			t.Errorf("%s %s, want %v:\n%s", name, r.Status, w, r.Detail())
		}
	}
	if left, _ := set[0].List(t.Context()); len(left) > 0 {
		t.Errorf("sandboxes were left: %v", left)
	}

	var text bytes.Buffer
	var fromJSON struct{ Seed, Passed, Failed, Skipped int }
	if err := labtest.WriteJSON(&text, 7, results); err != nil || json.Unmarshal(text.Bytes(), &fromJSON) != nil ||
		fromJSON != (struct{ Seed, Passed, Failed, Skipped int }{7, 2, 5, 3}) {
		t.Errorf("JSON: %v\n%s", err, &text)
	}
	text.Reset()
	var fromXML struct {
		Failures []string `xml:"testsuite>testcase>failure"`
	}
	if err := labtest.WriteJUnit(&text, results); err != nil || xml.Unmarshal(text.Bytes(), &fromXML) != nil || len(fromXML.Failures) != 5 {
		t.Errorf("JUnit: %v\n%s", err, &text)
	}
}
