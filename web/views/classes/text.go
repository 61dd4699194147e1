package classes

import (
	"context"
	"fmt"
	"time"

	"github.com/a-h/templ"

	"kindlab/internal/classroom"
	"kindlab/internal/lab/markdown"
	"kindlab/web/ui"
)

type memoKey struct{}

// memo makes t remember its texts for one drawing. A board asks for the same few, thousands of times.
func memo(ctx context.Context) context.Context {
	return context.WithValue(ctx, memoKey{}, map[string]string{})
}

func remembered(ctx context.Context, key string, work func() string) string {
	known, _ := ctx.Value(memoKey{}).(map[string]string)
	text, ok := known[key]
	if !ok {
		if text = work(); known != nil {
			known[key] = text
		}
	}
	return text
}

// t is a text of this area.
func t(ctx context.Context, key string, pairs ...any) string {
	id := key
	if pairs != nil {
		id += fmt.Sprintln(pairs...)
	}
	return remembered(ctx, id, func() string { return ui.T(ctx, "classes."+key, pairs...) })
}

// says shows a lab's line of Markdown.
func says(ctx context.Context, text string) templ.Component {
	return templ.Raw(remembered(ctx, "\x00"+text, func() string { return markdown.Inline(text) }))
}

// number has the reader's decimal mark.
func number(ctx context.Context, value float64) string {
	return classroom.Number(ui.For(ctx).Lang, value)
}

func points(ctx context.Context, value *float64) string {
	if value == nil {
		return "–"
	}
	return number(ctx, *value)
}

func outOf(ctx context.Context, value *float64, possible float64) string {
	return points(ctx, value) + " / " + number(ctx, possible)
}

// span is a duration in its largest fitting unit.
func span(ctx context.Context, d time.Duration) string {
	switch {
	case d < time.Minute:
		return t(ctx, "unit.seconds", "N", max(0, int(d.Seconds())))
	case d < 100*time.Minute:
		return t(ctx, "unit.minutes", "N", int(d.Round(time.Minute).Minutes()))
	case d < 48*time.Hour:
		return t(ctx, "unit.hours", "N", int(d.Round(time.Hour).Hours()))
	}
	return t(ctx, "unit.days", "N", int(d.Hours()/24))
}

// ago is span for what is still growing, in whole minutes as on the board's cells.
func ago(ctx context.Context, d time.Duration) string {
	if d < time.Minute {
		return t(ctx, "unit.minutes", "N", "<1")
	}
	return span(ctx, d.Truncate(time.Minute))
}

func seconds(n int) time.Duration { return time.Duration(n) * time.Second }

func wallClock(class classroom.Class, at time.Time) string {
	if at.IsZero() {
		return ""
	}
	return at.In(class.Zone()).Format(classroom.WallClock)
}

func roleName(ctx context.Context, role classroom.Role) string {
	return ui.T(ctx, "ui.role."+string(role))
}

func pick[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}

func frame(title, section string, entries ...string) ui.Page {
	return ui.Page{Title: title, Section: section, Entries: append([]string{"classes"}, entries...)}
}

// liveURL is a page's stream, in the language that the page was drawn in.
func liveURL(ctx context.Context, path string) string { return path + "/live?lang=" + ui.For(ctx).Lang }

// calls makes a form that web/src/classes/forms.ts sends to the API as JSON, and then loads the page again.
// more is pairs of a data attribute's name and its value.
func calls(method, path string, more ...string) templ.Attributes {
	attributes := templ.Attributes{"data-api": method + " /api/v1" + path}
	for i := 0; i+1 < len(more); i += 2 {
		attributes["data-"+more[i]] = more[i+1]
	}
	return attributes
}
