package labtest

import (
	"fmt"
	"slices"
	"time"

	"kindlab/internal/authoring/mutate"
	"kindlab/internal/check/verdict"
	"kindlab/internal/locale"
)

// Case is what a result is of.
type Case string

// The cases. Solution includes the step being unpassed when it opens. Start is all that a lab without checks can show.
const (
	Solution    Case = "solution"
	Alternative Case = "alternative"
	Mistake     Case = "mistake"
	Mutants     Case = "mutants"
	Start       Case = "start"
)

// Status is how a case went.
type Status string

// The statuses.
const (
	Passed  Status = "passed"
	Failed  Status = "failed"
	Skipped Status = "skipped"
)

// Result is the outcome of one case of one step.
type Result struct {
	Lab  string
	Step string
	Case Case
	// Number counts a step's alternatives, or its mistakes, from 1.
	Number int
	Status Status
	// Reason says why the case failed or was skipped.
	Reason *locale.Msg
	// Checks are the verdicts behind a failure, or what a learner who made this mistake is told.
	Checks []Check
	// Output is what the script, or a failed setup, printed.
	Output string
	// Mutants is set for that case, once they have run.
	Mutants  *mutate.Report
	Params   map[string]string
	Duration time.Duration
}

// Check is one check's verdict.
type Check struct {
	ID   string
	Says string
	verdict.Result
}

// Name is the case in English, without the lab: "budget: mistake 2".
func (r Result) Name() string {
	switch {
	case r.Step == "":
		return string(r.Case)
	case r.Number == 0:
		return fmt.Sprintf("%s: %s", r.Step, r.Case)
	}
	return fmt.Sprintf("%s: %s %d", r.Step, r.Case, r.Number)
}

// Count is how many results have a status.
func Count(results []Result, status Status) int {
	return len(slices.DeleteFunc(slices.Clone(results), func(r Result) bool { return r.Status != status }))
}

// fault is a lab's fault, as against a failure of the test itself.
type fault struct {
	reason locale.Msg
	checks []Check
	output string
}

func (f *fault) Error() string { return f.reason.In(locale.English) }

// LintFailure is the result for a lab that cannot be played.
func LintFailure(lab string, problems error) Result {
	return Result{Lab: lab, Case: Start, Status: Failed, Reason: new(locale.M("labtest.fail.lint")), Output: problems.Error()}
}
