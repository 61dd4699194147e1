package simnode

import (
	"math"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	forever = time.Duration(math.MaxInt64)
	day     = 24 * 60 * 60
)

// fate is when a command would end, and with what status.
type fate struct {
	after time.Duration
	code  int32
}

// foresee reads a command for what is evident in it, and runs nothing. A program that it does not know succeeds
// at once in a task; anywhere else it is taken for a server, unless the script plainly fails after it.
func foresee(argv []string, task bool) fate {
	r := &reading{}
	r.command(argv)
	if r.unsure && !task && !r.exited && r.code == 0 {
		return fate{after: forever}
	}
	return r.fate
}

type reading struct {
	fate
	unsure bool // Something that is not known has been run.
	exited bool // The script has reached an `exit`.
	over   bool // The rest of the script is never reached, or cannot be followed.
}

func (r *reading) command(argv []string) {
	previous := r.code
	r.code = 0
	if len(argv) == 0 {
		r.unsure = true
		return
	}
	args := argv[1:]
	switch path.Base(argv[0]) {
	case "sh", "bash", "ash", "dash":
		r.shell(args)
	case "exec":
		r.command(args)
	case "exit":
		r.code, r.exited, r.over = previous, true, true
		if len(args) > 0 {
			code, err := strconv.Atoi(args[0])
			r.code, r.exited, r.unsure = int32(code&0xff), err == nil, r.unsure || err != nil
		}
	case "false":
		r.code = 1
	case "true", ":", "echo", "printf", "date", "env", "printenv", "hostname", "pwd", "id", "whoami", "uname", "set", "cd", "export":
	case "sleep":
		r.sleep(args)
	case "tail":
		if slices.Contains(args, "-f") || slices.Contains(args, "-F") {
			r.after, r.over = forever, true
		}
	case "while":
		if slices.Equal(args, []string{"true"}) || slices.Equal(args, []string{":"}) {
			r.after = forever
		}
		r.unsure, r.over = true, true
	case "if", "for", "until", "case", "{", "(":
		r.unsure, r.over = true, true
	default:
		r.unsure = true
	}
}

// sleep takes anything over a day for ever.
func (r *reading) sleep(args []string) {
	written := strings.Join(args, " ")
	number := strings.TrimRight(written, "smhd")
	unit := map[string]float64{"": 1, "s": 1, "m": 60, "h": 60 * 60, "d": day}[written[len(number):]]
	switch length, err := strconv.ParseFloat(number, 64); {
	case err != nil || unit == 0 || length < 0 || math.IsNaN(length):
		r.unsure = true
	case r.after.Seconds()+length*unit > day:
		r.after, r.over = forever, true
	default:
		r.after += time.Duration(length * unit * float64(time.Second))
	}
}

// token is an operator between commands, a comment, or a word with its quotes and redirections.
var token = regexp.MustCompile(`&&|\|\||[;\n|&(]|#.*|(?:"(?:\\.|[^"\\])*"|'[^']*'|\$\([^)]*\)|\\(?s:.)|>&|[^\s;|&("'\\])+`)

// shell follows `sh -c` through commands joined by ;, && and ||.
func (r *reading) shell(args []string) {
	at := slices.IndexFunc(args, func(arg string) bool {
		return strings.HasPrefix(arg, "-") && !strings.HasPrefix(arg, "--") && strings.Contains(arg, "c")
	})
	if at < 0 || at+1 == len(args) {
		r.unsure = true
		return
	}
	var words []string
	joint := ";"
	for _, t := range append(token.FindAllString(args[at+1], -1), ";") {
		switch {
		case strings.HasPrefix(t, "#"):
		case !slices.Contains([]string{";", "\n", "&&", "||", "|", "&"}, t):
			words = append(words, strings.Trim(t, `"'`))
		case len(words) > 0:
			if t == "&" || t == "|" {
				r.unsure = true // It runs beside the script, which goes on.
			} else if (joint != "&&" || r.code == 0) && (joint != "||" || r.code != 0) {
				r.command(words)
			}
			if r.over {
				return
			}
			words, joint = nil, t
		}
	}
}
