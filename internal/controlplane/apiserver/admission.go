package apiserver

import (
	"context"
	"fmt"

	authorizationv1 "k8s.io/api/authorization/v1"
	"k8s.io/apiserver/pkg/admission"
	upstreamaudit "k8s.io/apiserver/pkg/audit"
	"k8s.io/kubernetes/pkg/apis/certificates"

	"kindlab/internal/sandbox/audit"
)

// admissionChain wraps upstream's whole admission chain.
type admissionChain struct{ chain admission.Interface }

func (admissionChain) Handles(admission.Operation) bool { return true }

func (c admissionChain) Admit(ctx context.Context, a admission.Attributes, o admission.ObjectInterfaces) error {
	// Nothing else in the audit log says whether a refused apply would have created its object.
	upstreamaudit.AddAuditAnnotation(ctx, audit.OperationAnnotation, string(a.GetOperation()))
	if mutator, ok := c.chain.(admission.MutationInterface); ok && c.applies(ctx, a) {
		return mutator.Admit(ctx, a, o)
	}
	return nil
}

func (c admissionChain) Validate(ctx context.Context, a admission.Attributes, o admission.ObjectInterfaces) error {
	if err := refuseReservedCertificate(a); err != nil {
		return admission.NewForbidden(a, err)
	}
	if validator, ok := c.chain.(admission.ValidationInterface); ok && c.applies(ctx, a) {
		return validator.Validate(ctx, a, o)
	}
	return nil
}

// applies leaves out access reviews, so that a learner's catch-all webhook cannot stop the grader from asking.
func (c admissionChain) applies(ctx context.Context, a admission.Attributes) bool {
	component, _ := componentOf(ctx)
	return !component.unchecked && a.GetResource().Group != authorizationv1.GroupName && c.chain.Handles(a.GetOperation())
}

// refuseReservedCertificate keeps the learner from becoming someone whose requests are not recorded. Upstream
// already refuses the group system:masters.
func refuseReservedCertificate(a admission.Attributes) error {
	request, ok := a.GetObject().(*certificates.CertificateSigningRequest)
	if !ok || a.GetOperation() != admission.Create {
		return nil
	}
	parsed, err := certificates.ParseCSR(request.Spec.Request)
	if err != nil {
		return fmt.Errorf("read the certificate request: %w", err)
	}
	if subject := parsed.Subject; !audit.IsLearner(subject.CommonName, subject.Organization) {
		return fmt.Errorf("the subject %q is reserved for the cluster's own use", subject)
	}
	return nil
}
