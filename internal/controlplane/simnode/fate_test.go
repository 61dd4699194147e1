package simnode

import (
	"strings"
	"testing"
	"time"
)

func TestForesee(t *testing.T) {
	never, done := fate{after: forever}, fate{}
	for _, c := range []struct {
		command      string // After "sh -c " comes one argument.
		server, task fate
	}{
		{"", never, done},
		{"nginx -g daemon", never, done},
		{"sh", never, done},
		{"sh -c ", done, done},
		{"echo hello", done, done},
		{"/bin/false", fate{code: 1}, fate{code: 1}},
		{"sleep 1.5", fate{after: 1500 * time.Millisecond}, fate{after: 1500 * time.Millisecond}},
		{"sleep 2m", fate{after: 2 * time.Minute}, fate{after: 2 * time.Minute}},
		{"sleep infinity", never, never},
		{"sleep 99999999999999", never, never},
		{"tail -f /dev/null", never, never},
		{"sh -c echo a; sleep 2\nsleep 3 && exit 42", fate{5 * time.Second, 42}, fate{5 * time.Second, 42}},
		{"sh -c migrate >/log 2>&1; exit 3", fate{code: 3}, fate{code: 3}},
		{"sh -c serve || exit 1", never, done},
		{"sh -c serve; echo bye", never, done},
		{"sh -c false || echo fine", done, done},
		{"sh -c false && exit 7", fate{code: 1}, fate{code: 1}},
		{"sh -c false; exit", fate{code: 1}, fate{code: 1}},
		{`sh -c echo "then; exit 1" # ; exit 2`, done, done},
		{"sh -c exit $CODE", never, done},
		{"sh -c while true; do date; sleep 5; done", never, never},
		{"sh -c until nslookup db; do sleep 2; done", never, done},
		{"sh -c if test -f x; then exit 1; fi", never, done},
		{"sh -c trap 'exit 1' TERM; sleep 5 & wait", never, done},
	} {
		argv := strings.Fields(c.command)
		if script, ok := strings.CutPrefix(c.command, "sh -c "); ok {
			argv = []string{"sh", "-c", script}
		}
		if server, task := foresee(argv, false), foresee(argv, true); server != c.server || task != c.task {
			t.Errorf("%q: %v as a server and %v as a task, want %v and %v", c.command, server, task, c.server, c.task)
		}
	}
}
