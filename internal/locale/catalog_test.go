package locale_test

import (
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"kindlab/internal/locale"
	"kindlab/web/locales"
)

// catalogue gives each key of a language its plural forms; a plain message has only "other".
func catalogue(t *testing.T, lang string) map[string]map[string]string {
	all := map[string]map[string]string{}
	names, _ := fs.Glob(locales.FS, "*."+lang+".yaml")
	for _, name := range names {
		data, _ := fs.ReadFile(locales.FS, name)
		var messages map[string]any
		if err := yaml.Unmarshal(data, &messages); err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		for key, value := range messages {
			if all[key] != nil {
				t.Errorf("%s: %s is defined twice", name, key)
			}
			all[key] = map[string]string{}
			forms, plural := value.(map[string]any)
			if !plural {
				forms = map[string]any{"other": value}
			}
			for form, text := range forms {
				all[key][form], _ = text.(string)
			}
		}
	}
	return all
}

var argument = regexp.MustCompile(`\{\{[^}]*?\.(\w+)`)

func arguments(text string) []string {
	var names []string
	for _, match := range argument.FindAllStringSubmatch(text, -1) {
		names = append(names, match[1])
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func TestEveryLanguageSaysEverything(t *testing.T) {
	english := catalogue(t, locale.English)
	for _, lang := range locale.Languages() {
		messages := catalogue(t, lang)
		for key := range messages {
			if english[key] == nil {
				t.Errorf("%s has %s, which English lacks", lang, key)
			}
		}
		for key, source := range english {
			forms := messages[key]
			if forms == nil {
				t.Errorf("%s lacks %s", lang, key)
				continue
			}
			wanted := arguments(source["other"])
			if got := arguments(forms["other"]); !slices.Equal(got, wanted) {
				t.Errorf("%s: %s takes %v, and English %v", lang, key, got, wanted)
			}
			needed := []string{"other"}
			if len(forms) > 1 {
				needed = append(needed, "one")
			}
			if len(forms) > 1 && lang == "ru" {
				needed = append(needed, "few", "many")
			}
			for _, form := range needed {
				if strings.TrimSpace(forms[form]) == "" {
					t.Errorf("%s: %s has no %q form, only %v", lang, key, form, slices.Sorted(maps.Keys(forms)))
				}
			}
			for _, count := range []int{1, 2, 5} {
				msg := locale.Msg{Key: key, Args: map[string]string{}}
				for _, name := range wanted {
					msg.Args[name] = fmt.Sprint(count)
				}
				if text := msg.In(lang); text == key || strings.Contains(text, "<no value>") {
					t.Errorf("%s: %s reads %q", lang, key, text)
				}
			}
		}
	}
}

func TestAPullOfUnknownSizeShowsNoFigures(t *testing.T) {
	for _, lang := range locale.Languages() {
		if text := locale.T(lang, "stage.pull", "Fetched", 0, "Size", 0); strings.Contains(text, "0") {
			t.Errorf("%s: %s", lang, text)
		}
		if text := locale.T(lang, "stage.pull", "Fetched", 0, "Size", 412); !strings.Contains(text, "412") {
			t.Errorf("%s: %s", lang, text)
		}
	}
}

func TestBest(t *testing.T) {
	for header, want := range map[string]string{"": "en", "de": "en", "pt-PT,pt;q=0.9": "pt-BR", "es-MX": "es", "de,ru;q=0.8,en;q=0.5": "ru", "\x00;;": "en"} {
		if got := locale.Best(header); got != want {
			t.Errorf("Best(%q) = %s, want %s", header, got, want)
		}
	}
}
