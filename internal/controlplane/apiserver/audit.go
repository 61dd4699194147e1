package apiserver

import (
	"k8s.io/apimachinery/pkg/runtime"
	auditinternal "k8s.io/apiserver/pkg/apis/audit"
	auditv1 "k8s.io/apiserver/pkg/apis/audit/v1"
	upstreamaudit "k8s.io/apiserver/pkg/audit"
	"k8s.io/apiserver/pkg/audit/policy"
	"k8s.io/apiserver/pkg/server"
	"k8s.io/klog/v2"

	"kindlab/internal/controlplane/journal"
	"kindlab/internal/sandbox/audit"
)

// recordRequests audits by the same policy and parser as every driver. The handler waits for the write, so a
// request is in the journal by the time its client has the answer.
func recordRequests(c *server.Config, requests *journal.Journal) error {
	rules, err := policy.LoadPolicyFromBytes(audit.Policy())
	if err != nil {
		return err
	}
	c.AuditPolicyRuleEvaluator = policy.NewPolicyRuleEvaluator(rules)
	c.AuditBackend = recorder{requests, upstreamaudit.Codecs.LegacyCodec(auditv1.SchemeGroupVersion)}
	return nil
}

type recorder struct {
	requests *journal.Journal
	encoder  runtime.Encoder
}

func (r recorder) ProcessEvents(events ...*auditinternal.Event) bool {
	for _, event := range events {
		if err := r.record(event); err != nil {
			klog.ErrorS(err, "Lost an audit event")
		}
	}
	return true
}

func (r recorder) record(event *auditinternal.Event) error {
	line, err := runtime.Encode(r.encoder, event)
	if err != nil {
		r.requests.Lose()
		return err
	}
	request, learners, err := audit.Parse(line)
	if err != nil {
		r.requests.Lose()
	}
	if !learners {
		return err
	}
	return r.requests.Append(request)
}

func (recorder) Run(<-chan struct{}) error { return nil }
func (recorder) Shutdown()                 {}
func (recorder) String() string            { return "journal" }
