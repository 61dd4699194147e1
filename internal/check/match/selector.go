package match

import (
	"maps"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"

	"kindlab/internal/check/selector"
	"kindlab/internal/check/words"
	"kindlab/internal/locale"
)

// selector compares a label selector whole, by meaning. A null in it still means that its key is absent.
func (p *place) selector(want map[string]any) Findings {
	rest, findings := p.nulls(want)
	if len(rest) == 0 && len(want) > 0 {
		return findings
	}
	wanted, err := p.parseSelector(rest)
	if err != nil {
		return p.found(false, "check.field.badSelector", "Detail", words.Code(err.Error()))
	}
	fields, present := p.value.(map[string]any)
	actual, err := p.parseSelector(fields)
	// An absent selector is not an empty one: a PodDisruptionBudget selects nothing with one, and all with the other.
	ok := present && err == nil && selector.Equivalent(wanted, actual)
	found := p.found(ok, "")
	found[0].Expected = p.selects(wanted)
	if present && err == nil {
		found[0].Observed = locale.Text{p.selects(actual)}
	}
	return append(findings, found...)
}

// nulls judges the nulls in want, and gives want without them.
func (p *place) nulls(want map[string]any) (map[string]any, Findings) {
	rest := map[string]any{}
	var findings Findings
	for _, key := range slices.Sorted(maps.Keys(want)) {
		switch value := want[key].(type) {
		case nil:
			findings = append(findings, p.field(key, want).compare(nil)...)
		case map[string]any:
			inner, found := p.field(key, want).nulls(value)
			if findings = append(findings, found...); len(inner) > 0 || len(value) == 0 {
				rest[key] = inner
			}
		default:
			rest[key] = value
		}
	}
	return rest, findings
}

func (p *place) parseSelector(fields map[string]any) (labels.Selector, error) {
	if p.schema.labelMap {
		fields = map[string]any{"matchLabels": fields}
	}
	var parsed metav1.LabelSelector
	if err := runtime.DefaultUnstructuredConverter.FromUnstructuredWithValidation(fields, &parsed, true); err != nil {
		return nil, err
	}
	return metav1.LabelSelectorAsSelector(&parsed)
}

func (p *place) selects(s labels.Selector) locale.Msg {
	if s.Empty() {
		return p.say("check.field.emptySelector")
	}
	return p.say("check.field.selects", "Selector", words.Code(s.String()))
}
