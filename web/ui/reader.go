// Package ui is the layout and the components that every page is made of.
package ui

import (
	"context"
	"html"
	"strings"

	"github.com/a-h/templ"

	"kindlab/internal/account"
	"kindlab/internal/locale"
)

// Reader is whom a view is rendered for.
type Reader struct {
	User  account.User
	Lang  string
	Theme string
	// Here is the address to come back to after changing a preference.
	Here  string
	Nonce string
	Flash string
}

type readerKey struct{}

// With gives the context to render a view in.
func With(ctx context.Context, r Reader) context.Context {
	return context.WithValue(ctx, readerKey{}, r)
}

// For is the reader of the view being rendered.
func For(ctx context.Context) Reader {
	r, _ := ctx.Value(readerKey{}).(Reader)
	return r
}

// T is a text in the reader's language.
func T(ctx context.Context, key string, pairs ...any) string {
	return locale.T(For(ctx).Lang, key, pairs...)
}

// Ticks shows plain text in which `backticks` mark code. Nothing else in it is markup.
func Ticks(text string) templ.Component {
	var out strings.Builder
	parts := strings.Split(text, "`")
	for i, part := range parts {
		switch part = html.EscapeString(part); {
		case i%2 == 0:
			out.WriteString(part)
		case i == len(parts)-1:
			out.WriteString("`" + part)
		default:
			out.WriteString("<code>" + part + "</code>")
		}
	}
	return templ.Raw(out.String())
}
