package etcd

import (
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apiserver/pkg/registry/generic"
	"k8s.io/apiserver/pkg/storage"
	"k8s.io/apiserver/pkg/storage/etcd3"
	"k8s.io/apiserver/pkg/storage/storagebackend"
	"k8s.io/apiserver/pkg/storage/storagebackend/factory"
	"k8s.io/apiserver/pkg/storage/value/encrypt/identity"
	"k8s.io/client-go/tools/cache"
)

// Serve makes this store the storage of the resources that options describes. Upstream would give each of
// them a gRPC connection and a watch cache; here they share one client that calls etcd directly.
func (s *Store) Serve(options generic.RESTOptionsGetter) generic.RESTOptionsGetter {
	return restOptions{options, s}
}

type restOptions struct {
	upstream generic.RESTOptionsGetter
	store    *Store
}

func (o restOptions) GetRESTOptions(resource schema.GroupResource, example runtime.Object) (generic.RESTOptions, error) {
	options, err := o.upstream.GetRESTOptions(resource, example)
	options.Decorator = o.store.open
	options.CountMetricPollPeriod = 0
	return options, err
}

func (s *Store) open(
	config *storagebackend.ConfigForResource, prefix string, _ func(runtime.Object) (string, error),
	newObject, newList func() runtime.Object, _ storage.AttrFunc, _ storage.IndexerFuncs, _ *cache.Indexers,
) (storage.Interface, factory.DestroyFunc, error) {
	versioner := storage.APIObjectVersioner{}
	opened, err := etcd3.New(s.client, nil, config.Codec, newObject, newList, config.Prefix, prefix, config.GroupResource,
		identity.NewEncryptCheckTransformer(), config.LeaseManagerConfig, etcd3.NewDefaultDecoder(config.Codec, versioner), versioner)
	if err != nil {
		return nil, nil, err
	}
	return opened, opened.Close, nil
}
