package match

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"kindlab/internal/check/quantity"
	"kindlab/internal/check/words"
)

func (p *place) scalar(want string) Findings {
	value := p.value
	// A field of an absent parent was not dropped: an emptyDir volume has no persistentVolumeClaim.readOnly.
	if value == nil && p.parent.value != nil {
		value = p.schema.dropped()
	}
	ok := equal(want, value, p.schema)
	if p.secret {
		findings := p.found(ok, "check.field.secret")
		if !ok && p.value != nil {
			findings[0].Observed[0] = p.say("check.field.otherSecret")
			if p.parent.path == "stringData" {
				findings[0].Observed = append(findings[0].Observed, nearSecret(want, text(p.value))...)
			}
		}
		return findings
	}
	findings := p.found(ok, "check.field.is", "Value", words.Code(want))
	if value != nil && p.value == nil {
		findings[0].Observed[0] = p.say("check.field.dropped", "Value", words.Code(text(value)))
	}
	if !ok && isScalar(p.value) {
		findings[0].Observed = append(findings[0].Observed, nearValue(want, text(p.value), p.schema)...)
	}
	return findings
}

// equal compares a scalar as it was written with one from the API, whose type decides how.
func equal(want string, value any, schema Schema) bool {
	if !isScalar(value) {
		return false
	}
	if schema.isQuantity() {
		a, errA := quantity.Parse(want)
		b, errB := quantity.Parse(text(value))
		if errA == nil && errB == nil {
			return a.Cmp(b) == 0
		}
	}
	// Spellings of numbers and booleans are those that kubectl reads in a manifest: 0644 is octal, and no is false.
	switch v := value.(type) {
	case bool:
		spellings := map[bool][]string{true: {"true", "yes", "on", "y"}, false: {"false", "no", "off", "n"}}
		return slices.Contains(spellings[v], strings.ToLower(want))
	case int64:
		if n, err := strconv.ParseInt(want, 0, 64); err == nil {
			return n == v
		}
		return equal(want, float64(v), Schema{})
	case float64:
		n, err := strconv.ParseFloat(want, 64)
		return err == nil && n == v
	}
	return want == value
}

func isScalar(value any) bool {
	switch value.(type) {
	case nil, map[string]any, []any:
		return false
	}
	return true
}

func allScalars(values []any) bool {
	return !slices.ContainsFunc(values, func(v any) bool { return !isScalar(v) })
}

func text(scalar any) string {
	if f, ok := scalar.(float64); ok {
		return strconv.FormatFloat(f, 'f', -1, 64)
	}
	return fmt.Sprint(scalar)
}

func texts(scalars []any) []string {
	out := make([]string, len(scalars))
	for i, v := range scalars {
		out[i] = text(v)
	}
	return out
}
