package mutate

import (
	"regexp"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// omission is the solution without one of its commands.
type omission struct {
	// number counts the solution's commands from 1.
	number int
	// command is the first line of the one left out.
	command string
	script  string
	// operands are its words, without the program, the namespace and the names of flags.
	operands []string
}

// omissions leaves out each command that does something. It gives none for Bash that it cannot parse.
func omissions(solution string) (found []omission) {
	commands := commandsOf(solution)
	for i, command := range commands {
		if !acts(command) {
			continue
		}
		// The command stays in its place, so that a here-document and what follows an && stay as they are.
		start := command.Pos().Offset()
		line, _, _ := strings.Cut(solution[start:max(start, command.Cmd.End().Offset())], "\n")
		found = append(found, omission{
			number: i + 1, command: strings.TrimRight(line, " \\|"), operands: operands(command),
			script: solution[:start] + "true || " + solution[start:],
		})
	}
	return found
}

// Acts reports whether a solution does more than look and answer, and so has mutants.
func Acts(solution string) bool {
	commands := commandsOf(solution)
	return commands == nil && solution != "" || slices.ContainsFunc(commands, acts)
}

// commandsOf splits a script at its lines, semicolons and &&. A pipeline or a loop is one command.
func commandsOf(script string) (commands []*syntax.Stmt) {
	file, err := syntax.NewParser().Parse(strings.NewReader(script), "")
	if err != nil {
		return nil
	}
	var add func(*syntax.Stmt)
	add = func(s *syntax.Stmt) {
		if and, ok := s.Cmd.(*syntax.BinaryCmd); ok && and.Op == syntax.AndStmt {
			add(and.X)
			add(and.Y)
		} else {
			commands = append(commands, s)
		}
	}
	for _, s := range file.Stmts {
		add(s)
	}
	return commands
}

// acts is false for a command that answers, waits, looks, or only prepares the shell for the next.
func acts(s *syntax.Stmt) bool {
	switch command := s.Cmd.(type) {
	case nil, *syntax.FuncDecl, *syntax.DeclClause, *syntax.WhileClause:
		return false
	case *syntax.CallExpr:
		if len(command.Args) == 0 || slices.Contains([]string{"lab", "sleep", "set", "cd", "read", "wait", "true", ":"}, command.Args[0].Lit()) {
			return false
		}
		// A look in another's name is an experiment, and one that is redirected writes a file.
		impersonates := slices.ContainsFunc(command.Args, func(arg *syntax.Word) bool { return strings.HasPrefix(arg.Lit(), "--as") })
		writes := slices.ContainsFunc(s.Redirs, func(r *syntax.Redirect) bool {
			return (r.Op == syntax.RdrOut || r.Op == syntax.AppOut) && r.Word.Lit() != "/dev/null"
		})
		return impersonates || writes || !looks.MatchString(command.Args[0].Lit()+" "+strings.Join(operands(s), " ")+" ")
	}
	return true
}

var looks = regexp.MustCompile(`^(echo|cat|ls|(k|kubectl) (get|describe|logs|explain|top|events|version|api-resources|wait|rollout (status|history))) `)

// operands gives the plain words of a command's last program, which is the one that acts in a pipeline.
func operands(s *syntax.Stmt) (words []string) {
	syntax.Walk(s, func(n syntax.Node) bool {
		call, ok := n.(*syntax.CallExpr)
		if !ok || len(call.Args) == 0 {
			return true
		}
		words = nil
		for i := 1; i < len(call.Args); i++ {
			switch arg := call.Args[i].Lit(); {
			case arg == "-n" || arg == "--namespace" || arg == "-o":
				i++
			case strings.HasPrefix(arg, "--namespace="):
			case strings.HasPrefix(arg, "-"):
				_, value, _ := strings.Cut(arg, "=")
				words = append(words, value)
			default:
				words = append(words, arg)
			}
		}
		return false
	})
	// These take a type before the name, as in `create secret generic NAME`.
	if len(words) > 3 && words[0] == "create" && slices.Contains([]string{"secret", "service", "svc"}, words[1]) {
		words = slices.Delete(words, 2, 3)
	}
	return slices.DeleteFunc(words, func(word string) bool { return word == "" })
}

// apiVerbs are the requests that kubectl's commands send, for those that take a kind and a name.
var apiVerbs = map[string]any{
	"create": "create", "delete": "delete", "get": []string{"get", "list"}, "describe": []string{"get", "list"},
	"label": "update", "annotate": "update", "patch": "update",
}

// check asks for the request that the command sends, or is "" if the command does not show which that is.
func (o omission) check() string {
	if len(o.operands) < 2 || apiVerbs[o.operands[0]] == nil || strings.Contains(o.operands[1], ".y") {
		return ""
	}
	kind, name, _ := strings.Cut(o.operands[1], "/")
	request := map[string]any{"verb": apiVerbs[o.operands[0]], "kind": kind}
	if name == "" && len(o.operands) > 2 && !strings.Contains(o.operands[2], "=") {
		name = o.operands[2]
	}
	if name != "" {
		request["name"] = name
	}
	return "{says: ..., request: " + flow(request) + "}"
}

// named gives the words of the text that ask for the command: its verb and all of its operands, but for the kind,
// which a text may spell otherwise.
func (o omission) named(t text) string {
	if len(o.operands) < 2 || !t.key(o.operands[0]).any() {
		return ""
	}
	wanted := o.operands[1:]
	if len(wanted) > 1 && !strings.ContainsAny(wanted[0], "./=") {
		wanted = wanted[1:]
	}
	var last mentions
	for _, operand := range wanted {
		_, name, _ := strings.Cut(operand, "/")
		if last = append(t.value(operand), t.name(name)...); !last.any() {
			return ""
		}
	}
	return last.quote()
}
