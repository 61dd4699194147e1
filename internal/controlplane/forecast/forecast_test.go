package forecast

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"kindlab/internal/sandbox/images/builtin"
)

// outcome prints "forever" or "AFTER/CODE", and then "?" if that is a guess.
func outcome(script string, task bool) string {
	spec := corev1.Container{Image: "x", Command: []string{"sh", "-c", script}, Env: []corev1.EnvVar{{Name: "N", Value: "3"}}}
	c := For(&corev1.PodSpec{}, &spec, task)
	text := fmt.Sprintf("%s/%d", c.After, c.Code)
	if c.After == Forever {
		text = "forever"
	}
	if c.Guess != "" {
		text += "?"
	}
	return text
}

func TestEvidentScripts(t *testing.T) {
	for script, want := range map[string]string{
		"":                                     "0s/0",
		"/bin/false":                           "0s/1",
		"sleep 1.5":                            "1.5s/0",
		"sleep 99999999999999":                 "forever",
		"tail -f /dev/null | cat":              "forever",
		"echo a; sleep 2\nsleep $N && exit 42": "5s/42",
		"sleep $(N)m":                          "3m0s/0",
		"false || echo fine":                   "0s/0",
		"false && exit 7":                      "0s/1",
		"false; exit":                          "0s/1",
		"false; exit $?":                       "0s/1",
		`echo "then; exit 1" # ; exit 2`:       "0s/0",
		"exec sleep 1; exit 3":                 "1s/0",
		"(exit 3); sleep 1":                    "1s/0",
		"sleep 5 & sleep 1; wait":              "5s/0",
		"sleep infinity & exit 2":              "0s/2",
		"f() { return 4; }; f":                 "0s/4",
		"while true; do date; sleep 1":         "0s/2",

		"set -e; false; sleep infinity":                                         "0s/1",
		"set -o errexit; sleep 2; (false); sleep 9":                             "2s/1",
		"set -e; set +e; false; sleep 9":                                        "9s/0",
		"set -e; false && true; ! true; false | true":                           "0s/0",
		"set -euo pipefail; false | true; sleep 9":                              "0s/1",
		"set -e; if false; then exit 1; fi; sleep 1":                            "1s/0",
		"set -e; while true; do false; sleep 1; done":                           "0s/1",
		"sh -ec 'false; sleep 9'; sh -e -c 'false; :'":                          "0s/1",
		"while sleep 5; do date; done":                                          "forever",
		"while :; do i=$(date); curl x; sleep 1; done":                          "forever",
		"i=0; until false; do i=$((i+1)); done":                                 "forever",
		"while sleep 5; do exit 3; done":                                        "5s/3",
		"while false; do :; done":                                               "0s/0",
		"while true; do if a; then b; fi; done":                                 "forever",
		"i=0; while [ $i -lt $N ]; do sleep 2; i=$((i+1)); done; exit $i":       "6s/3",
		"for i in $(seq 1 9); do [ $i = 4 ] && break; sleep 1; done":            "3s/0",
		"if [ $N -gt 5 ]; then exit 1; elif [ -z $N ]; then :; else exit 6; fi": "0s/6",
		"touch /tmp/a; test -f /tmp/a && rm /tmp/a && sleep 1 && cat /tmp/a":    "1s/1",
	} {
		if server, task := outcome(script, false), outcome(script, true); server != want || task != want {
			t.Errorf("%q: %s as a server and %s as a task, want %s", script, server, task, want)
		}
	}
}

func TestScriptsThatNeedAGuess(t *testing.T) {
	for _, c := range []struct{ script, server, task string }{
		{"nginx -g 'daemon off;'", "forever", "0s/0?"},
		{"serve; echo bye", "forever", "0s/0?"},
		{"serve || exit 1", "forever?", "0s/0?"},
		{"migrate >/log 2>&1; exit 3", "0s/3?", "0s/3?"},
		{"cat /etc/motd", "0s/0?", "0s/0?"},
		{"exit $CODE", "forever?", "0s/0?"},
		{"until nslookup db; do sleep 2; done; sleep 1", "1s/0?", "1s/0?"},
		{"while ! nc -z db 80; do sleep 2; done", "forever?", "0s/0?"},
		{"if test -f x; then exit 1; fi", "forever?", "0s/0?"},
		{"set -e; wget db; sleep infinity", "forever?", "forever?"},

		// Work is bounded.
		{"f() { f; f; }; f", "forever?", "0s/0?"},
		{"a=x; while [ x ]; do a=$a$a$a$a; [ $a ] || break; done", "forever?", "forever?"},
		{"for i in {1..999999999}; do :; done", "forever?", "0s/0?"},
		{"for i in $(seq 2000000000); do :; done", "forever?", "0s/0?"},
		{`export a='sh -c "$a"'; sh -c "$a"`, "forever?", "0s/0?"},
		{strings.Repeat("( ", 1<<20), "forever", "0s/0?"},
	} {
		if server, task := outcome(c.script, false), outcome(c.script, true); server != c.server || task != c.task {
			t.Errorf("%.80q: %s as a server and %s as a task, want %s and %s", c.script, server, task, c.server, c.task)
		}
	}
}

func TestAnyScriptHasAnOutcome(t *testing.T) {
	pieces := strings.Split("sleep 1|sleep infinity|false|x|exit|break|continue|return|wait|f|set -e|i=1|: $((i++ / N))|: ${i:-$(seq $i)}|"+
		"[|[ ! ]|rm /tmp/a|: >/tmp/a|exec|sh -c|export -p|$i|: $((i[1]=2))|: ${#i} $@ $$", "|")
	forms := strings.Split("%s; %s~%s && %s~{ %s; } & %s~{ %s; } | (%s)~while %s; do %s; done~if %s; then %s; fi~f() { %s; }; ! { %s; }", "~")
	r := rand.New(rand.NewPCG(1, 2))
	var script func(depth int) string
	script = func(depth int) string {
		if depth == 0 {
			return pieces[r.IntN(len(pieces))]
		}
		return fmt.Sprintf(forms[r.IntN(len(forms))], script(r.IntN(depth)), script(depth-1))
	}
	for range 2000 {
		text := script(4)
		c := For(&corev1.PodSpec{}, &corev1.Container{Command: []string{"sh", "-c", text}}, false)
		if c.After < 0 || c.Code < 0 || c.Code > 255 || len(c.history) > maxFileChanges+1 {
			t.Errorf("%q: %+v", text, c.Outcome)
		}
	}
}

// The control plane has its own list, so that it need not link what assembles images.
func TestTheBuiltInImagesAreKnown(t *testing.T) {
	if !slices.Equal(builtinImages, builtin.Names()) {
		t.Errorf("got %v, want %v", builtinImages, builtin.Names())
	}
}
