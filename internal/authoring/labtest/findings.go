package labtest

import (
	"fmt"
	"strings"

	"kindlab/internal/authoring/mutate"
	"kindlab/internal/locale"
)

// Explain says what a mutant did and why it is reported.
func Explain(f mutate.Finding) locale.Text {
	switch f.Class {
	case mutate.Gap:
		return locale.Text{f.What, locale.M("labtest.mutant.gap", "Quote", f.Quote)}
	case mutate.Refusal:
		return locale.Text{f.What, locale.M("labtest.mutant.refused", "Check", f.Failure.Check.ID)}
	case mutate.Accepted:
		return locale.Text{f.What, locale.M("labtest.mutant.accepted", "Reason", f.Reason)}
	}
	return locale.Text{f.What}
}

// Tally counts a step's mutants.
func Tally(r *mutate.Report) locale.Text {
	text := locale.Text{locale.M("labtest.mutants.tally", "Caught", r.Caught, "Right", r.Right)}
	if r.Untried > 0 {
		text = append(text, locale.M("labtest.mutants.untried", "Untried", r.Untried))
	}
	return text
}

// Advice is in English what a passed case has to tell without being asked, or "".
func (r Result) Advice() string {
	if r.Mutants == nil {
		return ""
	}
	if r.Mutants.Untried > 0 {
		return Tally(r.Mutants).In(locale.English) + "\n" + describeFindings(r.Mutants.Of(mutate.Advice))
	}
	return describeFindings(r.Mutants.Of(mutate.Advice))
}

// describeFindings gives a line to each finding, and more to one that fails the test.
func describeFindings(findings []mutate.Finding) string {
	var b strings.Builder
	for _, f := range findings {
		if !f.Fails() {
			fmt.Fprintf(&b, "%s %s: %s\n", f.Class, f.Mutant, Explain(f).In(locale.English))
			continue
		}
		fmt.Fprintf(&b, "%s %s\n  %s\n", strings.ToUpper(string(f.Class)), f.Mutant, Explain(f).In(locale.English))
		if f.Failure != nil {
			fmt.Fprintf(&b, "  expected: %s\n  observed: %s\n", f.Failure.Expected.In(locale.English), f.Failure.Observed.In(locale.English))
		} else if f.Check != "" {
			fmt.Fprintf(&b, "  this check would catch it: %s\n", f.Check)
		}
	}
	return b.String()
}

type jsonMutants struct {
	Caught   int           `json:"caught"`
	Right    int           `json:"right"`
	Untried  int           `json:"untried"`
	Findings []jsonFinding `json:"findings"`
}

type jsonFinding struct {
	Class  mutate.Class `json:"class"`
	Mutant string       `json:"mutant"`
	Path   string       `json:"path,omitempty"`
	Text   string       `json:"text"`
	Check  string       `json:"check,omitempty"`
}

func mutantsAsJSON(r *mutate.Report) *jsonMutants {
	if r == nil {
		return nil
	}
	out := &jsonMutants{r.Caught, r.Right, r.Untried, []jsonFinding{}}
	for _, f := range r.Findings {
		out.Findings = append(out.Findings, jsonFinding{f.Class, f.Mutant, f.Path, Explain(f).In(locale.English), f.Check})
	}
	return out
}
