package authoring

import (
	"bytes"
	"slices"
	"strings"

	"github.com/pmezard/go-difflib/difflib"

	"kindlab/internal/lab"
	views "kindlab/web/views/authoring"
)

// maxDiffLines bounds a comparison, whose cost can be quadratic.
const maxDiffLines = 10_000

// differences lists the files that differ, lab.yaml first.
func differences(from, to lab.Source) []views.FileDiff {
	names := slices.Compact(slices.Sorted(slices.Values(append(from.Names(), to.Names()...))))
	slices.SortStableFunc(names, func(a, b string) int { return rank(a) - rank(b) })
	var diffs []views.FileDiff
	for _, name := range names {
		before, existed := from[name]
		after, exists := to[name]
		diff := views.FileDiff{Path: name, Change: "changed"}
		switch {
		case !existed:
			diff.Change = "added"
		case !exists:
			diff.Change = "removed"
		case bytes.Equal(before.Data, after.Data) && before.Executable == after.Executable:
			continue
		}
		diff.Hunks = hunks(before.Data, after.Data)
		diffs = append(diffs, diff)
	}
	return diffs
}

func linesOf(data []byte) (lines []string, ok bool) {
	text, ok := asText(data)
	for line := range strings.Lines(text) {
		lines = append(lines, strings.TrimSuffix(line, "\n"))
	}
	return lines, ok && len(lines) <= maxDiffLines
}

// hunks is empty for what is not text, or is too long.
func hunks(before, after []byte) (all [][]views.DiffLine) {
	a, okBefore := linesOf(before)
	b, okAfter := linesOf(after)
	if !okBefore || !okAfter || slices.Equal(a, b) {
		return nil
	}
	for _, group := range difflib.NewMatcher(a, b).GetGroupedOpCodes(3) {
		var hunk []views.DiffLine
		for _, op := range group {
			for i := op.I1; i < op.I2; i++ {
				line := views.DiffLine{Old: i + 1, Text: a[i]}
				if op.Tag == 'e' {
					line.New = op.J1 + i - op.I1 + 1
				}
				hunk = append(hunk, line)
			}
			for j := op.J1; j < op.J2 && op.Tag != 'e'; j++ {
				hunk = append(hunk, views.DiffLine{New: j + 1, Text: b[j]})
			}
		}
		all = append(all, hunk)
	}
	return all
}
