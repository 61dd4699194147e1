// Package forecast works out what a container would do from its Pod's spec, and runs nothing. A simulated node acts on
// the forecast, and lint tells the author where the forecast rests on a guess.
package forecast

import (
	"cmp"
	"maps"
	"math"
	"path"
	"slices"
	"strings"
	"time"
)

// Forever is the length of a command that does not end.
const Forever = time.Duration(math.MaxInt64)

// StartError is the exit code that a runtime reports when the command names no program.
const StartError = 128

// A learner writes the scripts, so the work of reading one is bounded. Past a bound, the result is a guess.
const (
	maxScriptBytes = 16 << 10
	maxValueBytes  = 1 << 10
	maxFileChanges = 16
	commandSteps   = 20_000
	handlerSteps   = 500
)

// Outcome is when a command would end, and with what status.
type Outcome struct {
	After time.Duration
	Code  int32
	// Guess names what had to be assumed. It is empty if the outcome is evident.
	Guess string
	// NotFound is the runtime's complaint, if the command names no program.
	NotFound string
	// HandlesTerm says that the process would end cleanly when asked to. The first process of a container ignores
	// SIGTERM unless it has a handler.
	HandlesTerm bool

	// opaque names the first thing that ran and is not known. It might listen on a port.
	opaque string
	// history is the files over time. It starts at 0.
	history []files
}

// process is a command and what it can see.
type process struct {
	argv []string
	env  map[string]string
	// stdin is held open, and task says that the process is meant to finish.
	stdin, task bool
	place       func(file string) place
	files       files
	steps       int
}

// run is what all the shells of one process share.
type run struct {
	Outcome // After is the clock.
	process
	// exited says that a script reached an `exit`.
	exited bool
	// changes counts what was done to variables and files. A turn of a loop that changes nothing will repeat for ever.
	changes int
}

// foresee takes a program that it does not know to succeed at once in a task. Anywhere else it takes it for a server,
// unless the script plainly fails after it.
func (p process) foresee() Outcome {
	r := &run{process: p}
	r.history = []files{p.files}
	s := &shell{run: r, vars: map[string]string{}}
	maps.Copy(s.vars, p.env)
	switch {
	case len(p.argv) == 0:
		s.runOpaque("the image's own command")
	case len(p.argv) == 1 && (isShell(p.argv[0]) || path.Base(p.argv[0]) == "cat"):
		if p.stdin {
			s.hang()
		}
	default:
		s.program(p.argv)
	}
	r.HandlesTerm = r.HandlesTerm || r.opaque != ""
	switch {
	case r.After == Forever:
	case r.opaque != "" && !p.task && !r.exited && s.code == 0:
		r.After = Forever
	default:
		r.Code, r.Guess = s.code, cmp.Or(r.Guess, s.guess, r.opaque)
	}
	return r.Outcome
}

func isShell(program string) bool {
	return slices.Contains([]string{"sh", "ash", "bash", "dash"}, path.Base(program))
}

// namesNoProgram spots a whole command line in one string, and words that only a shell knows.
func namesNoProgram(argv []string) bool {
	return len(argv) > 0 && (strings.ContainsAny(argv[0], " \t\n") ||
		slices.Contains([]string{":", "cd", "exec", "exit", "export", "for", "if", "set", "source", "trap", "until", "while"}, argv[0]))
}
