package live

import (
	"context"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"k8s.io/apimachinery/pkg/version"
	"k8s.io/client-go/kubernetes/scheme"
	apiregistrationv1 "k8s.io/kube-aggregator/pkg/apis/apiregistration/v1"

	"kindlab/internal/check/match"
)

// Kind is a kind that the cluster serves.
type Kind struct {
	schema.GroupVersionResource
	Name       string // Deployment
	Namespaced bool
	Schema     match.Schema

	singular     string
	shortNames   []string
	Subresources []string
}

// UnknownKindError says that the cluster serves no such kind, for now.
type UnknownKindError struct{ Name string }

func (e *UnknownKindError) Error() string { return fmt.Sprintf("the cluster has no kind %q", e.Name) }

var goTypes = sync.OnceValue(func() map[schema.GroupVersionKind]reflect.Type {
	s := runtime.NewScheme()
	for _, add := range []func(*runtime.Scheme) error{scheme.AddToScheme, apiextensionsv1.AddToScheme, apiregistrationv1.AddToScheme} {
		utilruntime.Must(add(s))
	}
	return s.AllKnownTypes()
})

func crdKind() Kind {
	return Kind{GroupVersionResource: apiextensionsv1.SchemeGroupVersion.WithResource("customresourcedefinitions")}
}

// Kind resolves a name as kubectl does: Deployment, deploy, deployments.apps, deployments.v1.apps.
// Unlike kubectl it lets no custom resource take a built-in kind's name, since the learner can install those.
func (r *Reader) Kind(ctx context.Context, name string) (Kind, error) {
	if kind, ok := find(r.cluster.builtIns(), name); ok {
		return kind, nil
	}
	if kind, ok := r.kinds[name]; ok {
		return kind, nil
	}
	if len(r.cluster.builtIns()) == 0 {
		if _, _, err := r.cluster.discover(ctx); err != nil {
			return Kind{}, r.failed(err)
		}
		return r.Kind(ctx, name)
	}
	kind, err := r.customKind(ctx, name)
	if err == nil {
		r.kinds[name] = kind
	}
	return kind, err
}

// InAnotherGroup reports whether a resource is built in, and the group is one of Kubernetes' own that does not have it.
// It goes by what Kind has discovered so far.
func (r *Reader) InAnotherGroup(group, resource string) bool {
	ownGroup, elsewhere := group == "extensions", false // That group is gone, and lives on in old manifests.
	for _, k := range r.cluster.builtIns() {
		if k.Group == group && k.Resource == resource {
			return false
		}
		ownGroup, elsewhere = ownGroup || k.Group == group, elsewhere || k.Resource == resource
	}
	return ownGroup && elsewhere
}

// customKind reads the CRDs themselves, since discovery lags behind them and cannot be watched.
func (r *Reader) customKind(ctx context.Context, name string) (Kind, error) {
	crds, err := r.List(ctx, crdKind(), "")
	if err != nil {
		return Kind{}, err
	}
	var custom []Kind
	for _, object := range crds {
		var crd apiextensionsv1.CustomResourceDefinition
		if err := runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, &crd); err != nil {
			return Kind{}, err
		}
		custom = append(custom, crdKinds(&crd)...)
	}
	if kind, ok := find(custom, name); ok && r.cluster.knowsAllBuiltIns() {
		return kind, nil
	}
	if err := r.Follow(ctx, apiregistrationv1.SchemeGroupVersion.WithResource("apiservices"), false); err != nil {
		return Kind{}, err
	}
	others, partial, err := r.cluster.discover(ctx)
	if err != nil {
		return Kind{}, r.failed(err)
	}
	if kind, ok := find(r.cluster.builtIns(), name); ok {
		return kind, nil
	}
	if kind, ok := find(append(custom, others...), name); ok && r.cluster.knowsAllBuiltIns() {
		return kind, nil
	}
	if partial {
		r.tracker.Retry()
	}
	return Kind{}, &UnknownKindError{Name: name}
}

// crdKinds gives the versions that a CRD serves, the preferred one first.
func crdKinds(crd *apiextensionsv1.CustomResourceDefinition) []Kind {
	established := slices.ContainsFunc(crd.Status.Conditions, func(c apiextensionsv1.CustomResourceDefinitionCondition) bool {
		return c.Type == apiextensionsv1.Established && c.Status == apiextensionsv1.ConditionTrue
	})
	var kinds []Kind
	for _, v := range crd.Spec.Versions {
		if !established || !v.Served || v.Schema == nil {
			continue
		}
		names := crd.Status.AcceptedNames
		kinds = append(kinds, Kind{
			GroupVersionResource: schema.GroupVersionResource{Group: crd.Spec.Group, Version: v.Name, Resource: names.Plural},
			Name:                 names.Kind, singular: names.Singular, shortNames: names.ShortNames,
			Namespaced: crd.Spec.Scope == apiextensionsv1.NamespaceScoped, Schema: match.OpenAPI(v.Schema.OpenAPIV3Schema),
		})
	}
	slices.SortFunc(kinds, func(a, b Kind) int { return version.CompareKubeAwareVersionStrings(b.Version, a.Version) })
	return kinds
}

func discovered(gv schema.GroupVersion, resource metav1.APIResource, all []metav1.APIResource) Kind {
	kind := Kind{
		GroupVersionResource: gv.WithResource(resource.Name),
		Name:                 resource.Kind, singular: resource.SingularName, shortNames: resource.ShortNames, Namespaced: resource.Namespaced,
	}
	for _, other := range all {
		if sub, ok := strings.CutPrefix(other.Name, resource.Name+"/"); ok {
			kind.Subresources = append(kind.Subresources, sub)
		}
	}
	return kind
}

// find prefers a full name to a short one, and then the earlier kind.
func find(kinds []Kind, name string) (Kind, bool) {
	name, qualifier, _ := strings.Cut(strings.ToLower(name), ".")
	for _, short := range []bool{false, true} {
		for _, k := range kinds {
			named := name == k.Resource || name == k.singular || name == strings.ToLower(k.Name)
			if short {
				named = slices.Contains(k.shortNames, name)
			}
			if named && name != "" && k.in(qualifier) {
				return k, true
			}
		}
	}
	return Kind{}, false
}

// in accepts a group, a version with its group, or, as kubectl does, the start of a group: sc.storage.
func (k Kind) in(qualifier string) bool {
	return qualifier == "" || qualifier == k.Version+"."+k.Group || strings.HasPrefix(k.Group+".", qualifier+".")
}
