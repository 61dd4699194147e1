package classroom

import (
	"slices"
	"time"

	"kindlab/internal/attempt"
	"kindlab/internal/check/verdict"
	"kindlab/internal/lab"
	"kindlab/internal/sandbox/audit"
)

// Entry is one thing that happened in an attempt. Which other fields are set follows from Kind.
type Entry struct {
	At   time.Time `json:"at"`
	Kind EntryKind `json:"kind"`
	// Step is the step's title.
	Step    string   `json:"step,omitempty"`
	Verdict *Finding `json:"verdict,omitempty"`
	// Initial marks a check's first verdict where it is a fail: how things stood before the learner did anything.
	Initial bool              `json:"initial,omitempty"`
	Request *audit.Request    `json:"request,omitempty"`
	Event   attempt.EventKind `json:"event,omitempty"`
	// Says is the question that an answer is to.
	Says string `json:"says,omitempty"`
	// Detail is an answer, a hint's number, or the output of what failed.
	Detail string `json:"detail,omitempty"`
}

// EntryKind says what an Entry is.
type EntryKind string

// The kinds of entry.
const (
	EntryOpened  EntryKind = "opened"
	EntryPassed  EntryKind = "passed"
	EntryVerdict EntryKind = "verdict"
	EntryAnswer  EntryKind = "answer"
	EntryRequest EntryKind = "request"
	EntryEvent   EntryKind = "event"
)

// History is what is stored of one attempt.
type History struct {
	Attempt  *attempt.Attempt
	Verdicts []attempt.Verdict
	Answers  []attempt.Answer
	Events   []attempt.Event
	Requests []audit.Request
}

// Timeline merges a history, oldest first. l is the attempt's revision, in lang and with its params filled in.
func (h History) Timeline(l *lab.Lab, lang string) []Entry {
	titles, checks := map[string]string{}, map[attempt.Key]lab.Check{}
	for _, step := range l.Steps {
		titles[step.ID] = step.Title
		for _, c := range step.Checks {
			checks[attempt.Key{Step: step.ID, Check: c.ID}] = c
		}
	}
	// Within one millisecond, causes come before effects.
	entries := []Entry{}
	for _, r := range h.Requests {
		entries = append(entries, Entry{At: r.Time, Kind: EntryRequest, Request: &r})
	}
	for _, a := range h.Answers {
		entries = append(entries, Entry{At: a.At, Kind: EntryAnswer, Step: titles[a.Step], Says: checks[a.Key].Says, Detail: a.Value})
	}
	for _, e := range h.Events {
		entries = append(entries, Entry{At: e.At, Kind: EntryEvent, Step: titles[e.Step], Event: e.Kind, Detail: e.Detail})
	}
	for _, step := range h.Attempt.Steps {
		if !step.OpenedAt.IsZero() {
			entries = append(entries, Entry{At: step.OpenedAt, Kind: EntryOpened, Step: titles[step.ID]})
		}
		judged := map[attempt.Key]bool{}
		for _, v := range h.Verdicts {
			if v.Step == step.ID && v.State != verdict.Pending {
				entries = append(entries, Entry{
					At: v.At, Kind: EntryVerdict, Step: titles[v.Step], Verdict: new(finding(checks[v.Key], v.Result, nil, lang)),
					Initial: !judged[v.Key] && v.State == verdict.Fail && checks[v.Key].Ask == nil,
				})
			}
			judged[v.Key] = true
		}
		if step.State == attempt.Passed {
			entries = append(entries, Entry{At: step.ClosedAt, Kind: EntryPassed, Step: titles[step.ID]})
		}
	}
	slices.SortStableFunc(entries, func(a, b Entry) int { return a.At.Compare(b.At) })
	return entries
}

// StepReport is a step with the latest verdict of each check, those that an exam hides from the learner included.
type StepReport struct {
	ID     string            `json:"id"`
	Title  string            `json:"title"`
	State  attempt.StepState `json:"state"`
	Points float64           `json:"points"`
	Earned float64           `json:"earned"`
	Hints  int               `json:"hints"`
	Checks []Finding         `json:"checks"`
}

// Steps gives where each step stands. l is as for Timeline.
func (h History) Steps(l *lab.Lab, lang string) []StepReport {
	latest := map[attempt.Key]verdict.Result{}
	for _, v := range h.Verdicts {
		latest[v.Key] = v.Result
	}
	reports := make([]StepReport, len(h.Attempt.Steps))
	for i, step := range h.Attempt.Steps {
		reports[i] = StepReport{step.ID, l.Steps[i].Title, step.State, l.Steps[i].Points, step.Earned, step.Hints, []Finding{}}
		for _, c := range l.Steps[i].Checks {
			result, judged := latest[attempt.Key{Step: step.ID, Check: c.ID}]
			if !judged {
				result.State = verdict.Pending
			}
			reports[i].Checks = append(reports[i].Checks, finding(c, result, nil, lang))
		}
	}
	return reports
}
