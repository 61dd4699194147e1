package translate

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"kindlab/internal/lab"
)

// outline is the shape that a whole translation has: a piece, or keys in the lab's order.
type outline struct {
	key      string
	original string
	children []*outline
	list     bool
}

func outlineOf(pieces []lab.Piece) *outline {
	root := &outline{}
	for _, piece := range pieces {
		at := root
		for depth, key := range piece.Path {
			i := slices.IndexFunc(at.children, func(o *outline) bool { return o.key == key })
			if i < 0 {
				i, at.children = len(at.children), append(at.children, &outline{key: key, list: depth == 2 && key == "hints"})
			}
			at = at.children[i]
		}
		at.original = *piece.Text
	}
	return root
}

// block writes a child of o with empty values, each under its original as a comment.
// Empty falls back to the lab's language, so a half-done file is safe to publish.
func (o *outline) block(child *outline, indent int) []string {
	margin := strings.Repeat(" ", indent)
	head := margin + child.key + ":"
	if o.list {
		head = margin + "-"
	}
	if child.children != nil {
		lines := []string{head}
		for _, grandchild := range child.children {
			lines = append(lines, child.block(grandchild, indent+2)...)
		}
		return lines
	}
	var lines []string
	for _, line := range lineBreak.Split(strings.TrimSpace(child.original), -1) {
		lines = append(lines, strings.TrimRight(margin+"# "+line, " "))
	}
	if strings.Contains(child.original, "\n") {
		return append(lines, head+" |")
	}
	return append(lines, head+` ""`)
}

// lineBreak is whatever ends a YAML comment.
var lineBreak = regexp.MustCompile("[\n\r\u0085\u2028\u2029]")

// flow writes a child of o for a place inside { } or [ ].
func (o *outline) flow(child *outline) string {
	value := `""`
	if child.children != nil {
		var parts []string
		for _, grandchild := range child.children {
			parts = append(parts, child.flow(grandchild))
		}
		if value = "{" + strings.Join(parts, ", ") + "}"; child.list {
			value = "[" + strings.Join(parts, ", ") + "]"
		}
	}
	if o.list {
		return value
	}
	return strconv.Quote(child.key) + ": " + value
}
