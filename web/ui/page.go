package ui

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode"

	"kindlab/internal/account"
)

// Page describes a whole page.
type Page struct {
	Title string
	// Section is the path of the navigation item to mark, such as "/classes".
	Section string
	// Entries name the files of web/src/entries to load, with the styles that they import.
	Entries []string
	// Texts are the keys that scripts read with t(). Such a text writes an argument as {name}, and has no plural forms.
	Texts []string
	// Wide lets the content use the whole window.
	Wide bool
}

func (p Page) entries() []string { return append([]string{"app"}, p.Entries...) }

func (p Page) texts(ctx context.Context) map[string]string {
	texts := map[string]string{}
	for _, key := range slices.Concat(p.Texts, []string{"ui.copy", "ui.copied", "ui.copy_failed", "ui.offline", "ui.cancel"}) {
		texts[key] = T(ctx, key)
	}
	return texts
}

type navItem struct {
	path, key string
	least     account.Role
}

func navigation(role account.Role) []navItem {
	return slices.DeleteFunc([]navItem{
		{"/", "ui.nav.labs", account.Student},
		{"/classes", "ui.nav.classes", account.Student},
		{"/results", "ui.nav.results", account.Student},
		{"/author", "ui.nav.author", account.Instructor},
		{"/admin", "ui.nav.admin", account.Admin},
	}, func(item navItem) bool { return !role.AtLeast(item.least) })
}

// languageName is each language's name for itself.
func languageName(lang string) string {
	return map[string]string{"en": "English", "pt-BR": "Português (Brasil)", "es": "Español", "ru": "Русский"}[lang]
}

// LanguageNames lists languages by their own names, or by their tags where the interface does not speak them.
func LanguageNames(langs []string) string {
	names := make([]string, len(langs))
	for i, lang := range langs {
		names[i] = cmp.Or(languageName(lang), lang)
	}
	return strings.Join(names, ", ")
}

func initial(u account.User) string {
	for _, r := range u.Display() {
		return string(unicode.ToUpper(r))
	}
	return ""
}

func languageCode(lang string) string {
	code, _, _ := strings.Cut(lang, "-")
	return strings.ToUpper(code)
}

// EditorTexts are the keys that a page with CodeMirror lists in Page.Texts.
func EditorTexts() []string {
	return []string{
		"ui.editor.find", "ui.editor.replace_with", "ui.editor.next", "ui.editor.previous", "ui.editor.all", "ui.editor.match_case",
		"ui.editor.regexp", "ui.editor.by_word", "ui.editor.replace", "ui.editor.replace_all", "ui.editor.fold", "ui.editor.unfold",
	}
}
