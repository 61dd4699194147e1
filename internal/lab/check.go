package lab

import "slices"

// Check is one expected result. Exactly one subject is set, from Object to Script.
type Check struct {
	// ID is unique in its step, and in the whole lab for an Ask. The loader numbers a check that has none.
	ID   string `json:"id"`
	Says string `json:"says"`

	Object  *Object  `json:"object,omitempty"`
	Objects *Objects `json:"objects,omitempty"`
	Request *Request `json:"request,omitempty"`
	Can     *Can     `json:"can,omitempty"`
	Reach   *Reach   `json:"reach,omitempty"`
	Log     *Log     `json:"log,omitempty"`
	HTTP    *HTTP    `json:"http,omitempty"`
	Ask     *Ask     `json:"ask,omitempty"`
	File    *File    `json:"file,omitempty"`
	Script  string   `json:"script,omitempty"`

	// Match holds map[string]any, []any, nil, and every other scalar as the string that was written.
	Match   map[string]any `json:"match,omitempty"`
	Expr    string         `json:"expr,omitempty"`
	OwnedBy *Owner         `json:"ownedBy,omitempty"`
	Absent  bool           `json:"absent,omitempty"`
	Seen    bool           `json:"seen,omitempty"`
	Count   *Count         `json:"count,omitempty"`
	Names   []string       `json:"names"` // nil leaves the names open; empty expects none.
	Allowed *bool          `json:"allowed,omitempty"`

	// Exact holds paths of Match at which the object may have nothing more, or ExactLists.
	Exact     []string `json:"exact,omitempty"`
	Unchanged bool     `json:"unchanged,omitempty"`
	// Except holds the paths that Unchanged leaves free, besides those of Match.
	Except      []string `json:"except,omitempty"`
	PodSecurity string   `json:"podSecurity,omitempty"`
	RolledOut   bool     `json:"rolledOut,omitempty"`
}

// ExactLists, in Check.Exact, stands for every list that Match names.
const ExactLists = "true"

// ExactPaths is Exact without its true or false.
func (c Check) ExactPaths() []string {
	return slices.DeleteFunc(slices.Clone(c.Exact), func(path string) bool { return path == ExactLists || path == "false" })
}

// Inspects reports whether the check asks more of its objects than that they exist.
func (c Check) Inspects() bool {
	return c.Match != nil || c.Expr != "" || c.OwnedBy != nil || c.Unchanged || c.PodSecurity != "" || c.RolledOut
}

// Number is a whole number as written, which may be a param. Empty means left out.
type Number string

// Object names one object.
type Object struct {
	Kind      string `json:"kind"`
	Name      string `json:"name"`
	Namespace string `json:"namespace,omitempty"`
}

// Objects selects a set of objects.
type Objects struct {
	Kind      string `json:"kind"`
	Namespace string `json:"namespace,omitempty"`
	Selector  string `json:"selector,omitempty"`
	Where     string `json:"where,omitempty"`
}

// Owner names an owner at any depth.
type Owner struct {
	Kind string `json:"kind"`
	Name string `json:"name"`
}

// Count bounds the size of a set. `count: 3` sets both ends.
type Count struct {
	Min Number `json:"min,omitempty"`
	Max Number `json:"max,omitempty"`
}

// Request describes an API request. An empty field matches anything, but for DryRun.
type Request struct {
	Verbs       []string `json:"verb,omitempty"`
	Kind        string   `json:"kind,omitempty"`
	Subresource string   `json:"subresource,omitempty"`
	Namespace   string   `json:"namespace,omitempty"` // "*" is a request across all namespaces.
	Name        string   `json:"name,omitempty"`
	Selector    string   `json:"selector,omitempty"`
	DryRun      bool     `json:"dryRun,omitempty"`
	Propagation string   `json:"propagation,omitempty"`
	Code        Number   `json:"code,omitempty"`
	Message     string   `json:"message,omitempty"`
}

// Can is an access review for one of User, Group and ServiceAccount (NAMESPACE/NAME): of one action, or with Only, of all.
type Can struct {
	User           string `json:"user,omitempty"`
	Group          string `json:"group,omitempty"`
	ServiceAccount string `json:"serviceAccount,omitempty"`
	Verb           string `json:"verb"`
	Resource       string `json:"resource"`
	Name           string `json:"name,omitempty"`
	Namespace      string `json:"namespace,omitempty"`
	// Only is every right that the subject has. Empty, but not nil, it is none.
	Only []Right `json:"only,omitzero"`
}

// Right is Verbs on Resources, or all that a ClusterRole allows. The Namespace "*" is the whole cluster.
type Right struct {
	Verbs       []string `json:"verbs,omitempty"`
	Resources   []string `json:"resources,omitempty"`
	Names       []string `json:"names,omitempty"`
	ClusterRole string   `json:"clusterRole,omitempty"`
	Namespace   string   `json:"namespace,omitempty"`
}

// Reach is connections that NetworkPolicies allow or deny. Without a Port it is about every port.
type Reach struct {
	From     End    `json:"from"`
	To       End    `json:"to"`
	Port     Number `json:"port,omitempty"`
	Protocol string `json:"protocol,omitempty"`
}

// End is one end of a connection: Pods by Name or Selector, an IP, or else an imagined Pod with Labels.
type End struct {
	Namespace string            `json:"namespace,omitempty"`
	Name      string            `json:"name,omitempty"`
	Selector  string            `json:"selector,omitempty"`
	Labels    map[string]string `json:"labels,omitempty"`
	IP        string            `json:"ip,omitempty"`
}

// Log is text in the log of a Pod, given by Name or Selector.
type Log struct {
	Namespace string `json:"namespace,omitempty"`
	Name      string `json:"name,omitempty"`
	Selector  string `json:"selector,omitempty"`
	Container string `json:"container,omitempty"`
	Previous  bool   `json:"previous,omitempty"`
	Contains  string `json:"contains"`
}

// HTTP is a Service's answer to a GET.
type HTTP struct {
	Service   string `json:"service"`
	Namespace string `json:"namespace,omitempty"`
	Port      Number `json:"port,omitempty"`
	Path      string `json:"path,omitempty"`
	Status    Number `json:"status,omitempty"`
	Contains  string `json:"contains,omitempty"`
}

// Ask is a question, judged by one of Choices, Equals and Selects.
type Ask struct {
	Choices []Choice `json:"choices,omitempty"`
	Equals  string   `json:"equals,omitempty"`
	As      string   `json:"as,omitempty"`
	Selects *Selects `json:"selects,omitempty"`
	Tries   int      `json:"tries,omitempty"` // 0 is no limit.
}

// Choice is one option of a question.
type Choice struct {
	ID      string `json:"id"`
	Text    string `json:"text"`
	Correct bool   `json:"correct,omitempty"`
	Why     string `json:"why,omitempty"`
}

// Selects is the set that an answered label selector must pick.
type Selects struct {
	Kind      string   `json:"kind"`
	Namespace string   `json:"namespace,omitempty"`
	Names     []string `json:"names"`
}

// File describes a file in the learner's sandbox. A relative path starts at their home.
type File struct {
	Path     string  `json:"path"`
	Contains *string `json:"contains,omitempty"`
	Equals   *string `json:"equals,omitempty"`
}
