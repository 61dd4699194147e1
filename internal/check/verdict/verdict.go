// Package verdict holds the result of judging a check. It imports no Kubernetes client, so the domain can use it.
package verdict

import "kindlab/internal/locale"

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
