// Package audit turns an API server's audit log into the requests that a learner made.
package audit

import (
	"slices"
	"time"
)

// The users that kindlab gives credentials to.
const (
	UserLearner = "learner"
	UserSetup   = "kindlab:setup"
	UserReplay  = "kindlab:replay"
	UserGrader  = "kindlab:grader"
)

// GroupLearners is the learner's group, which a driver binds to cluster-admin. The other three users are in
// GroupMasters, whose rights nothing in the cluster can take away.
const (
	GroupLearners = "kindlab:learners"
	GroupMasters  = "system:masters"
)

// Request is one API request of the learner's, however they sent it.
type Request struct {
	Time        time.Time `json:"time"`
	Verb        string    `json:"verb"` // As the API server names it: get, list, create, patch...
	Group       string    `json:"group,omitempty"`
	Resource    string    `json:"resource"`
	Subresource string    `json:"subresource,omitempty"`
	Namespace   string    `json:"namespace,omitempty"`
	Name        string    `json:"name,omitempty"` // Unknown for a create that RBAC refused: its body is never read.
	Selector    string    `json:"selector,omitempty"`
	DryRun      bool      `json:"dryRun,omitempty"`
	Propagation string    `json:"propagation,omitempty"` // Of a delete: Background, Foreground or Orphan, the API's default filled in.
	Creates     bool      `json:"creates,omitempty"`     // A patch or update that created the object, or an apply that was refused creation.
	Code        int       `json:"code"`
	Message     string    `json:"message,omitempty"` // The refusal.
	As          string    `json:"as,omitempty"`      // The user impersonated, or the one whose token was used.
}

// Wrote reports whether the request may have changed what the cluster stores.
func (r Request) Wrote() bool {
	// These are sent as `create`, but only ask something or open a stream.
	asks := r.Group == "authorization.k8s.io" || r.Group == "authentication.k8s.io" ||
		slices.Contains([]string{"attach", "exec", "portforward", "proxy", "token"}, r.Subresource)
	return !asks && !r.DryRun && r.Code < 400 && slices.Contains([]string{"create", "update", "patch", "delete", "deletecollection"}, r.Verb)
}

// Batch is a stretch of the log.
type Batch struct {
	Requests []Request
	// Cursor resumes the log just after this batch. Only the sandbox that gave it can read it.
	Cursor string
	// Gap says that records were lost before these.
	Gap bool
}
