package match_test

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"kindlab/internal/check/match"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.checks", "1000")
	_ = flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

func matches(want, object any, schema match.Schema) bool {
	return len(match.Object(map[string]any{"spec": want}, map[string]any{"spec": object}, schema).Failed()) == 0
}

func tree(t *rapid.T, depth int) map[string]any {
	fields := map[string]any{}
	for _, key := range rapid.SliceOfN(rapid.SampledFrom([]string{"a", "b", "name", "d"}), 1, 4).Draw(t, "keys") {
		switch shape := rapid.IntRange(0, 2).Draw(t, "shape"); {
		case depth == 0 || shape == 0:
			fields[key] = rapid.SampledFrom([]any{"x", "03", "", int64(0), int64(3), true, false, 0.5}).Draw(t, "scalar")
		case shape == 1:
			fields[key] = tree(t, depth-1)
		default:
			var items []any
			for range rapid.IntRange(1, 3).Draw(t, "length") {
				items = append(items, tree(t, depth-1))
			}
			fields[key] = items
		}
	}
	return fields
}

// subset keeps some of each mapping and list, shuffled. spoil is called for each scalar kept.
func subset(t *rapid.T, value any, spoil func() bool) any {
	switch v := value.(type) {
	case map[string]any:
		keys := rapid.Permutation(slices.Sorted(maps.Keys(v))).Draw(t, "order")
		kept := map[string]any{}
		for _, key := range keys[:rapid.IntRange(1, len(keys)).Draw(t, "kept")] {
			kept[key] = subset(t, v[key], spoil)
		}
		return kept
	case []any:
		var kept []any
		for _, item := range rapid.Permutation(v).Draw(t, "order")[:rapid.IntRange(1, len(v)).Draw(t, "kept")] {
			kept = append(kept, subset(t, item, spoil))
		}
		return kept
	}
	if spoil() {
		return "nowhere"
	}
	return fmt.Sprint(value)
}

func TestSubsetsMatchUnlessSpoiled(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		object, countdown := tree(t, 3), rapid.IntRange(1, 12).Draw(t, "spoiled scalar")
		want := subset(t, object, func() bool { countdown--; return countdown == 0 })
		if got := matches(want, object, match.Schema{}); got != (countdown > 0) {
			t.Fatalf("%v against %v: %v", want, object, got)
		}
	})
}

func TestListsAgreeWithTryingEveryAssignment(t *testing.T) {
	item := rapid.MapOfN(rapid.SampledFrom([]string{"a", "b", "name"}), rapid.SampledFrom([]any{"x", "y"}), 1, 3).AsAny()
	var possible func(want, items []any) bool
	possible = func(want, items []any) bool {
		for i := 0; len(want) > 0 && i < len(items); i++ {
			if matches(want[0], items[i], match.Schema{}) && possible(want[1:], slices.Concat(items[:i], items[i+1:])) {
				return true
			}
		}
		return len(want) == 0
	}
	rapid.Check(t, func(t *rapid.T) {
		want, items := rapid.SliceOfN(item, 1, 4).Draw(t, "want"), rapid.SliceOfN(item, 0, 6).Draw(t, "items")
		if got := matches(want, items, match.Schema{}); got != possible(want, items) {
			t.Fatalf("%v against %v: %v", want, items, got)
		}
	})
}

func TestQuantitiesCompareByValueOnlyInQuantityFields(t *testing.T) {
	spell := func(t *rapid.T, mebibytes int) string {
		bytes := mebibytes << 20
		return rapid.SampledFrom([]string{
			fmt.Sprint(mebibytes, "Mi"), fmt.Sprint(mebibytes<<10, "Ki"), fmt.Sprint(bytes), fmt.Sprint(bytes, "000m"),
			fmt.Sprint(bytes, "0e-1"), fmt.Sprintf("%d.%03dk", bytes/1000, bytes%1000),
		}).Draw(t, "spelling")
	}
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(1, 1<<20).Draw(t, "mebibytes")
		m := n + rapid.IntRange(0, 1).Draw(t, "more")
		a, b := spell(t, n), spell(t, m)
		in := func(field, value string) any { return map[string]any{field: map[string]any{"memory": value}} }
		if got := matches(in("overhead", a), in("overhead", b), pod); got != (n == m) {
			t.Fatalf("%s against %s: %v", a, b, got)
		}
		if got := matches(in("unknown", a), in("unknown", b), pod); got != (a == b) {
			t.Fatalf("%s against %s, as text: %v", a, b, got)
		}
	})
}
