package metrics

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/internalversion"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apiserver/pkg/endpoints/request"
	"k8s.io/apiserver/pkg/registry/rest"
	"k8s.io/apiserver/pkg/warning"
	"k8s.io/metrics/pkg/apis/metrics"
)

// storage gets and lists the metrics of nodes or of Pods. It has no other verb, so the garbage collector, quotas and
// the deletion of a namespace pass it by.
type storage[T metav1.Object] struct {
	nodes            nodes
	resource         string
	namespaced       bool
	empty, emptyList runtime.Object
	list             func(namespace string, selector labels.Selector) ([]T, error)
	nodeOf           func(T) string
	// measure gives nil if the usage says nothing of the object.
	measure func(T, usage) runtime.Object
}

func (s *storage[T]) New() runtime.Object     { return s.empty.DeepCopyObject() }
func (s *storage[T]) NewList() runtime.Object { return s.emptyList.DeepCopyObject() }
func (s *storage[T]) NamespaceScoped() bool   { return s.namespaced }
func (*storage[T]) GetSingularName() string   { return "" } // As metrics-server, so that "pod" means only one thing.
func (*storage[T]) Destroy()                  {}

func (s *storage[T]) ConvertToTable(ctx context.Context, object, options runtime.Object) (*metav1.Table, error) {
	return rest.NewDefaultTableConvertor(metrics.Resource(s.resource)).ConvertToTable(ctx, object, options)
}

func (s *storage[T]) Get(ctx context.Context, name string, _ *metav1.GetOptions) (runtime.Object, error) {
	found, silent, err := s.find(ctx, labels.Everything(), fields.OneTermEqualSelector("metadata.name", name))
	switch {
	case err != nil:
		return nil, err
	case silent != nil:
		return nil, apierrors.NewServiceUnavailable(silent.Error())
	case len(found) == 0:
		return nil, apierrors.NewNotFound(metrics.Resource(s.resource), name)
	}
	return found[0], nil
}

func (s *storage[T]) List(ctx context.Context, options *internalversion.ListOptions) (runtime.Object, error) {
	byLabel, byField := labels.Everything(), fields.Everything()
	if options.LabelSelector != nil {
		byLabel = options.LabelSelector
	}
	if options.FieldSelector != nil {
		byField = options.FieldSelector
	}
	found, silent, err := s.find(ctx, byLabel, byField)
	if err != nil {
		return nil, err
	}
	if silent != nil {
		warning.AddWarning(ctx, "", silent.Error())
	}
	list := s.NewList()
	return list, meta.SetList(list, found)
}

// find asks only the nodes that have a matching object. Silent tells of one that did not answer.
func (s *storage[T]) find(ctx context.Context, byLabel labels.Selector, byField fields.Selector) (found []runtime.Object, silent, err error) {
	objects, err := s.list(request.NamespaceValue(ctx), byLabel)
	if err != nil {
		return nil, nil, err
	}
	objects = slices.DeleteFunc(objects, func(o T) bool {
		return !byField.Matches(fields.Set{"metadata.namespace": o.GetNamespace(), "metadata.name": o.GetName()})
	})
	slices.SortFunc(objects, func(a, b T) int {
		return cmp.Or(cmp.Compare(a.GetNamespace(), b.GetNamespace()), cmp.Compare(a.GetName(), b.GetName()))
	})
	names := sets.New[string]()
	for _, o := range objects {
		names.Insert(s.nodeOf(o))
	}
	usages := s.nodes.usage(names.UnsortedList())
	for _, o := range objects {
		u := usages[s.nodeOf(o)]
		if u.err != nil {
			silent = fmt.Errorf("no metrics from node %s: %w", s.nodeOf(o), u.err)
		} else if measured := s.measure(o, u); measured != nil {
			found = append(found, measured)
		}
	}
	return found, silent, nil
}
