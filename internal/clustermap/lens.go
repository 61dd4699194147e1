package clustermap

import (
	"k8s.io/apimachinery/pkg/labels"

	"kindlab/internal/check/selector"
	"kindlab/internal/locale"
)

const maxSelector = 2000 // bytes

// Lens gives, for each node, the first requirement of a selector that it fails, or nil if it matches.
func (p *Picture) Lens(text string) (map[string]*selector.Miss, error) {
	if len(text) > maxSelector {
		return nil, locale.Err(locale.TooLarge, "map.lens.long", "Max", maxSelector)
	}
	parsed, err := labels.Parse(text)
	if err != nil {
		return nil, locale.Err(locale.Invalid, "map.lens.invalid")
	}
	misses := make(map[string]*selector.Miss, len(p.Nodes))
	for id, n := range p.Nodes {
		if misses[id] = nil; !parsed.Matches(labels.Set(n.Labels)) {
			miss, _ := selector.Explain(parsed, n.Labels, n.annotations)
			misses[id] = &miss
		}
	}
	return misses, nil
}
