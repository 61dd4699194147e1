package audit

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"strings"
)

type deleteOptions struct {
	DryRun            []string
	PropagationPolicy string
	OrphanDependents  *bool
}

// readDeleteOptions fills in what a delete or an eviction asked for.
func (e *event) readDeleteOptions(r *Request, query url.Values) error {
	var body struct {
		deleteOptions
		DeleteOptions deleteOptions // An Eviction's.
	}
	deletes := r.Verb == "delete" || r.Verb == "deletecollection"
	if !deletes && r.Subresource != "eviction" {
		return nil
	}
	if e.RequestObject != nil {
		if err := json.Unmarshal(e.RequestObject, &body); err != nil {
			return fmt.Errorf("read the options of an audited delete: %w", err)
		}
	}
	if !deletes {
		r.DryRun = r.DryRun || len(body.DeleteOptions.DryRun) > 0
		return nil
	}
	options := body.deleteOptions
	if e.RequestObject == nil { // The API server reads the query only when there is no body.
		options = optionsInQuery(query)
	}
	r.DryRun = len(options.DryRun) > 0
	unread := e.RequestObject == nil && (r.Code == http.StatusUnauthorized || r.Code == http.StatusForbidden)
	switch {
	case options.PropagationPolicy != "":
		r.Propagation = options.PropagationPolicy
	case options.OrphanDependents != nil && *options.OrphanDependents:
		r.Propagation = "Orphan"
	case options.OrphanDependents == nil && unread:
		// Refused before its body was read, so what it asked for is unknown.
	case options.OrphanDependents == nil && orphansByDefault(r):
		r.Propagation = "Orphan"
	default:
		r.Propagation = "Background"
	}
	return nil
}

func optionsInQuery(query url.Values) deleteOptions {
	options := deleteOptions{DryRun: query["dryRun"], PropagationPolicy: query.Get("propagationPolicy")}
	if query.Has("orphanDependents") {
		value := query.Get("orphanDependents")
		options.OrphanDependents = new(value != "0" && !strings.EqualFold(value, "false"))
	}
	return options
}

// orphansByDefault names the two resources that keep their old default. kubectl always sends a policy.
func orphansByDefault(r *Request) bool {
	return r.Group == "batch" && r.Resource == "jobs" || r.Group == "" && r.Resource == "replicationcontrollers"
}
