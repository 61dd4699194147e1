package clustermap

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/yaml"

	"kindlab/internal/check/live"
	"kindlab/internal/check/verdict"
	"kindlab/internal/locale"
)

const maxEvents = 30

// Detail is one object in full.
type Detail struct {
	// YAML is as kubectl prints it, without a Secret's values.
	YAML string
	// Events are newest first.
	Events []Event
}

// Event is something that the cluster said of an object.
type Event struct {
	Warning bool      `json:"warning,omitempty"`
	Reason  string    `json:"reason"`
	Message string    `json:"message"`
	Count   int32     `json:"count"`
	Last    time.Time `json:"last"`
}

// Detail reads an object of any kind, drawn or not.
func (m *Map) Detail(ctx context.Context, ref verdict.Ref) (*Detail, error) {
	reader := m.cluster.Reader(nil)
	kind, err := reader.Kind(ctx, ref.Kind)
	var object *live.Object
	if err == nil && ref.Name != "" && ref.Namespace != "*" {
		object, err = reader.Get(ctx, kind, kind.Scope(ref.Namespace), ref.Name)
	}
	if _, unknown := errors.AsType[*live.UnknownKindError](err); err != nil && !unknown {
		return nil, locale.Err(locale.Unavailable, "map.unreachable")
	}
	if object == nil {
		return nil, locale.Err(locale.NotFound, "map.gone")
	}
	shown := object.DeepCopy()
	shown.SetManagedFields(nil)
	if kind.Group == "" && kind.Name == "Secret" {
		// Annotations too: kubectl's last-applied-configuration, and its like from other tools, copy the data.
		hide(shown, "data")
		hide(shown, "metadata", "annotations")
	}
	text, err := yaml.Marshal(shown.Object)
	if err != nil {
		return nil, err
	}
	events, err := eventsOf(ctx, reader, object)
	if err != nil {
		return nil, locale.Err(locale.Unavailable, "map.unreachable")
	}
	return &Detail{YAML: string(text), Events: events}, nil
}

func hide(object *live.Object, path ...string) {
	field, _, _ := unstructured.NestedFieldNoCopy(object.Object, path...)
	values, _ := field.(map[string]any)
	for key := range values {
		values[key] = "••••••"
	}
}

func eventsOf(ctx context.Context, reader *live.Reader, object *live.Object) ([]Event, error) {
	kind, err := reader.Kind(ctx, "Event")
	if err != nil {
		return nil, err
	}
	all, err := reader.Where(ctx, kind, kind.Scope(object.GetNamespace()), "involvedObject.uid", string(object.GetUID()))
	if err != nil {
		return nil, err
	}
	events := []Event{}
	for _, item := range slices.Backward(all) { // Names end with the time, which settles ties within a second.
		var e corev1.Event
		if err := runtime.DefaultUnstructuredConverter.FromUnstructured(item.Object, &e); err != nil {
			return nil, err
		}
		event := Event{
			Warning: e.Type == corev1.EventTypeWarning, Reason: e.Reason, Message: e.Message, Count: max(1, e.Count),
			Last: cmp.Or(e.LastTimestamp.Time, e.CreationTimestamp.Time),
		}
		if e.Series != nil {
			event.Count, event.Last = e.Series.Count, e.Series.LastObservedTime.Time
		}
		events = append(events, event)
	}
	slices.SortStableFunc(events, func(a, b Event) int { return b.Last.Compare(a.Last) })
	return events[:min(len(events), maxEvents)], nil
}
