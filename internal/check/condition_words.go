package check

import (
	"regexp"
	"strings"

	"kindlab/internal/check/expr"
	"kindlab/internal/check/verdict"
	"kindlab/internal/check/words"
	"kindlab/internal/locale"
)

// Learners are not taught CEL. They are shown a piece of it only where it reads as fields and a comparison,
// and are otherwise sent to the check's own words.
var (
	involved   = regexp.MustCompile(`\b(get|list|opening)\(|\.(all|exists|exists_one|filter|map|compareTo|orValue)\(|\?`)
	selfDot    = regexp.MustCompile(`(^|[^\w.'"/-])self\.`)
	conversion = regexp.MustCompile(`^(?:quantity|int|double|string)\(([^()]+)\)$`)
	atOpening  = regexp.MustCompile(`^opening\([^()]*\)\.([^()]+)$`)
	ofAnother  = regexp.MustCompile(`^get\("([^"]+)", "[^"]*", "([^"]+)"\)\.([^()]+)$`)
)

const maxReadable = 120

// readable gives a piece of CEL as code for a learner, or "" if it is not fit for one.
func readable(source string) string {
	text := selfDot.ReplaceAllString(oneLine(source), "$1")
	if text == "" || involved.MatchString(text) || len(text) > maxReadable {
		return ""
	}
	return words.Code(text)
}

// sayOperand tells what a piece of a condition gave, if that piece can be named.
func sayOperand(o expr.Operand) locale.Text {
	source, value := conversion.ReplaceAllString(o.Source, "$1"), words.Code(o.Value)
	if m := atOpening.FindStringSubmatch(source); m != nil {
		return locale.Text{locale.M("check.expr.was", "Field", words.Code(m[1]), "Value", value)}
	}
	if m := ofAnother.FindStringSubmatch(source); m != nil {
		return locale.Text{about(verdict.Ref{Kind: m[1], Name: m[2]}, "check.objects.about"), locale.M("check.field.is", "Field", words.Code(m[3]), "Value", value)}
	}
	if field := readable(source); field != "" {
		return locale.Text{locale.M("check.field.is", "Field", field, "Value", value)}
	}
	return nil
}

// sayMissing tells of a field that a condition needs.
func sayMissing(m *expr.MissingError) locale.Text {
	absent := func(field string) locale.Msg { return locale.M("check.field.absent", "Field", field) }
	if other := ofAnother.FindStringSubmatch(m.Field); other != nil {
		return locale.Text{about(verdict.Ref{Kind: other[1], Name: other[2]}, "check.objects.about"), absent(words.Code(other[3]))}
	}
	if field := readable(m.Field); field != "" {
		return locale.Text{absent(field)}
	}
	return locale.Text{absent(words.Code(m.Key))}
}

func oneLine(source string) string { return strings.Join(strings.Fields(source), " ") }
