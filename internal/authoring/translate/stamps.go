// Package translate keeps a lab's translation files in step with its text.
package translate

import (
	"crypto/sha256"
	"encoding/hex"
	"regexp"
	"strings"

	"kindlab/internal/lab"
)

// Stamps say which wording of the original each piece was translated from, by the piece's path.
// They are comments at the end of the file, one line a step, which a translator never edits.
type Stamps map[string]string

const (
	stampHeading = "# What each text was translated from. `kindlab lab translate` keeps these lines."
	stampPrefix  = "# source"
)

var stampLine = regexp.MustCompile(`^` + stampPrefix + `(?: (steps\.\S+))?:((?: \S+=[0-9a-f]{6})+)\s*$`)

// ReadStamps finds the stamps in a translation file. A file need not have any.
func ReadStamps(data []byte) Stamps {
	stamps := Stamps{}
	for line := range strings.SplitSeq(lab.Text(data), "\n") {
		if m := stampLine.FindStringSubmatch(line); m != nil {
			for entry := range strings.FieldsSeq(m[2]) {
				rest, sum, _ := strings.Cut(entry, "=")
				stamps[strings.TrimPrefix(m[1]+"."+rest, ".")] = sum
			}
		}
	}
	return stamps
}

// Stale reports whether a piece's original has changed since it was stamped.
func (s Stamps) Stale(piece lab.Piece) bool {
	sum, stamped := s[piece.Path.String()]
	return stamped && sum != digest(*piece.Text)
}

// digest ignores how a text is wrapped.
func digest(text string) string {
	sum := sha256.Sum256([]byte(strings.Join(strings.Fields(text), " ")))
	return hex.EncodeToString(sum[:3])
}

// lines stamps every piece, keeping the stamp that it already has.
func (s Stamps) lines(pieces []lab.Piece) []string {
	lines, lineOf := []string{stampHeading}, map[string]int{}
	for _, piece := range pieces {
		label, rest := stampPrefix+":", piece.Path
		if len(rest) > 2 {
			label, rest = stampPrefix+" "+rest[:2].String()+":", rest[2:]
		}
		if lineOf[label] == 0 {
			lineOf[label], lines = len(lines), append(lines, label)
		}
		sum, stamped := s[piece.Path.String()]
		if !stamped {
			sum = digest(*piece.Text)
		}
		lines[lineOf[label]] += " " + rest.String() + "=" + sum
	}
	return lines
}
