package audit_test

import (
	"encoding/json"
	"maps"
	"strings"
	"testing"

	"kindlab/internal/sandbox/audit"
)

type fields = map[string]any

func line(t *testing.T, changes fields) []byte {
	t.Helper()
	event := fields{
		"kind": "Event", "stage": "ResponseComplete", "verb": "get", "requestURI": "/", "user": fields{"username": "learner"},
		"objectRef": fields{"resource": "pods"}, "responseStatus": fields{"code": 200},
	}
	maps.Copy(event, changes)
	encoded, err := json.Marshal(event)
	if err != nil {
		t.Fatal(err)
	}
	return encoded
}

// What a real API server logs is tested in controlplane/clustertest. These are the lines that it cannot be made
// to write there: kind's, and damaged ones.
func TestParseKeepsOneLineOfEachOfTheLearnersRequests(t *testing.T) {
	exec := fields{"resource": "pods", "subresource": "exec"}
	for name, c := range map[string]struct {
		event fields
		kept  bool
	}{
		"a get":                   {nil, true},
		"its arrival":             {fields{"stage": "RequestReceived"}, false},
		"the start of an exec":    {fields{"objectRef": exec, "stage": "ResponseStarted"}, true},
		"the end of an exec":      {fields{"objectRef": exec}, false},
		"the end of a watch":      {fields{"verb": "watch"}, false},
		"discovery":               {fields{"objectRef": nil}, false},
		"a node":                  {fields{"user": fields{"username": "system:node:a", "groups": []string{"system:nodes"}}}, false},
		"a controller":            {fields{"user": fields{"username": "system:serviceaccount:kube-system:job-controller"}}, false},
		"their kube-system token": {fields{"user": fields{"username": "system:serviceaccount:kube-system:admin"}}, true},
		"setup as the learner":    {fields{"user": fields{"username": audit.UserSetup}, "impersonatedUser": fields{"username": "learner"}}, false},
	} {
		if _, kept, err := audit.Parse(line(t, c.event)); kept != c.kept || err != nil {
			t.Errorf("%s: kept = %v, %v", name, kept, err)
		}
	}
}

func TestParseTellsAnApplyWithoutTheAnnotation(t *testing.T) {
	for _, c := range []struct {
		query   string
		code    int
		creates bool
	}{
		{"force=false", 201, true}, {"force=false", 200, false}, {"force=false", 403, true}, {"force=false", 409, false}, {"", 403, false},
	} {
		r, _, err := audit.Parse(line(t, fields{"verb": "patch", "requestURI": "/x?" + c.query, "responseStatus": fields{"code": c.code}}))
		if r.Creates != c.creates || err != nil {
			t.Errorf("%+v: Creates = %v, %v", c, r.Creates, err)
		}
	}
}

func TestParseBoundsARefusal(t *testing.T) {
	r, _, err := audit.Parse(line(t, fields{"responseStatus": fields{"code": 422, "message": "x" + strings.Repeat("я", 1<<20)}}))
	if err != nil || len(r.Message) != 8<<10-1 {
		t.Errorf("kept %d bytes, %v", len(r.Message), err)
	}
}

func TestParseRefusesDamage(t *testing.T) {
	whole := string(line(t, nil))
	for _, damaged := range []string{"", "{}", whole[:len(whole)/2], whole + whole} {
		if _, _, err := audit.Parse([]byte(damaged)); err == nil {
			t.Errorf("no error for %q", damaged)
		}
	}
}
