package forecast

import (
	"slices"

	"mvdan.cc/sh/v3/syntax"
)

func (s *shell) compound(command syntax.Command) {
	switch c := command.(type) {
	case *syntax.Block:
		s.statements(c.Stmts)
	case *syntax.IfClause:
		s.choose(c)
	case *syntax.WhileClause:
		s.while(c)
	case *syntax.ForClause:
		s.each(c)
	default:
		s.giveUp("a script of this kind")
	}
}

func (s *shell) choose(c *syntax.IfClause) {
	for ; c != nil; c = c.Else {
		s.status(0, "") // An `else` has no condition.
		s.test(func() { s.statements(c.Cond) })
		switch {
		case s.jump != none:
			return
		case s.guess != "":
			s.giveUp(s.guess)
			return
		case s.code == 0:
			s.statements(c.Then)
			return
		}
	}
	s.status(0, "")
}

// turn runs a loop's body, and says whether the loop goes on.
func (s *shell) turn(body []*syntax.Stmt) bool {
	s.statements(body)
	goesOn := s.jump == none || s.jump == continuing
	if goesOn || s.jump == breaking {
		s.jump = none
	}
	return goesOn
}

func (s *shell) while(c *syntax.WhileClause) {
	earlier := s.Guess
	s.repeat(c)
	if s.jump == lost && endless(c) {
		if !s.errexit { // What could not be followed makes no difference.
			s.Guess = earlier
		}
		s.hang()
	}
}

func (s *shell) repeat(c *syntax.WhileClause) {
	code, guess := int32(0), ""
	for {
		changes := s.changes
		s.test(func() { s.statements(c.Cond) })
		// `until ready` and `while ! ready` wait for something, which is taken to be there.
		waits := len(c.Cond) > 0 && c.Until != c.Cond[len(c.Cond)-1].Negated
		switch {
		case s.jump != none:
			return
		case s.guess != "" && !waits:
			s.giveUp(s.guess)
			return
		case s.guess != "" || (s.code == 0) == c.Until:
			s.rely()
			s.status(code, guess)
			return
		}
		if !s.turn(c.Do) {
			return
		}
		if code, guess = s.code, s.guess; s.changes == changes {
			s.hang()
			return
		}
	}
}

// endless says that nothing in a loop can end it once it has begun.
func endless(c *syntax.WhileClause) bool {
	if len(c.Cond) != 1 || !slices.Contains([]string{"true", ":", "false", "sleep"}, programOf(c.Cond[0].Cmd)) {
		return false
	}
	ends := false
	syntax.Walk(c, func(node syntax.Node) bool {
		ends = ends || slices.Contains([]string{"break", "exit", "return", "exec"}, programOf(node))
		return !ends
	})
	return !ends
}

func programOf(node syntax.Node) string {
	if call, ok := node.(*syntax.CallExpr); ok && len(call.Args) > 0 {
		return call.Args[0].Lit()
	}
	return ""
}

func (s *shell) each(c *syntax.ForClause) {
	loop, ok := c.Loop.(*syntax.WordIter)
	var items []string
	if ok = ok && loop.InPos.IsValid() && !c.Select; ok {
		items = s.fields(loop.Items)
	}
	if !ok || slices.Contains(items, unknown) {
		s.giveUp("the list of a for loop")
		return
	}
	s.status(0, "")
	for _, item := range items {
		if s.set(loop.Name.Value, item); !s.turn(c.Do) {
			return
		}
	}
}
