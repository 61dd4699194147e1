package check

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"k8s.io/apimachinery/pkg/labels"

	"kindlab/internal/check/quantity"
	"kindlab/internal/check/words"
	"kindlab/internal/lab"
	"kindlab/internal/locale"
)

const maxAnswer = 2000 // characters

// The values of lab.Ask.As, besides text.
const (
	asQuantity = "quantity"
	asSet      = "set"
)

// NormalizeAnswer gives the answer as it should be recorded: trimmed, and choices as their ids, in the
// question's order, between commas. What cannot be an answer gets a locale.Error, and should cost no try.
func NormalizeAnswer(c lab.Check, answer string) (string, error) {
	answer = strings.TrimSpace(answer)
	switch ask := c.Ask; {
	case ask == nil:
		return "", locale.Err(locale.Invalid, "check.answer.noQuestion")
	case answer == "":
		return "", locale.Err(locale.Invalid, "check.answer.empty")
	case utf8.RuneCountInString(answer) > maxAnswer:
		return "", locale.Err(locale.TooLarge, "check.answer.long", "Max", maxAnswer)
	case len(ask.Choices) > 0:
		return normalizeChoices(ask.Choices, answer)
	case ask.Selects != nil:
		if _, err := labels.Parse(answer); err != nil {
			return "", locale.Err(locale.Invalid, "check.answer.selector", "Answer", words.Code(answer))
		}
	case ask.As == asQuantity:
		if _, err := quantity.Parse(answer); err != nil {
			return "", locale.Err(locale.Invalid, "check.answer.quantity", "Answer", words.Code(answer))
		}
	}
	return answer, nil
}

func normalizeChoices(choices []lab.Choice, answer string) (string, error) {
	var ids []string
	for _, choice := range choices {
		ids = append(ids, choice.ID)
	}
	chosen := map[string]bool{}
	for _, typed := range items(answer, true) {
		i := slices.Index(ids, typed)
		if i < 0 {
			i = slices.IndexFunc(ids, func(id string) bool { return strings.EqualFold(id, typed) })
		}
		if i < 0 {
			return "", locale.Err(locale.Invalid, "check.answer.choice", "Answer", words.Code(typed), "Choices", words.List(ids))
		}
		chosen[ids[i]] = true
	}
	if len(chosen) == 0 {
		return "", locale.Err(locale.Invalid, "check.answer.empty")
	}
	return strings.Join(slices.DeleteFunc(ids, func(id string) bool { return !chosen[id] }), ","), nil
}

// items splits at commas and line ends, and at spaces too if no item can hold one.
func items(text string, atSpaces bool) []string {
	var out []string
	for item := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == '\n' || atSpaces && unicode.IsSpace(r) }) {
		if item = strings.TrimSpace(item); item != "" {
			out = append(out, item)
		}
	}
	return out
}
