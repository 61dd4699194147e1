package selector_test

import (
	"flag"
	"os"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/labels"
	"pgregory.net/rapid"

	"kindlab/internal/check/selector"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.checks", "2000")
	_ = flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

func parse(t rapid.TB, s string) labels.Selector {
	parsed, err := labels.Parse(s)
	if err != nil {
		t.Fatalf("%q: %v", s, err)
	}
	return parsed
}

func TestEquivalent(t *testing.T) {
	for pair, want := range map[[2]string]bool{
		{"a=b,c=d", "c=d,a==b"}:               true,
		{"a in (b)", "a=b"}:                   true,
		{"a!=b,a!=c", "a notin (c,b)"}:        true,
		{"a,a=b", "a=b"}:                      true,
		{"a in (b,c),a!=c", "a=b"}:            true,
		{"!a,a!=b", "!a"}:                     true,
		{"a=b,a=c", "x,!x"}:                   true,
		{"a>1,a>5", "a>5"}:                    true,
		{"a>9223372036854775807", "a<0"}:      true,
		{"a!=b", "a,a!=b"}:                    false,
		{"a!=b", "!a"}:                        false,
		{"a=", "a"}:                           false,
		{"a=b", "a=B"}:                        false,
		{"a=b", "a=b,c=d"}:                    false,
		{"", "a!=b"}:                          false,
		{"a>1,a<3", "a=2"} /* 02 is 2 too */ : false,
	} {
		if got := selector.Equivalent(parse(t, pair[0]), parse(t, pair[1])); got != want {
			t.Errorf("Equivalent(%q, %q) = %v", pair[0], pair[1], got)
		}
	}
}

// The oracle is upstream's own matching, over enough label sets to tell any two of these selectors apart.
func TestEquivalentAgreesWithMatching(t *testing.T) {
	var world []labels.Set
	values := []string{"absent", "x", "y", "other", "0", "00", "1", "01", "2", "02", "3"}
	for _, a := range values {
		for _, b := range values {
			set := labels.Set{"a": a, "b": b}
			for key, value := range set {
				if value == "absent" {
					delete(set, key)
				}
			}
			world = append(world, set)
		}
	}
	requirement := rapid.Custom(func(t *rapid.T) string {
		form := rapid.SampledFrom([]string{"K", "!K", "K=x", "K==x", "K=1", "K!=x", "K!=1", "K in (x)", "K in (x,y)", "K in (1,x)", "K notin (x)", "K notin (x,y)", "K>0", "K>1", "K<2", "K<1"})
		return strings.ReplaceAll(form.Draw(t, "form"), "K", rapid.SampledFrom([]string{"a", "a", "b"}).Draw(t, "key"))
	})
	equivalent := 0
	rapid.Check(t, func(t *rapid.T) {
		shared := rapid.SliceOfN(requirement, 0, 3).Draw(t, "shared")
		draw := func() labels.Selector {
			return parse(t, strings.Join(append(rapid.SliceOfN(requirement, 0, 2).Draw(t, "own"), shared...), ","))
		}
		a, b := draw(), draw()
		same := true
		for _, set := range world {
			same = same && a.Matches(set) == b.Matches(set)
		}
		if same {
			equivalent++
		}
		if got := selector.Equivalent(a, b); got != same {
			t.Fatalf("Equivalent(%q, %q) = %v", a, b, got)
		}
	})
	if equivalent < 100 {
		t.Errorf("only %d of the pairs were equivalent", equivalent)
	}
}
