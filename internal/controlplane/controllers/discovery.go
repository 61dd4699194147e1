package controllers

import (
	"context"
	"time"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apiserver/pkg/quota/v1/generic"
	"k8s.io/client-go/discovery"
	"k8s.io/kubernetes/pkg/controller"
	"k8s.io/kubernetes/pkg/controller/garbagecollector"
	"k8s.io/kubernetes/pkg/controller/resourcequota"
	quotainstall "k8s.io/kubernetes/pkg/quota/v1/install"

	"kindlab/internal/controlplane/reconcile"
	"kindlab/internal/hub"
)

// The garbage collector and the quota controller learn of new kinds by reading discovery every 30 seconds. Here
// they read it every second, but the read blocks until a CustomResourceDefinition changes.
const (
	rediscoverEvery = time.Second
	// Discovery trails a definition by a moment, so one change allows several reads.
	readsPerChange = 4
	// A read is allowed this often regardless, in case it trailed by more than that.
	rediscoverAnyway = 2 * time.Minute
	workers          = 4
)

// gatedDiscovery is the discovery of one such controller.
type gatedDiscovery struct {
	discovery.ServerResourcesInterface
	reads chan struct{}
}

func (p *parts) gatedDiscovery() (gatedDiscovery, error) {
	d := gatedDiscovery{p.client.Discovery(), make(chan struct{}, readsPerChange)}
	d.reads <- struct{}{}
	definitions, err := p.ObjectOrMetadataInformerFactory.ForResource(apiextensionsv1.SchemeGroupVersion.WithResource("customresourcedefinitions"))
	if err != nil {
		return d, err
	}
	err = reconcile.OnChange(definitions.Informer(), func(any) {
		for range readsPerChange {
			hub.Signal(d.reads)
		}
	})
	return d, err
}

func (d gatedDiscovery) wait() {
	select {
	case <-d.reads:
	case <-time.After(rediscoverAnyway):
	}
}

func (d gatedDiscovery) ServerPreferredResources() ([]*metav1.APIResourceList, error) {
	d.wait()
	return d.ServerResourcesInterface.ServerPreferredResources()
}

func (d gatedDiscovery) ServerPreferredNamespacedResources() ([]*metav1.APIResourceList, error) {
	d.wait()
	return d.ServerResourcesInterface.ServerPreferredNamespacedResources()
}

func (p *parts) garbageCollector(ctx context.Context) (loop, error) {
	ignored := garbagecollector.DefaultIgnoredResources()
	collector, err := garbagecollector.NewGarbageCollector(ctx, p.client, p.metadata, p.RESTMapper, ignored, p.ObjectOrMetadataInformerFactory, p.InformersStarted)
	if err != nil {
		return nil, err
	}
	kinds, err := p.gatedDiscovery()
	return func(ctx context.Context) {
		go collector.Sync(ctx, kinds, rediscoverEvery)
		collector.Run(ctx, workers, time.Minute)
	}, err
}

func (p *parts) quotas(ctx context.Context) (loop, error) {
	config, err := quotainstall.NewQuotaConfigurationForControllers(generic.ListerFuncForResourceFunc(p.InformerFactory.ForResource), p.InformerFactory)
	if err != nil {
		return nil, err
	}
	quotas, err := resourcequota.NewController(ctx, &resourcequota.ControllerOptions{
		QuotaClient:               p.client.CoreV1(),
		ResourceQuotaInformer:     p.InformerFactory.Core().V1().ResourceQuotas(),
		InformerFactory:           p.ObjectOrMetadataInformerFactory,
		InformersStarted:          p.InformersStarted,
		ResyncPeriod:              controller.StaticResyncPeriodFunc(p.ComponentConfig.ResourceQuotaController.ResourceQuotaSyncPeriod.Duration),
		ReplenishmentResyncPeriod: p.ResyncPeriod,
		DiscoveryFunc:             p.client.Discovery().ServerPreferredNamespacedResources,
		Registry:                  generic.NewRegistry(config.Evaluators()),
		IgnoredResourcesFunc:      config.IgnoredResources,
		UpdateFilter:              quotainstall.DefaultUpdateFilter(),
	})
	if err != nil {
		return nil, err
	}
	kinds, err := p.gatedDiscovery()
	return func(ctx context.Context) {
		go quotas.Sync(ctx, kinds.ServerPreferredNamespacedResources, rediscoverEvery)
		quotas.Run(ctx, workers)
	}, err
}
