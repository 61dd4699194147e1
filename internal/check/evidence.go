package check

import (
	"context"

	"kindlab/internal/check/live"
	"kindlab/internal/lab"
	"kindlab/internal/sandbox/audit"
)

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
func Polled(c lab.Check) bool {
	return c.Script != "" || c.File != nil || c.Log != nil || c.HTTP != nil
}
