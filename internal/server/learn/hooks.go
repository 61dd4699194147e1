// Package learn serves the learner: the catalogue, the lab page, and the API of attempts.
package learn

import (
	"github.com/a-h/templ"

	"kindlab/internal/attempt"
	"kindlab/internal/server"
)

// Hooks are where other features join the learner's pages. Any may be left out.
type Hooks struct {
	// Bar fills a place in the lab page's bar. It is rendered again with each update of the page, and when BarChanged fires.
	Bar        func(*server.Context, *attempt.Attempt) (templ.Component, error)
	BarChanged func(attemptID string) (changed <-chan struct{}, cancel func())
	// Map fills the lab page's map panel, where the attempt allows one.
	Map func(attemptID string) templ.Component
	// Entries are further bundles for the lab page.
	Entries []string
	// Texts are the keys that those bundles read.
	Texts []string
}
