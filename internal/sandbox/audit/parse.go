package audit

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"
)

// OperationAnnotation, where a control plane sets it on an event, is what admission took the request for:
// CREATE or UPDATE.
const OperationAnnotation = "kindlab/operation"

// maxMessage bounds a refusal, which can quote a whole object.
const maxMessage = 8 << 10

type user struct {
	Username string
	Groups   []string
}

// event is the part of an audit.k8s.io/v1 Event that we read.
type event struct {
	Kind, Stage, RequestURI, Verb string
	User                          user
	ImpersonatedUser              *user
	ObjectRef                     *struct{ APIGroup, Resource, Subresource, Namespace, Name string }
	ResponseStatus                struct {
		Code    int
		Message string
	}
	RequestObject            json.RawMessage
	RequestReceivedTimestamp time.Time
	Annotations              map[string]string
}

// Parse reads one line of an audit log. Learners is true for exactly one line of each of the learner's requests.
func Parse(line []byte) (r Request, learners bool, err error) {
	var e event
	if err := json.Unmarshal(line, &e); err != nil {
		return Request{}, false, fmt.Errorf("read an audit event: %w", err)
	}
	if e.Kind != "Event" {
		return Request{}, false, fmt.Errorf("read an audit event: its kind is %q", e.Kind)
	}
	if e.ObjectRef == nil || !e.decisive() || !IsLearner(e.User.Username, e.User.Groups) {
		return Request{}, false, nil
	}
	// Like the API server, keep the pairs that are well formed.
	_, rawQuery, _ := strings.Cut(e.RequestURI, "?")
	query, _ := url.ParseQuery(rawQuery)
	r = Request{
		Time: e.RequestReceivedTimestamp, Verb: e.Verb, Code: e.ResponseStatus.Code,
		Group: e.ObjectRef.APIGroup, Resource: e.ObjectRef.Resource, Subresource: e.ObjectRef.Subresource,
		Namespace: e.ObjectRef.Namespace, Name: e.ObjectRef.Name,
		Selector: query.Get("labelSelector"), DryRun: query.Has("dryRun"), Creates: e.creates(query),
	}
	if r.Group == "" && r.Resource == "namespaces" {
		r.Namespace = "" // The API server says that a namespace is in itself, except when it is being created.
	}
	if message := e.ResponseStatus.Message; r.Code >= http.StatusBadRequest {
		r.Message = strings.ToValidUTF8(message[:min(len(message), maxMessage)], "")
	}
	if e.ImpersonatedUser != nil {
		r.As = e.ImpersonatedUser.Username
	} else if e.User.Username != UserLearner {
		r.As = e.User.Username
	}
	if err := e.readDeleteOptions(&r, query); err != nil {
		return Request{}, false, err
	}
	return r, true, nil
}

// decisive picks one stage of each request. A stream is logged when it starts and again when it ends, perhaps
// an hour later: its start counts.
func (e *event) decisive() bool {
	stream := e.Verb == "watch" || e.Verb == "proxy" ||
		slices.Contains([]string{"attach", "exec", "proxy", "log", "portforward"}, e.ObjectRef.Subresource)
	return e.Stage == "ResponseStarted" || !stream && (e.Stage == "ResponseComplete" || e.Stage == "Panic")
}

func (e *event) creates(query url.Values) bool {
	code := e.ResponseStatus.Code
	if e.Verb != "patch" && e.Verb != "update" || e.ObjectRef.Subresource != "" {
		return false
	}
	if code < http.StatusBadRequest {
		return code == http.StatusCreated
	}
	if operation, known := e.Annotations[OperationAnnotation]; known {
		return operation == "CREATE"
	}
	// The log omits the content type, but only an apply may carry `force`, and kubectl and client-go always
	// send it. A conflict proves that the object was there. Other refusals do not say.
	return e.Verb == "patch" && query.Has("force") && code != http.StatusConflict
}
