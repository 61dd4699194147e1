// Package words prepares values for the grader's sentences, and spots names that look alike.
package words

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

const (
	maxValue = 160 // characters of one value
	maxItems = 8   // items of one list
)

// Code puts a value between backticks, on one line and bounded. Nothing in it can end the span early.
func Code(value string) string { return LongCode(value, maxValue) }

// LongCode is Code with a limit of the caller's, in characters.
func LongCode(value string, limit int) string {
	if value == "" || strings.TrimSpace(value) != value {
		value = `"` + value + `"`
	}
	var b strings.Builder
	count := 0
	for _, r := range value {
		if count++; count > limit {
			b.WriteRune('…')
			break
		}
		switch {
		case r == '`':
			b.WriteRune('ˋ')
		case r == '\n':
			b.WriteString(`\n`)
		case r == '\t':
			b.WriteString(`\t`)
		case !unicode.IsPrint(r):
			fmt.Fprintf(&b, `\u%04x`, r)
		default:
			b.WriteRune(r)
		}
	}
	return "`" + b.String() + "`"
}

// List gives the first few values as Code, and how many more there are.
func List(values []string) string {
	var parts []string
	for _, v := range values[:min(len(values), maxItems)] {
		parts = append(parts, Code(v))
	}
	if more := len(values) - maxItems; more > 0 {
		parts = append(parts, fmt.Sprintf("… (+%d)", more))
	}
	return strings.Join(parts, ", ")
}

// LookAlike finds the candidate that someone who meant want most likely typed: another letter case or
// separator, a slip of a key or two, or a prefix added or left out.
func LookAlike(want string, candidates []string) (string, bool) {
	best, bestScore := "", unlike
	for _, c := range slices.Sorted(slices.Values(candidates)) {
		if score := likeness(want, c); c != want && score < bestScore {
			best, bestScore = c, score
		}
	}
	return best, bestScore < unlike
}

const unlike = 10

func likeness(a, b string) int {
	a, b = strings.ToLower(a), strings.ToLower(b)
	bare := strings.NewReplacer("-", "", "_", "", ".", "", " ", "")
	if bare.Replace(a) == bare.Replace(b) {
		return 0
	}
	if afterSlash(a) == afterSlash(b) || strings.HasSuffix(a, "."+b) || strings.HasSuffix(b, "."+a) {
		return 1
	}
	// A long shared prefix such as app.kubernetes.io/ does not make two short names alike.
	allowed := min(2, (min(len(afterSlash(a)), len(afterSlash(b)))+1)/4)
	if len(a) > len(b)+allowed || len(b) > len(a)+allowed {
		return unlike
	}
	if d := distance(a, b); d <= allowed {
		return 1 + d
	}
	return unlike
}

func afterSlash(s string) string { return s[strings.LastIndex(s, "/")+1:] }

// distance counts the bytes to add, drop, change or swap.
func distance(a, b string) int {
	d := make([][]int, len(a)+1)
	for i := range d {
		d[i] = make([]int, len(b)+1)
		for j := range d[i] {
			if i == 0 || j == 0 {
				d[i][j] = i + j
				continue
			}
			change := d[i-1][j-1]
			if a[i-1] != b[j-1] {
				change++
			}
			d[i][j] = min(change, d[i-1][j]+1, d[i][j-1]+1)
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				d[i][j] = min(d[i][j], d[i-2][j-2]+1)
			}
		}
	}
	return d[len(a)][len(b)]
}
