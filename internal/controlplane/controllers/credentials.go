package controllers

import (
	"context"
	"os"

	"k8s.io/client-go/util/keyutil"
	"k8s.io/klog/v2"
	"k8s.io/kubernetes/pkg/controller/certificates/signer"
	serviceaccountcontroller "k8s.io/kubernetes/pkg/controller/serviceaccount"
	"k8s.io/kubernetes/pkg/serviceaccount"
)

// tokens fills in Secrets of the type kubernetes.io/service-account-token.
func (p *parts) tokens(ctx context.Context) (loop, error) {
	key, err := keyutil.PrivateKeyFromFile(p.files.ServiceAccountKey)
	if err != nil {
		return nil, err
	}
	generator, err := serviceaccount.JWTTokenGenerator(serviceaccount.LegacyIssuer, key)
	if err != nil {
		return nil, err
	}
	ca, err := os.ReadFile(p.files.CACert)
	if err != nil {
		return nil, err
	}
	core := p.InformerFactory.Core().V1()
	tokens, err := serviceaccountcontroller.NewTokensController(klog.FromContext(ctx), core.ServiceAccounts(), core.Secrets(), p.client,
		serviceaccountcontroller.TokensControllerOptions{TokenGenerator: generator, RootCA: ca})
	return func(ctx context.Context) { tokens.Run(ctx, 1) }, err
}

// signer signs approved requests for client certificates, and no other sort. It starts with the first request,
// because it takes an inotify instance and a host has only 128 for all of its sandboxes.
func (p *parts) signer(ctx context.Context) (loop, error) {
	requests := p.InformerFactory.Certificates().V1().CertificateSigningRequests()
	return p.onFirstObject(func(ctx context.Context) (loop, error) {
		lifetime := p.ComponentConfig.CSRSigningController.ClusterSigningDuration.Duration
		controller, err := signer.NewKubeAPIServerClientCSRSigningController(ctx, p.client, requests, p.files.CACert, p.files.CAKey, lifetime)
		return func(ctx context.Context) { controller.Run(ctx, 1) }, err
	}, requests)(ctx)
}
