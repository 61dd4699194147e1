package forecast

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"mvdan.cc/sh/v3/syntax"
)

// place is what the spec tells of a path.
type place int

const (
	image    place = iota // Nothing is known.
	scratch               // It is directly in the container's own /tmp, which starts empty.
	writable              // What is there is not known.
	readOnly
)

// files is the content of /tmp from some moment on.
type files struct {
	from time.Duration
	// present is nil once something may have changed the files unseen.
	present map[string]bool
}

func (s *shell) currentFiles() map[string]bool { return s.history[len(s.history)-1].present }

func (s *shell) record(present map[string]bool) {
	s.history = append(s.history, files{s.After, present})
	s.changes++
}

func (s *shell) forgetFiles() {
	if s.currentFiles() != nil {
		s.record(nil)
	}
}

func (s *shell) exists(file string) (exists, known bool) {
	return s.currentFiles()[path.Clean(file)], s.currentFiles() != nil && s.place(file) == scratch
}

// write makes or removes a file, and sets the status.
func (s *shell) write(file string, present bool) {
	s.status(0, "")
	switch s.place(file) {
	case readOnly:
		s.status(1, "")
	case image:
		if !path.IsAbs(file) || strings.HasPrefix(path.Clean(file), "/tmp") { // It may be, or be above, a file that is followed.
			s.forgetFiles()
		}
		s.status(0, "writing a file")
	case scratch:
		if was, known := s.exists(file); known && was != present && len(s.history) < maxFileChanges {
			next := maps.Clone(s.currentFiles())
			next[path.Clean(file)] = present
			s.record(next)
		} else if was != present {
			s.forgetFiles()
		}
	case writable:
	}
}

// redirect says whether the command gets to run. A file that may not be writable is taken to be.
func (s *shell) redirect(redirections []*syntax.Redirect) bool {
	code, guess := s.code, s.guess
	for _, r := range redirections {
		if slices.Contains([]syntax.RedirOperator{syntax.RdrOut, syntax.AppOut, syntax.RdrAll, syntax.AppAll}, r.Op) {
			if s.write(s.value(r.Word), true); s.code != 0 || s.jump != none {
				return false
			}
		}
	}
	s.status(code, guess)
	return true
}

func (s *shell) fileProgram(name string, args []string) {
	isFlag := func(arg string) bool { return strings.HasPrefix(arg, "-") }
	forced := slices.ContainsFunc(args, func(arg string) bool { return isFlag(arg) && strings.Contains(arg, "f") })
	operands := slices.DeleteFunc(slices.Clone(args), isFlag)
	code, guess := int32(0), ""
	if len(operands) == 0 {
		guess = name
	}
	for _, file := range operands {
		switch exists, known := s.exists(file); {
		case name != "cat" && (name != "rm" || exists || forced):
			s.write(file, name != "rm")
		case !known:
			s.status(0, name)
		default:
			s.status(failsUnless(exists), "")
		}
		code, guess = max(code, s.code), cmp.Or(guess, s.guess)
	}
	if s.status(code, guess); code != 0 {
		s.guess = ""
	}
}

func failsUnless(holds bool) int32 {
	if holds {
		return 0
	}
	return 1
}

// compare is `test`, for one string, two strings or numbers, or whether a file exists.
func (s *shell) compare(args []string) {
	negated := len(args) > 1 && args[0] == "!"
	if negated {
		args = args[1:]
	}
	var holds, known bool
	switch {
	case slices.ContainsFunc(args, func(arg string) bool { return strings.Contains(arg, unknown) }):
	case len(args) < 2:
		holds, known = len(args) == 1 && args[0] != "", true
	case len(args) == 2 && (args[0] == "-z" || args[0] == "-n"):
		holds, known = (args[1] == "") == (args[0] == "-z"), true
	case len(args) == 2 && (args[0] == "-e" || args[0] == "-f"):
		holds, known = s.exists(args[1])
	case len(args) == 3 && (args[1] == "=" || args[1] == "==" || args[1] == "!="):
		holds, known = (args[0] == args[2]) == (args[1] != "!="), true
	case len(args) == 3:
		a, errA := strconv.Atoi(args[0])
		b, errB := strconv.Atoi(args[2])
		holds, known = map[string]bool{"-eq": a == b, "-ne": a != b, "-lt": a < b, "-le": a <= b, "-gt": a > b, "-ge": a >= b}[args[1]]
		known = known && errA == nil && errB == nil
	}
	if s.status(failsUnless(holds != negated), ""); !known {
		s.status(0, "test")
	}
}
