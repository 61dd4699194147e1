package words_test

import (
	"strings"
	"testing"

	"kindlab/internal/check/words"
)

func TestCodeStaysOneSpanOnOneLine(t *testing.T) {
	for value, want := range map[string]string{
		"a`b":                    "`aˋb`",
		"a\n\x1b[2Jb":            "`a\\n\\u001b[2Jb`",
		"":                       "`\"\"`",
		strings.Repeat("я", 999): "`" + strings.Repeat("я", 160) + "…`",
	} {
		if got := words.Code(value); got != want {
			t.Errorf("Code(%q) = %s", value, got)
		}
	}
}

func TestLookAlike(t *testing.T) {
	for pair, want := range map[[2]string]bool{
		{"budget", "bugdet"}: true, {"team-a", "Team_A"}: true, {"requests.memory", "memory"}: true, {"app.kubernetes.io/name", "name"}: true,
		{"web", "db"}: false, {"a", "b"}: false, {"web", "web"}: false, {"app.kubernetes.io/name", "app.kubernetes.io/role"}: false,
	} {
		if _, got := words.LookAlike(pair[0], pair[1:]); got != want {
			t.Errorf("LookAlike(%q, %q) = %v", pair[0], pair[1], got)
		}
	}
}
