package controllers

import (
	"context"
	"sync"

	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"
	"k8s.io/kubernetes/cmd/kube-controller-manager/names"

	"kindlab/internal/controlplane/reconcile"
)

// onFirstObject builds and runs a controller only once there is something for it to do, which in most labs is never.
func onFirstObject(informer cache.SharedIndexInformer, build builder) (loop, error) {
	wanted := make(chan struct{})
	want := sync.OnceFunc(func() { close(wanted) })
	err := reconcile.OnChange(informer, func(any) { want() })
	return func(ctx context.Context) {
		<-wanted
		run, err := build(ctx)
		if err != nil {
			klog.ErrorS(err, "Cannot start a controller")
			return
		}
		run(ctx)
	}, err
}

// policyChecker type-checks admission policies. It holds every schema of the API, a tenth of the whole heap.
func (p *parts) policyChecker(context.Context) (loop, error) {
	policies := p.InformerFactory.Admissionregistration().V1().ValidatingAdmissionPolicies()
	return onFirstObject(policies.Informer(), p.stock(names.ValidatingAdmissionPolicyStatusController))
}
