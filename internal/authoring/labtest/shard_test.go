package labtest

import (
	"fmt"
	"slices"
	"testing"

	"kindlab/internal/lab"
)

func planned(l *lab.Lab, options Options) (names []string) {
	t := &tester{options: options}
	t.plan(Lab{Lab: l}, 0)
	for _, r := range t.results {
		names = append(names, r.Name())
	}
	return names
}

func TestShardsDealOutEachCaseOnceAndKeepEverySolution(t *testing.T) {
	l, problems := lab.Parse("l", lab.Source{"lab.yaml": {Data: []byte(`
format: 1
title: T
steps:
  - {id: a, title: A, text: A., checks: [{says: s, object: {kind: cm, name: a}}], solution: s, alternatives: [p], mistakes: [q, r]}
  - {id: b, title: B, text: B., checks: [{says: s, object: {kind: cm, name: b}}], solution: s, mistakes: [q, r]}
`)}})
	if err := problems.Err(); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ shard, step, want string }{
		{"1/2", "", "[a: solution a: alternative 1 a: mistake 2 b: solution b: mistake 2]"},
		{"2/2", "", "[a: solution a: mistake 1 b: solution b: mistake 1]"},
		{"2/2", "b", "[b: solution b: mistake 1]"},
		{"9/9", "", "[a: solution b: solution]"},
		{"1/1", "", fmt.Sprint(planned(l, Options{}))},
	} {
		options := Options{Step: c.step}
		if err := options.Shard.Set(c.shard); err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(planned(l, options)); got != c.want {
			t.Errorf("shard %s of step %q is %s, want %s", c.shard, c.step, got, c.want)
		}
	}
	if bad := []string{"", "2", "0/2", "3/2", "1/0", "-1/2", "1/2/3", "a/b"}; slices.ContainsFunc(bad, func(s string) bool { return new(Shard).Set(s) == nil }) {
		t.Errorf("one of %q was taken for a shard", bad)
	}
}
