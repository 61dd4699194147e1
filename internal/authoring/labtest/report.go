package labtest

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"kindlab/internal/authoring/mutate"
	"kindlab/internal/locale"
)

// Detail explains a result in English, over several lines: the reason, the params, the verdicts or the
// mutants' findings, and the output.
func (r Result) Detail() string { return r.detail(mutate.Gap, mutate.Refusal, mutate.Advice) }

// FullDetail is Detail with the findings that need no attention.
func (r Result) FullDetail() string {
	return r.detail(mutate.Gap, mutate.Refusal, mutate.Advice, mutate.Extra, mutate.Accepted)
}

func (r Result) detail(findings ...mutate.Class) string {
	var b strings.Builder
	if r.Reason != nil {
		b.WriteString(r.Reason.In(locale.English) + "\n")
	}
	for _, name := range slices.Sorted(maps.Keys(r.Params)) {
		fmt.Fprintf(&b, "param %s=%s\n", name, r.Params[name])
	}
	for _, c := range r.Checks {
		fmt.Fprintf(&b, "check %s: %s (%s)\n", c.ID, c.State, c.Says)
		if len(c.Expected)+len(c.Observed) > 0 {
			fmt.Fprintf(&b, "  expected: %s\n  observed: %s\n", c.Expected.In(locale.English), c.Observed.In(locale.English))
		}
	}
	if r.Mutants != nil {
		b.WriteString(describeFindings(r.Mutants.Of(findings...)) + Tally(r.Mutants).In(locale.English) + "\n")
	}
	if output := strings.TrimSpace(r.Output); output != "" {
		b.WriteString("output:\n  " + strings.ReplaceAll(output, "\n", "\n  ") + "\n")
	}
	return b.String()
}

func (r Result) reason() string {
	if r.Reason == nil {
		return ""
	}
	return r.Reason.In(locale.English)
}

// WriteJSON writes results for a program to read.
func WriteJSON(w io.Writer, seed uint64, results []Result) error {
	type verdict struct {
		ID       string `json:"id"`
		State    string `json:"state"`
		Expected string `json:"expected"`
		Observed string `json:"observed"`
	}
	type entry struct {
		Lab     string            `json:"lab"`
		Step    string            `json:"step,omitempty"`
		Case    Case              `json:"case"`
		Number  int               `json:"number,omitempty"`
		Status  Status            `json:"status"`
		Reason  string            `json:"reason,omitempty"`
		Params  map[string]string `json:"params,omitempty"`
		Checks  []verdict         `json:"checks,omitempty"`
		Mutants *jsonMutants      `json:"mutants,omitempty"`
		Output  string            `json:"output,omitempty"`
		Seconds float64           `json:"seconds"`
	}
	report := struct {
		Seed    uint64  `json:"seed"`
		Passed  int     `json:"passed"`
		Failed  int     `json:"failed"`
		Skipped int     `json:"skipped"`
		Results []entry `json:"results"`
	}{seed, Count(results, Passed), Count(results, Failed), Count(results, Skipped), []entry{}}
	for _, r := range results {
		e := entry{r.Lab, r.Step, r.Case, r.Number, r.Status, r.reason(), r.Params, nil, mutantsAsJSON(r.Mutants), r.Output, r.Duration.Seconds()}
		for _, c := range r.Checks {
			e.Checks = append(e.Checks, verdict{c.ID, string(c.State), c.Expected.In(locale.English), c.Observed.In(locale.English)})
		}
		report.Results = append(report.Results, e)
	}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(report)
}

// WriteJUnit writes results as JUnit XML, a suite for each lab.
func WriteJUnit(w io.Writer, results []Result) error {
	type note struct {
		Message string `xml:"message,attr"`
		Text    string `xml:",chardata"`
	}
	type testCase struct {
		Class   string  `xml:"classname,attr"`
		Name    string  `xml:"name,attr"`
		Seconds float64 `xml:"time,attr"`
		Failure *note   `xml:"failure"`
		Skipped *note   `xml:"skipped"`
	}
	type suite struct {
		Name     string     `xml:"name,attr"`
		Tests    int        `xml:"tests,attr"`
		Failures int        `xml:"failures,attr"`
		Skipped  int        `xml:"skipped,attr"`
		Cases    []testCase `xml:"testcase"`
	}
	var report struct {
		XMLName xml.Name `xml:"testsuites"`
		Suites  []*suite `xml:"testsuite"`
	}
	var s *suite
	for _, r := range results {
		if s == nil || s.Name != r.Lab {
			s = &suite{Name: r.Lab}
			report.Suites = append(report.Suites, s)
		}
		c := testCase{Class: r.Lab, Name: r.Name(), Seconds: float64(r.Duration.Milliseconds()) / 1000}
		switch s.Tests++; r.Status {
		case Failed:
			c.Failure, s.Failures = &note{r.reason(), r.Detail()}, s.Failures+1
		case Skipped:
			c.Skipped, s.Skipped = &note{Message: r.reason()}, s.Skipped+1
		}
		s.Cases = append(s.Cases, c)
	}
	data, err := xml.MarshalIndent(report, "", "  ")
	if err == nil {
		_, err = fmt.Fprintf(w, "%s%s\n", xml.Header, data)
	}
	return err
}
