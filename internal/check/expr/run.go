package expr

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/google/cel-go/cel"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
	"github.com/google/cel-go/interpreter"
)

// ErrCost says that an expression did more work than Kubernetes allows one of its own.
var ErrCost = errors.New("the expression went over its cost limit")

// MissingError says that the expression read a field or a list item that is not there.
type MissingError struct {
	Field string // As the expression spells it, up to the piece that is missing.
	Key   string // That piece.
	// Siblings are the keys that are there instead.
	Siblings []string
}

func (e *MissingError) Error() string { return e.Field + " is missing" }

// ValueError says that a value in the cluster does not suit the expression: int('abc').
type ValueError struct{ Detail string }

func (e *ValueError) Error() string { return e.Detail }

// Runner is a Program bound to a Reader. It is for one goroutine.
type Runner struct {
	*Program
	program    cel.Program
	reader     Reader
	readErrors []error
}

// Bind prepares the program to run against a cluster.
func (p *Program) Bind(reader Reader) (*Runner, error) {
	r := &Runner{Program: p, reader: reader}
	env, err := environmentOnce().Extend(functions(r)...)
	if err != nil {
		return nil, err
	}
	r.program, err = env.Program(p.ast, cel.EvalOptions(cel.OptTrackState), cel.InterruptCheckFrequency(100))
	return r, err
}

// Holds judges a condition on self. When it is false, Why says which part is.
// A *MissingError or *ValueError is about the cluster's objects. Any other is the Reader's or the author's.
func (r *Runner) Holds(ctx context.Context, self map[string]any) (bool, Why, error) {
	value, state, err := r.run(ctx, self)
	if err != nil {
		return false, Why{}, err
	}
	holds, ok := value.(types.Bool)
	if !ok {
		return false, Why{}, fmt.Errorf("the expression must give true or false, but gives %s", value.Type().TypeName())
	}
	if holds {
		return true, Why{}, nil
	}
	return false, r.explain(state), nil
}

// Strings gives the expression's value as text: one string for a scalar, and one for each item of a list.
// Errors are as for Holds.
func (r *Runner) Strings(ctx context.Context) (values []string, isList bool, err error) {
	value, _, err := r.run(ctx, nil)
	if err != nil {
		return nil, false, err
	}
	items, isList := listItems(value)
	if !isList {
		items = []ref.Val{value}
	}
	for _, item := range items {
		s, ok := scalar(item)
		if !ok {
			return nil, false, fmt.Errorf("the expression gives a %s, which nobody can type", item.Type().TypeName())
		}
		values = append(values, s)
	}
	return values, isList, nil
}

func (r *Runner) run(ctx context.Context, self map[string]any) (ref.Val, interpreter.EvalState, error) {
	r.readErrors = nil
	value, details, err := r.program.ContextEval(ctx, map[string]any{"self": self})
	if err == nil {
		return value, details.State(), nil
	}
	if ctx.Err() != nil {
		return nil, nil, ctx.Err()
	}
	if _, ok := errors.AsType[interpreter.EvalCancelledError](err); ok {
		return nil, nil, ErrCost
	}
	// CEL reports only one error of several. A failed read comes first: with it, the answer might have been true.
	if len(r.readErrors) > 0 {
		return nil, nil, errors.Join(r.readErrors...)
	}
	text := err.Error()
	for _, prefix := range []string{"no such key: ", "index out of bounds: ", "index out of range: "} {
		if key, ok := strings.CutPrefix(text, prefix); ok {
			return nil, nil, r.missing(err, key, details.State())
		}
	}
	for _, authors := range []string{"no such overload", "no such attribute", "internal error", "unsupported index type", "error parsing regexp"} {
		if strings.Contains(text, authors) {
			return nil, nil, err
		}
	}
	return nil, nil, &ValueError{Detail: text}
}
