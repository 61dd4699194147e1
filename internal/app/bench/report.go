package bench

import (
	"fmt"
	"strings"
	"text/tabwriter"
)

// Report is what a run measured.
type Report struct {
	Machine       string   `json:"machine"`
	Load          string   `json:"load"`
	Figures       []Figure `json:"figures"`
	Targets       []Target `json:"targets"`
	Errors        []string `json:"errors"`
	WrongVerdicts []string `json:"wrongVerdicts"`
}

// Figure sums up one measure's samples. Percentiles are by nearest rank.
type Figure struct {
	Of      string  `json:"of"`
	ID      string  `json:"id"`
	Says    string  `json:"says"`
	Unit    string  `json:"unit"`
	Samples int     `json:"samples"`
	Median  float64 `json:"median"`
	P95     float64 `json:"p95"`
	Max     float64 `json:"max"`
}

func (b *bench) report(machine string) *Report {
	r := &Report{
		Machine: machine, Load: fmt.Sprintf("%d learners, then %d on real nodes, a command every %s each, for %s", b.Learners, b.RealLearners, b.Every, b.Duration),
		Figures: []Figure{}, Targets: b.targets(), Errors: append([]string{}, b.errors...), WrongVerdicts: append([]string{}, b.wrong...),
	}
	for _, of := range b.subjects {
		for _, m := range measures {
			if f := b.figure(of, m); f.Samples > 0 {
				r.Figures = append(r.Figures, f)
			}
		}
	}
	return r
}

// String is the report for a terminal.
func (r *Report) String() string {
	var out strings.Builder
	table := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	line := func(format string, args ...any) { _, _ = fmt.Fprintf(table, format+"\n", args...) } // A Builder never fails.
	line("Machine: %s\nClass: %s", r.Machine, r.Load)
	for i, f := range r.Figures {
		if i == 0 || f.Of != r.Figures[i-1].Of {
			line("\t\t\t\t\t\n%s\tsamples\tmedian\tp95\tmax\t", f.Of)
		}
		line("  %s\t%d\t%.1f\t%.1f\t%.1f\t%s", f.Says, f.Samples, f.Median, f.P95, f.Max, f.Unit)
	}
	for i, t := range r.Targets {
		if i == 0 {
			line("\ntarget\tmeasured\tat most\t")
		}
		line("  %s\t%.4g\t%.4g\t%s", t.Says, t.Value, t.Limit, map[bool]string{true: "met", false: "MISSED"}[t.Met])
	}
	for _, faults := range []struct {
		name string
		all  []string
	}{{"Errors", r.Errors}, {"Wrong verdicts", r.WrongVerdicts}} {
		line("\n%s: %d", faults.name, len(faults.all))
		for _, fault := range faults.all[:min(len(faults.all), 10)] {
			line("  %s", fault)
		}
	}
	_ = table.Flush()
	return out.String()
}
