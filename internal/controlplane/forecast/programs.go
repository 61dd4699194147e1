package forecast

import (
	"cmp"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"mvdan.cc/sh/v3/syntax"
)

var (
	// These succeed at once.
	harmless = strings.Fields("true echo printf date hostname pwd id whoami uname")
	// These end soon, and may fail. Those of the second list may also write files.
	readers = strings.Fields("basename cd cut df dirname du getent grep head ls nslookup printenv ps sort stat tr uniq wc which")
	writers = strings.Fields("awk chmod chown cp curl ln mv rmdir sed tar tee wget")
)

func (s *shell) call(c *syntax.CallExpr) {
	if len(c.Args) == 0 {
		s.assign(c.Assigns)
		return
	}
	argv := s.fields(c.Args)
	switch {
	case s.jump != none:
	case len(argv) == 0:
		s.status(0, "")
	case s.functions[argv[0]] != nil:
		if s.statements([]*syntax.Stmt{s.functions[argv[0]]}); s.jump == returning {
			s.jump = none
		}
	case len(c.Assigns) > 0:
		s.subshell(func(child *shell) {
			child.assign(c.Assigns)
			child.builtin(argv)
		})
	default:
		s.builtin(argv)
	}
}

func (s *shell) builtin(argv []string) {
	switch name, args := argv[0], argv[1:]; name {
	case "exit", "return":
		s.leave(name == "exit", args)
	case "break", "continue":
		s.status(0, "")
		if s.jump = map[string]jump{"break": breaking, "continue": continuing}[name]; len(args) > 0 {
			s.giveUp(name + " with a number")
		}
	case "exec":
		if s.status(0, ""); len(args) > 0 {
			s.program(args)
			s.jump = max(s.jump, exiting)
		}
	case "set":
		s.options(args)
		s.status(0, "")
	case "trap":
		s.HandlesTerm = s.HandlesTerm || slices.ContainsFunc(args, func(a string) bool { return a == "15" || strings.HasSuffix(a, "TERM") })
		s.status(0, "")
	case "unset", "read":
		for _, variable := range args {
			s.set(variable, unknown)
		}
		s.status(0, map[string]string{"read": "read"}[name])
	case "wait":
		s.status(0, "")
		s.waitUntil(s.jobs)
	case ":", "umask":
		s.status(0, "")
	default:
		s.program(argv)
	}
}

func (s *shell) leave(exit bool, args []string) {
	if len(args) > 0 {
		code, err := strconv.Atoi(args[0])
		if err != nil {
			s.giveUp("an exit code")
			return
		}
		s.status(int32(code&0xff), "")
	}
	if s.jump = returning; exit {
		s.jump, s.exited = exiting, true
	}
}

// options reads those of `set` or of a shell. It returns the arguments after them, and whether -c was one.
func (s *shell) options(args []string) (rest []string, command bool) {
	for len(args) > 0 && (strings.HasPrefix(args[0], "-") || strings.HasPrefix(args[0], "+")) {
		flags, on := args[0][1:], args[0][0] == '-'
		if args = args[1:]; strings.HasPrefix(flags, "-") {
			continue
		}
		named := ""
		if strings.Contains(flags, "o") && len(args) > 0 {
			named, args = args[0], args[1:]
		}
		if strings.Contains(flags, "e") || named == "errexit" {
			s.errexit = on
		}
		if named == "pipefail" {
			s.pipefail = on
		}
		command = command || strings.Contains(flags, "c")
	}
	return args, command
}

func (s *shell) program(argv []string) {
	name, args := path.Base(argv[0]), argv[1:]
	switch {
	case isShell(name):
		s.startShell(name, args)
	case name == "false":
		s.status(1, "")
	case slices.Contains(harmless, name), (name == "env" || name == "printenv") && len(args) == 0:
		s.status(0, "")
	case name == "sleep":
		s.sleep(args)
	case name == "tail" && (slices.Contains(args, "-f") || slices.Contains(args, "-F")):
		s.hang()
	case name == "test":
		s.compare(args)
	case name == "[" && len(args) > 0:
		s.compare(args[:len(args)-1])
	case name == "cat", name == "touch", name == "mkdir", name == "rm":
		s.fileProgram(name, args)
	case name == "tail", slices.Contains(readers, name):
		s.status(0, name)
	case slices.Contains(writers, name):
		s.forgetFiles()
		s.status(0, name)
	case name == unknown:
		s.runOpaque("a command in a variable")
	default:
		s.runOpaque(name)
	}
}

func (s *shell) runOpaque(what string) {
	s.opaque = cmp.Or(s.opaque, what)
	s.forgetFiles()
	s.status(0, what)
}

func (s *shell) startShell(name string, args []string) {
	exited := false
	s.subshell(func(child *shell) {
		child.errexit, child.pipefail, child.tested, child.functions = false, false, false, nil
		child.status(0, "")
		if rest, command := child.options(args); command && len(rest) > 0 && rest[0] != unknown {
			child.script(rest[0])
		} else {
			child.runOpaque(name)
		}
		exited = child.exited
	})
	s.exited = s.exited || exited
}

// sleep takes anything over a day for ever.
func (s *shell) sleep(args []string) {
	const day = 24 * 60 * 60
	total := 0.0
	for _, arg := range args {
		number := strings.TrimRight(arg, "smhd")
		unit := map[string]float64{"": 1, "s": 1, "m": 60, "h": 60 * 60, "d": day}[arg[len(number):]]
		length, err := strconv.ParseFloat(number, 64)
		if err != nil || unit == 0 || length < 0 || math.IsNaN(length) {
			s.runOpaque("sleep")
			return
		}
		total += length * unit
	}
	switch s.status(0, ""); {
	case len(args) == 0:
		s.status(1, "")
	case s.After.Seconds()+total > day:
		s.hang()
	default:
		s.After += time.Duration(total * float64(time.Second))
	}
}
