package selector

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/labels"

	"kindlab/internal/check/words"
	"kindlab/internal/locale"
)

// Miss is the first requirement of a selector that an object fails.
type Miss struct {
	Requirement string
	Why         locale.Msg
	// Near says that the object was probably meant to match: it has the key as an annotation, or a
	// look-alike key or value.
	Near bool
}

// Explain says why a selector leaves an object out. It gives false if the selector picks the object.
func Explain(s labels.Selector, objectLabels, annotations map[string]string) (Miss, bool) {
	requirements, _ := s.Requirements()
	for _, r := range requirements {
		if r.Matches(labels.Set(objectLabels)) {
			continue
		}
		miss := Miss{Requirement: r.String(), Near: true}
		key := words.Code(r.Key())
		value, labelled := objectLabels[r.Key()]
		_, annotated := annotations[r.Key()]
		otherKey, hasOtherKey := words.LookAlike(r.Key(), slices.Collect(maps.Keys(objectLabels)))
		switch {
		case labelled:
			miss.Why = locale.M("check.label.is", "Key", key, "Value", words.Code(value))
			_, miss.Near = words.LookAlike(value, r.ValuesUnsorted())
		case annotated:
			miss.Why = locale.M("check.label.annotation", "Key", key)
		case hasOtherKey:
			miss.Why = locale.M("check.label.lookAlike", "Key", key, "Other", words.Code(otherKey))
		default:
			miss.Why, miss.Near = locale.M("check.label.missing", "Key", key), false
		}
		return miss, true
	}
	return Miss{}, false
}
