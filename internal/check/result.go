package check

import (
	"context"

	"kindlab/internal/check/live"
	"kindlab/internal/lab"
	"kindlab/internal/locale"
	"kindlab/internal/sandbox/audit"
)

// State is how a check stands.
type State string

// The states. Error means that the check could not be made, and is never the learner's mistake.
const (
	Pass    State = "pass"
	Fail    State = "fail"
	Error   State = "error"
	Pending State = "pending"
)

// Result is one judgement of one check. It round-trips through JSON, is the same while nothing relevant
// changes, and is safe to show to the learner. In its text, backticks mark code.
type Result struct {
	State    State       `json:"state"`
	Expected locale.Text `json:"expected,omitempty"`
	Observed locale.Text `json:"observed,omitempty"`
	// Target is the object to look at, where the check has one.
	Target *Ref `json:"target,omitempty"`
}

// Ref names an object. Kind is as the API spells it: Deployment, never deploy.
type Ref struct {
	Kind      string `json:"kind"`
	Namespace string `json:"namespace,omitempty"`
	Name      string `json:"name"`
}

// Evidence is what a check needs that the cluster cannot tell.
type Evidence struct {
	// Requests are the learner's, oldest first, within the step's window.
	Requests []audit.Request
	// RequestsLost says that the audit log has a gap within that window.
	RequestsLost bool
	// Answer is the latest answer to an ask, or nil.
	Answer *string
	// Opening is the Snapshot taken when the step opened.
	Opening Snapshot
	// Seen says that WatchSeen has reported this check.
	Seen bool
	// Reads, if set, is shared by the checks of one round, so that an object which several name is read once.
	Reads *live.Reads
}

// Machine runs script checks and reads files, outside the learner's shell.
type Machine interface {
	Script(ctx context.Context, script string) (code int, output string, err error)
	ReadFile(ctx context.Context, path string) ([]byte, error)
}

// Polled reports whether no watch can tell when the check's result changes.
func Polled(c lab.Check) bool { return c.Script != "" || c.File != nil }
