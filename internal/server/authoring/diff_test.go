package authoring

import (
	"fmt"
	"strings"
	"testing"
)

func TestHunksNumberTheirLinesAndKeepThreeOfContext(t *testing.T) {
	for _, c := range []struct{ before, after, want string }{
		{"a b c d e f g h i", "a b c d E f g h i", "[[{2 2 b} {3 3 c} {4 4 d} {5 0 e} {0 5 E} {6 6 f} {7 7 g} {8 8 h}]]"},
		// Changes with up to six lines between them share a hunk.
		{"x a b c d e f y", "a b c d e f", "[[{1 0 x} {2 1 a} {3 2 b} {4 3 c} {5 4 d} {6 5 e} {7 6 f} {8 0 y}]]"},
		{"a b c d e f g y", "x a b c d e f g", "[[{0 1 x} {1 2 a} {2 3 b} {3 4 c}] [{5 6 e} {6 7 f} {7 8 g} {8 0 y}]]"},
		{"", "a b", "[[{0 1 a} {0 2 b}]]"},
		{"a b", "", "[[{1 0 a} {2 0 b}]]"},
		// A missing last newline is no difference.
		{"a", "a b", "[[{1 1 a} {0 2 b}]]"},
		{"a b", "a b ", "[]"},
		{"a", "\x00", "[]"},
	} {
		file := func(words string) []byte { return []byte(strings.ReplaceAll(words, " ", "\n")) }
		if got := fmt.Sprint(hunks(file(c.before), file(c.after))); got != c.want {
			t.Errorf("from %q to %q: got %s, want %s", c.before, c.after, got, c.want)
		}
	}
}

func TestManyScatteredChangesStayApart(t *testing.T) {
	var before, after []byte
	for i := range 5000 {
		before, after = fmt.Appendln(before, i), fmt.Appendln(after, i)
		if i%10 == 0 {
			before, after = fmt.Appendln(before, "old"), fmt.Appendln(after, "new")
		}
	}
	if got := len(hunks(before, after)); got != 500 {
		t.Errorf("500 changes, each ten lines from the next, gave %d hunks", got)
	}
}
