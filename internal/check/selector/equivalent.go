// Package selector compares label selectors by meaning, and says why one leaves an object out.
package selector

import (
	"maps"
	"math"
	"strconv"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/selection"
	"k8s.io/apimachinery/pkg/util/sets"
)

// Equivalent reports whether two selectors pick the same objects, whatever objects there are.
func Equivalent(a, b labels.Selector) bool {
	ma, possibleA := meaning(a)
	mb, possibleB := meaning(b)
	if !possibleA || !possibleB {
		return possibleA == possibleB
	}
	return maps.EqualFunc(ma, mb, (*allowed).equal)
}

// allowed is what a selector lets one key be. Keys are independent, so these say all that a selector means.
type allowed struct {
	absent bool
	// only holds the allowed values. Nil means any but those in except, and within the bounds if numeric.
	only, except sets.Set[string]
	numeric      bool
	low, high    int64
}

// meaning gives false for a selector that no labels satisfy.
func meaning(s labels.Selector) (map[string]*allowed, bool) {
	requirements, possible := s.Requirements()
	keys := map[string]*allowed{}
	for _, r := range requirements {
		if keys[r.Key()] == nil {
			// A label's value has no sign, so no number is below zero.
			keys[r.Key()] = &allowed{absent: true, except: sets.New[string](), high: math.MaxInt64}
		}
		keys[r.Key()].narrow(r.Operator(), r.ValuesUnsorted())
	}
	for _, a := range keys {
		a.normalize()
		possible = possible && (a.absent || a.only == nil || a.only.Len() > 0)
	}
	return keys, possible
}

func (a *allowed) narrow(op selection.Operator, values []string) {
	switch op {
	case selection.NotEquals, selection.NotIn:
		a.except.Insert(values...)
		return
	case selection.DoesNotExist:
		a.only = sets.New[string]()
		return
	case selection.Equals, selection.DoubleEquals, selection.In:
		if a.only == nil {
			a.only = sets.New(values...)
		}
		a.only = a.only.Intersection(sets.New(values...))
	case selection.GreaterThan, selection.LessThan:
		n, _ := strconv.ParseInt(values[0], 10, 64) // labels.Parse has checked it.
		a.numeric = true
		switch {
		case op == selection.LessThan:
			a.high = min(a.high, n-1)
		case n == math.MaxInt64:
			a.high = -1
		default:
			a.low = max(a.low, n+1)
		}
	}
	a.absent = false
}

// normalize drops whatever does not change the set of allowed values.
func (a *allowed) normalize() {
	outOfBounds := func(value string, _ sets.Empty) bool {
		n, err := strconv.ParseInt(value, 10, 64)
		return a.numeric && (err != nil || n < a.low || n > a.high)
	}
	if a.low > a.high {
		a.only = sets.New[string]()
	}
	if a.only == nil {
		maps.DeleteFunc(a.except, outOfBounds)
		return
	}
	only := a.only.Difference(a.except)
	maps.DeleteFunc(only, outOfBounds)
	*a = allowed{absent: a.absent, only: only}
}

func (a *allowed) equal(b *allowed) bool {
	return a.absent == b.absent && (a.only == nil) == (b.only == nil) && a.only.Equal(b.only) && a.except.Equal(b.except) &&
		a.numeric == b.numeric && a.low == b.low && a.high == b.high
}
