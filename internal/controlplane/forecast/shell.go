package forecast

import (
	"cmp"
	"maps"
	"strings"
	"time"

	"mvdan.cc/sh/v3/syntax"
)

// jump is why a shell does not go on to its next statement.
type jump int

const (
	none jump = iota
	breaking
	continuing
	returning
	exiting
	hanging // It never gets further.
	lost    // What happens next cannot be known.
)

// shell follows a script as a shell would, with a clock that only `sleep` moves.
type shell struct {
	*run
	vars      map[string]string // One that is missing is unknown, since the image may set it.
	functions map[string]*syntax.Stmt

	errexit, pipefail bool
	tested            bool // A failure here is being asked about, so `set -e` does not apply.

	code  int32
	guess string // The command whose success code assumes.
	jump  jump
	jobs  time.Duration // When the last background job ends.
}

func (s *shell) status(code int32, guess string) { s.code, s.guess = code, guess }

// rely notes that what follows depends on the last status.
func (s *shell) rely() { s.Guess = cmp.Or(s.Guess, s.guess) }

func (s *shell) hang() { s.After, s.jump = Forever, hanging }

func (s *shell) giveUp(what string) {
	s.runOpaque(what)
	s.rely()
	s.jump = lost
}

// spend says whether there was that much work left to do.
func (s *shell) spend(steps int) bool {
	if s.steps -= steps; s.steps < 0 && s.jump < hanging {
		s.giveUp("so long a script")
	}
	return s.steps >= 0
}

func (s *shell) script(text string) {
	if len(text) > maxScriptBytes || !s.spend(len(text)/64) {
		s.giveUp("so long a script")
		return
	}
	switch file, err := syntax.NewParser().Parse(strings.NewReader(text), ""); {
	case err == nil:
		s.statements(file.Stmts)
	case strings.Contains(strings.TrimSpace(text), "\n"): // A shell runs the lines before the mistake.
		s.giveUp("a script with a syntax error")
	default:
		s.status(2, "")
	}
}

// subshell keeps variables, options and `exit` to itself.
func (s *shell) subshell(body func(*shell)) {
	if !s.spend(len(s.vars) + len(s.functions)) {
		return
	}
	child, exited := *s, s.exited
	child.vars, child.functions, child.jobs = maps.Clone(s.vars), maps.Clone(s.functions), 0
	body(&child)
	s.status(child.code, child.guess)
	if s.exited = exited; child.jump >= hanging {
		s.jump = child.jump
	}
}

// beside runs a statement next to the script, and returns when it would end.
func (s *shell) beside(statement *syntax.Stmt) (end time.Duration) {
	start, files := s.After, len(s.history)
	s.subshell(func(child *shell) { child.command(statement) })
	end, s.After, s.jump = s.After, start, none
	if len(s.history) > files { // The history has one clock.
		s.history = s.history[:files]
		s.forgetFiles()
	}
	return end
}

func (s *shell) statements(list []*syntax.Stmt) {
	for _, statement := range list {
		if s.jump != none || !s.spend(1) {
			return
		}
		switch {
		case statement.Background:
			s.jobs = max(s.jobs, s.beside(statement))
			s.status(0, "")
		case statement.Negated:
			s.test(func() { s.command(statement) })
			if s.jump == none && s.guess == "" {
				s.code = 1 - min(s.code, 1)
			}
		default:
			s.command(statement)
		}
	}
}

func (s *shell) test(condition func()) {
	was := s.tested
	s.tested = true
	condition()
	s.tested = was
}

func (s *shell) command(statement *syntax.Stmt) {
	if s.redirect(statement.Redirs) {
		switch c := statement.Cmd.(type) {
		case nil:
			s.status(0, "")
		case *syntax.CallExpr:
			s.call(c)
		case *syntax.DeclClause:
			s.assign(c.Args)
			s.status(0, "")
		case *syntax.FuncDecl:
			s.define(c)
		case *syntax.Subshell:
			s.subshell(func(child *shell) { child.statements(c.Stmts) })
		case *syntax.BinaryCmd:
			if c.Op == syntax.AndStmt || c.Op == syntax.OrStmt {
				s.andOr(c)
				return
			}
			s.pipe(c)
		case *syntax.TestClause:
			s.status(0, "[[")
		default:
			s.compound(c)
			return
		}
	}
	if s.errexit && !s.tested && s.jump == none {
		if s.rely(); s.code != 0 {
			s.jump = exiting
		}
	}
}

func (s *shell) andOr(c *syntax.BinaryCmd) {
	s.test(func() { s.statements([]*syntax.Stmt{c.X}) })
	if s.rely(); (s.code == 0) == (c.Op == syntax.AndStmt) {
		s.statements([]*syntax.Stmt{c.Y})
	}
}

func (s *shell) pipe(c *syntax.BinaryCmd) {
	end := s.beside(c.X)
	code, guess := s.code, s.guess
	s.subshell(func(child *shell) { child.command(c.Y) })
	if s.pipefail && s.code == 0 {
		s.status(code, cmp.Or(s.guess, guess))
	}
	s.waitUntil(end)
}

func (s *shell) waitUntil(moment time.Duration) {
	if s.After = max(s.After, moment); s.After == Forever {
		s.hang()
	}
}

func (s *shell) define(c *syntax.FuncDecl) {
	if s.functions == nil {
		s.functions = map[string]*syntax.Stmt{}
	}
	if c.Name != nil {
		s.functions[c.Name.Value] = c.Body
	}
	s.status(0, "")
}
