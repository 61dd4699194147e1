package expr

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/operators"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
	"github.com/google/cel-go/common/types/traits"
	"github.com/google/cel-go/interpreter"
	"github.com/google/cel-go/parser"
	apiservercel "k8s.io/apiserver/pkg/cel"
)

// Why is the part of a condition that is false, and the values that it compared.
type Why struct {
	Clause string
	Values []Operand
	// Fields are what the clause reads of self, for when Values say nothing.
	Fields []Operand
}

// Operand is a piece of an expression and what it gave.
type Operand struct{ Source, Value string }

func (r *Runner) explain(state interpreter.EvalState, self map[string]any) Why {
	clause := falseClause(r.ast.NativeRep().Expr(), state)
	return Why{Clause: r.unparse(clause), Values: r.operands(clause, state), Fields: fieldsRead(clause, self)}
}

// falseClause descends through && to the first side that is false.
func falseClause(e ast.Expr, state interpreter.EvalState) ast.Expr {
	if e.Kind() == ast.CallKind && e.AsCall().FunctionName() == operators.LogicalAnd {
		for _, side := range e.AsCall().Args() {
			if v, _ := state.Value(side.ID()); v == types.False {
				return falseClause(side, state)
			}
		}
	}
	return e
}

// operands finds the outermost pieces of a clause whose values say something: not literals, and not
// the true or false of an inner comparison.
func (r *Runner) operands(e ast.Expr, state interpreter.EvalState) []Operand {
	if e.Kind() != ast.CallKind {
		return nil
	}
	call := e.AsCall()
	sides := call.Args()
	if call.IsMemberFunction() {
		sides = append([]ast.Expr{call.Target()}, sides...)
	}
	var found []Operand
	for _, side := range sides {
		value, known := state.Value(side.ID())
		if !known || constant(side) {
			continue
		}
		_, isBool := value.(types.Bool)
		if side.Kind() == ast.CallKind && (isBool || side.AsCall().FunctionName() == "compareTo") {
			found = append(found, r.operands(side, state)...)
		} else if text, ok := show(value); ok && side.Kind() != ast.ComprehensionKind || ok && !isBool {
			found = append(found, Operand{Source: r.unparse(side), Value: text})
		}
	}
	return slices.Compact(found)
}

// constant reports whether e reads nothing: a literal, or quantity('1Gi').
func constant(e ast.Expr) bool {
	reads := false
	ast.PreOrderVisit(e, ast.NewExprVisitor(func(e ast.Expr) {
		reads = reads || e.Kind() == ast.IdentKind ||
			e.Kind() == ast.CallKind && slices.Contains([]string{"get", "list", "opening"}, e.AsCall().FunctionName())
	}))
	return !reads
}

// missing names the field that err is about. CEL blames a whole chain of selections, so the chain is
// cut after the piece that has the missing key.
func (r *Runner) missing(err error, key string, state interpreter.EvalState) *MissingError {
	m := &MissingError{Field: key, Key: key}
	var blamed *types.Err
	if !errors.As(err, &blamed) {
		return m
	}
	for _, e := range ast.MatchDescendants(ast.NavigateAST(r.ast.NativeRep()), func(e ast.NavigableExpr) bool { return e.ID() == blamed.NodeID() }) {
		m.Field = r.unparse(e)
		for link := ast.Expr(e); link != nil; {
			parent, name := selection(link)
			if name == key {
				m.Field = r.unparse(link)
				value, _ := state.Value(parent.ID())
				if m.Siblings = mapKeys(value); m.Siblings != nil && !slices.Contains(m.Siblings, key) {
					break
				}
			}
			link = parent
		}
	}
	return m
}

// selection splits a.b, a['b'] or a[0] into a and the name. Anything else gives nil.
func selection(e ast.Expr) (ast.Expr, string) {
	if e.Kind() == ast.SelectKind {
		return e.AsSelect().Operand(), e.AsSelect().FieldName()
	}
	if e.Kind() != ast.CallKind || e.AsCall().FunctionName() != operators.Index {
		return nil, "\x00"
	}
	args := e.AsCall().Args()
	if args[1].Kind() != ast.LiteralKind {
		return args[0], "\x00"
	}
	name, _ := scalar(args[1].AsLiteral())
	return args[0], name
}

func (r *Runner) unparse(e ast.Expr) string {
	text, err := parser.Unparse(e, r.ast.NativeRep().SourceInfo(), parser.WrapOnOperators())
	if err != nil {
		return r.source
	}
	return text
}

// show gives a scalar, or a list of scalars, as text.
func show(v ref.Val) (string, bool) {
	items, isList := listItems(v)
	if !isList {
		return scalar(v)
	}
	texts := make([]string, len(items))
	for i, item := range items {
		var ok bool
		if texts[i], ok = scalar(item); !ok {
			return "", false
		}
	}
	return "[" + strings.Join(texts, ", ") + "]", true
}

func scalar(v ref.Val) (string, bool) {
	switch v := v.(type) {
	case types.String:
		return string(v), true
	case types.Bytes:
		return string(v), true
	case types.Bool:
		return strconv.FormatBool(bool(v)), true
	case types.Int:
		return strconv.FormatInt(int64(v), 10), true
	case types.Uint:
		return strconv.FormatUint(uint64(v), 10), true
	case types.Double:
		return strconv.FormatFloat(float64(v), 'f', -1, 64), true
	case types.Duration:
		return v.String(), true
	case types.Timestamp:
		return v.Format(time.RFC3339), true
	case apiservercel.Quantity:
		return v.String(), true
	case *apiservercel.Quantity: // What add() and sub() give.
		return v.String(), true
	}
	return "", false
}

func listItems(v ref.Val) ([]ref.Val, bool) {
	list, ok := v.(traits.Lister)
	if !ok {
		return nil, false
	}
	var items []ref.Val
	for it := list.Iterator(); it.HasNext() == types.True; {
		items = append(items, it.Next())
	}
	return items, true
}

func mapKeys(v ref.Val) []string {
	m, ok := v.(traits.Mapper)
	if !ok {
		return nil
	}
	keys := []string{}
	for it := m.Iterator(); it.HasNext() == types.True; {
		key, _ := scalar(it.Next())
		keys = append(keys, key)
	}
	slices.Sort(keys)
	return keys
}
