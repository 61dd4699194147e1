// Package locale holds text that is put into a reader's language only when it is shown.
package locale

import (
	"fmt"
	"io/fs"
	"strings"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"go.yaml.in/yaml/v3"
	"golang.org/x/text/language"

	"kindlab/web/locales"
)

// English is the language that everything falls back to.
const English = "en"

// Languages are the interface's languages, English first.
func Languages() []string { return []string{English, "pt-BR", "es", "ru"} }

// Best picks the interface language from preferences, each a tag or an Accept-Language header.
func Best(preferences ...string) string {
	_, i := language.MatchStrings(matcher(), preferences...)
	return Languages()[i]
}

var matcher = sync.OnceValue(func() language.Matcher {
	var tags []language.Tag
	for _, l := range Languages() {
		tags = append(tags, language.MustParse(l))
	}
	return language.NewMatcher(tags)
})

// The catalogue is embedded and its test loads it, so a failure here is a broken build.
var bundle = sync.OnceValue(func() *i18n.Bundle {
	b := i18n.NewBundle(language.English)
	b.RegisterUnmarshalFunc("yaml", yaml.Unmarshal)
	names, _ := fs.Glob(locales.FS, "*.yaml")
	for _, name := range names {
		if _, err := b.LoadMessageFileFS(locales.FS, name); err != nil {
			panic(fmt.Sprintf("web/locales/%s: %v", name, err))
		}
	}
	return b
})

// Msg is a catalogue key with its arguments. It round-trips through JSON. The argument Count picks the plural form.
type Msg struct {
	Key  string            `json:"key"`
	Args map[string]string `json:"args,omitempty"`
}

// M makes a Msg from pairs of an argument's name and its value.
func M(key string, pairs ...any) Msg {
	m := Msg{Key: key}
	if len(pairs) > 0 {
		m.Args = make(map[string]string, len(pairs)/2)
	}
	for i := 0; i+1 < len(pairs); i += 2 {
		m.Args[fmt.Sprint(pairs[i])] = fmt.Sprint(pairs[i+1])
	}
	return m
}

// In gives the message as plain text. An unknown key comes back as itself.
func (m Msg) In(lang string) string {
	config := &i18n.LocalizeConfig{MessageID: m.Key, TemplateData: m.Args}
	if count, ok := m.Args["Count"]; ok {
		config.PluralCount = count
	}
	text, _ := i18n.NewLocalizer(bundle(), lang).Localize(config)
	if text == "" {
		return m.Key
	}
	return text
}

// T is M followed by In.
func T(lang, key string, pairs ...any) string { return M(key, pairs...).In(lang) }

// Text is several sentences.
type Text []Msg

// In joins the sentences.
func (t Text) In(lang string) string {
	parts := make([]string, len(t))
	for i, m := range t {
		parts[i] = m.In(lang)
	}
	return strings.Join(parts, " ")
}
