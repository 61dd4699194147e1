package check

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"

	"kindlab/internal/check/live"
	"kindlab/internal/check/words"
	"kindlab/internal/locale"
)

func as[T any](object *live.Object) (*T, error) {
	typed := new(T)
	return typed, runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, typed)
}

// listAs lists a built-in kind in a namespace, or in all for "".
func listAs[T any](e *evaluation, kindName, namespace string) ([]*T, error) {
	kind, err := e.reader.Kind(e.ctx, kindName)
	if err != nil {
		return nil, err
	}
	objects, err := e.reader.List(e.ctx, kind, namespace)
	typed := make([]*T, len(objects))
	for i := 0; i < len(objects) && err == nil; i++ {
		typed[i], err = as[T](&objects[i])
	}
	return typed, err
}

// podSet is the Pods of a namespace that have a name, or that a selector picks.
type podSet struct{ namespace, name, selector string }

// pods leaves out those that are being deleted.
func (e *evaluation) pods(s podSet) ([]*corev1.Pod, error) {
	selector, err := labels.Parse(s.selector)
	if err != nil {
		return nil, fmt.Errorf("selector: %w", err)
	}
	all, err := listAs[corev1.Pod](e, "Pod", s.namespace)
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(all, func(pod *corev1.Pod) bool {
		return pod.DeletionTimestamp != nil || s.name != "" && pod.Name != s.name || !selector.Matches(labels.Set(pod.Labels))
	}), nil
}

func (s podSet) say(key string, pairs ...any) locale.Msg {
	return locale.M(key, append([]any{"Namespace", words.Code(s.namespace), "Name", optional(s.name), "Selector", optional(s.selector)}, pairs...)...)
}

// inNamespace gives the namespace that a lab's word means.
func inNamespace(namespace string) string { return live.Kind{Namespaced: true}.Scope(namespace) }
