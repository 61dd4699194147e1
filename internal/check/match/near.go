package match

import (
	"maps"
	"slices"
	"strings"

	"kindlab/internal/check/quantity"
	"kindlab/internal/check/words"
	"kindlab/internal/locale"
)

// confusedWith gives the field beside key that people fill in by mistake.
func confusedWith(key string) string {
	for _, pair := range [][2]string{{"labels", "annotations"}, {"requests", "limits"}, {"default", "defaultRequest"}} {
		if i := slices.Index(pair[:], key); i >= 0 {
			return pair[1-i]
		}
	}
	return ""
}

// misplaced looks for an absent field where a learner may have put it instead.
func (p *place) misplaced() locale.Text {
	parent := p.parent
	if parent.parent == nil {
		return nil
	}
	// A neighbour that the check asks for is no slip: limits are expected beside requests.
	if other := confusedWith(parent.key); other != "" && !mentions(parent.wanted[other], p.key) {
		if there := parent.parent.field(other, nil).field(p.key, nil); there.value != nil {
			switch other {
			case "annotations":
				return locale.Text{locale.M("check.near.annotation", "Key", words.Code(p.key))}
			case "labels":
				return locale.Text{locale.M("check.near.label", "Key", words.Code(p.key))}
			}
			return locale.Text{there.say("check.near.elsewhere")}
		}
	}
	fields, _ := parent.value.(map[string]any)
	unasked := slices.DeleteFunc(slices.Collect(maps.Keys(fields)), func(key string) bool { return mentions(p.wanted, key) })
	if other, ok := words.LookAlike(p.key, unasked); ok && !parent.schema.isStruct() {
		return locale.Text{locale.M("check.near.key", "Other", words.Code(other))}
	}
	if there := p.acrossTemplate(); there != nil && there.value != nil {
		return locale.Text{there.say("check.near.elsewhere")}
	}
	return nil
}

// acrossTemplate gives the Pod template's label for a workload's own, and the other way round.
func (p *place) acrossTemplate() *place {
	const template = "spec.template."
	path, inTemplate := strings.CutPrefix(p.parent.path, template)
	if path != "metadata.labels" && path != "metadata.annotations" {
		return nil
	}
	if !inTemplate {
		path = template + path
	}
	there := p
	for there.parent != nil {
		there = there.parent
	}
	for key := range strings.SplitSeq(path, ".") {
		there = there.field(key, nil)
	}
	return there.field(p.key, nil)
}

func mentions(want any, key string) bool {
	fields, _ := want.(map[string]any)
	_, ok := fields[key]
	return ok
}

// nearValue explains two values that differ though they look the same.
func nearValue(want, got string, schema Schema) locale.Text {
	if schema.isQuantity() {
		return nearQuantity(want, got)
	}
	switch {
	case strings.EqualFold(want, got):
		return locale.Text{locale.M("check.near.case")}
	case strings.TrimSpace(want) == strings.TrimSpace(got):
		return locale.Text{locale.M("check.near.space")}
	}
	return nil
}

func nearQuantity(want, got string) locale.Text {
	a, errA := quantity.Parse(want)
	b, errB := quantity.Parse(got)
	if errA != nil || errB != nil || a.IsZero() {
		return nil
	}
	const units = "numkKMGTPEi"
	wantNumber, gotNumber := strings.TrimRight(want, units), strings.TrimRight(got, units)
	wantUnit, gotUnit := want[len(wantNumber):], got[len(gotNumber):]
	ratio := b.AsApproximateFloat64() / a.AsApproximateFloat64()
	key := "check.near.unit"
	switch mixed := strings.HasSuffix(want, "i") != strings.HasSuffix(got, "i"); {
	case mixed && wantUnit != "" && gotUnit != "" && ratio > 0.85 && ratio < 1.18:
		key = "check.near.binary"
	case wantNumber != gotNumber:
		return nil
	case gotUnit == "m" || wantUnit == "m":
		key = "check.near.milli"
	}
	return locale.Text{locale.M(key, "Got", words.Code(got), "GotNumber", b.AsDec(), "Want", words.Code(want), "WantNumber", a.AsDec())}
}
