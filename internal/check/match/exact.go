package match

import (
	"encoding/json"
	"maps"
	"slices"

	"kindlab/internal/check/words"
	"kindlab/internal/locale"
)

// noOtherItems judges a list at or below an exact path. taker says which wanted item each one stands for.
func (p *place) noOtherItems(wanted int, items []any, taker []int) Findings {
	if !slices.ContainsFunc(p.exact, func(path Path) bool { return path.covers(p) }) {
		return nil
	}
	findings := p.found(len(items) <= wanted, "check.field.noMoreItems", "Count", wanted)
	if i := slices.Index(taker, free); len(items) > wanted && !p.secret {
		findings[0].Observed = append(findings[0].Observed, locale.M("check.objects.extra", "Names", quote(items[i])))
	}
	return findings
}

// noOtherKeys judges a mapping at an exact path. Those below it stay open, since the API fills in their defaults.
func (p *place) noOtherKeys(want, fields map[string]any) Findings {
	if !slices.ContainsFunc(p.exact, func(path Path) bool { return path.covers(p) && !path.covers(p.parent) }) {
		return nil
	}
	named := slices.DeleteFunc(slices.Sorted(maps.Keys(want)), func(key string) bool { return want[key] == nil })
	extra := slices.DeleteFunc(slices.Sorted(maps.Keys(fields)), func(key string) bool { return mentions(want, key) })
	findings := p.found(len(extra) == 0, "check.field.noMoreKeys", "Keys", words.List(named))
	if len(extra) > 0 {
		findings[0].Observed = append(findings[0].Observed, locale.M("check.objects.extra", "Names", words.List(extra)))
	}
	return findings
}

// quote shows any value of an object as code.
func quote(value any) string {
	if isScalar(value) {
		return words.Code(text(value))
	}
	data, _ := json.Marshal(value) // It came from JSON.
	return words.Code(string(data))
}
