package forecast

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"
)

// unknown stands for a word whose value cannot be known. No real argument holds this byte.
const unknown = "\x00"

func (s *shell) fields(words []*syntax.Word) (fields []string) {
	for _, word := range words {
		expanded, known := expandWord(s, word, func(c *expand.Config) ([]string, error) { return expand.Fields(c, word) })
		if !known {
			expanded = []string{unknown}
		}
		if !s.spend(len(expanded)) {
			return []string{unknown}
		}
		fields = append(fields, expanded...)
	}
	return fields
}

func (s *shell) value(word *syntax.Word) string {
	if word == nil {
		return ""
	}
	if value, known := expandWord(s, word, func(c *expand.Config) (string, error) { return expand.Literal(c, word) }); known {
		return value
	}
	return unknown
}

func expandWord[T any](s *shell, word *syntax.Word, how func(*expand.Config) (T, error)) (result T, known bool) {
	if !s.plain(word) {
		return result, false
	}
	env := &environ{shell: s}
	result, err := how(&expand.Config{Env: env, CmdSubst: s.substitute})
	return result, err == nil && !env.missed
}

// plain refuses what depends on the image's files and users, and what could expand to a great size.
func (s *shell) plain(word *syntax.Word) bool {
	plain := true
	for i, part := range word.Parts {
		if literal, ok := part.(*syntax.Lit); ok && literal.Value != "[" {
			plain = plain && !strings.ContainsAny(literal.Value, "*?[{") && (i > 0 || !strings.HasPrefix(literal.Value, "~"))
		}
	}
	syntax.Walk(word, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *syntax.ParamExp:
			plain = plain && n.Repl == nil && n.Slice == nil && n.Index == nil && !n.Excl &&
				(n.Exp == nil || n.Exp.Op == syntax.DefaultUnset || n.Exp.Op == syntax.DefaultUnsetOrNull)
		case *syntax.ProcSubst, *syntax.ExtGlob:
			plain = false
		}
		plain = plain && (node == nil || s.spend(1))
		return plain
	})
	return plain
}

var errUnknown = errors.New("the output is not known")

// substitute knows one command, $(seq [FIRST] LAST).
func (s *shell) substitute(w io.Writer, c *syntax.CmdSubst) error {
	if len(c.Stmts) != 1 || programOf(c.Stmts[0].Cmd) != "seq" {
		return errUnknown
	}
	bounds := []int{1}
	for _, arg := range s.fields(c.Stmts[0].Cmd.(*syntax.CallExpr).Args[1:]) {
		n, err := strconv.ParseInt(arg, 10, 32)
		if err != nil {
			return errUnknown
		}
		bounds = append(bounds, int(n))
	}
	if len(bounds) != 2 && len(bounds) != 3 {
		return errUnknown
	}
	for n := bounds[len(bounds)-2]; n <= bounds[len(bounds)-1]; n++ {
		if _, err := fmt.Fprintln(w, n); err != nil || !s.spend(1) {
			return errUnknown
		}
	}
	return nil
}

func (s *shell) assign(assignments []*syntax.Assign) {
	s.status(0, "")
	for _, a := range assignments {
		if a.Name == nil || a.Naked {
			continue
		}
		value := s.value(a.Value)
		if a.Append || a.Array != nil || a.Index != nil {
			value = unknown
		}
		if s.set(a.Name.Value, value); value == unknown {
			s.status(0, "the value of "+a.Name.Value) // It may come from a command that fails.
		}
	}
}

func (s *shell) set(name, value string) {
	was, known := s.vars[name]
	if value == unknown || len(value) > maxValueBytes {
		if delete(s.vars, name); known {
			s.changes++
		}
	} else if s.vars[name] = value; !known || was != value {
		s.changes++
	}
}

// environ shows a shell's variables to one expansion, and notes if it read one that is not known.
type environ struct {
	*shell
	missed bool
}

func (e *environ) Get(name string) expand.Variable {
	value, known := e.vars[name]
	switch {
	case name == "?" && e.guess == "":
		value = strconv.Itoa(int(e.code))
	case known && e.spend(len(value)/64):
	case name == "IFS": // Every expansion asks for this and for PWD.
		return expand.Variable{}
	case name == "PWD":
		value = unknown
	default:
		value, e.missed = "", true
	}
	return expand.Variable{Set: true, Kind: expand.String, Str: value}
}

func (e *environ) Set(name string, v expand.Variable) error {
	if e.missed {
		v.Str = unknown
	}
	e.set(name, v.Str)
	return nil
}

func (e *environ) Each(func(string, expand.Variable) bool) { e.missed = true }
