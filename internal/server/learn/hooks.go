// Package learn serves the learner: the catalogue, the lab page, and the API of attempts.
package learn

import (
	"context"
	"time"

	"github.com/a-h/templ"

	"kindlab/internal/attempt"
	"kindlab/internal/server"
)

// Hooks are where other features join the learner's pages. Any may be left out.
type Hooks struct {
	// Bar fills a place in the lab page's bar. It is rendered again with each update of the page, and when BarChanged fires.
	Bar        func(*server.Context, *attempt.Attempt) (templ.Component, error)
	BarChanged func(attemptID string) (changed <-chan struct{}, cancel func())
	// MayOpen is asked on every route of an attempt, once the caller is known to own it.
	MayOpen func(context.Context, *attempt.Attempt) error
	// Assigned gives a user's assignments by lab id.
	Assigned func(ctx context.Context, userID int64) (map[string]Assignment, error)
	// Map fills the lab page's map panel, where the attempt allows one.
	Map func(attemptID string) templ.Component
	// Entries are further bundles for the lab page.
	Entries []string
	// Texts are the keys that those bundles read.
	Texts []string
}

// Assignment is what the catalogue says of an assigned lab.
type Assignment struct {
	AssignmentID int64
	Class        string
	Exam         bool
	// Closed says that the lab cannot be started now.
	Closed         bool
	OpensAt, DueAt time.Time
	// RetakeAfter is as in attempt.Rules.
	RetakeAfter time.Time
}
