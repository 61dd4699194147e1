package expr

import (
	"github.com/google/cel-go/cel"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
	apiservercel "k8s.io/apiserver/pkg/cel"

	"kindlab/internal/check/quantity"
)

// Reader answers get(), list() and opening(). Its errors come back from the evaluation unchanged.
type Reader interface {
	Get(kind, namespace, name string) (map[string]any, error)
	List(kind, namespace, selector string) ([]map[string]any, error)
	Opening(kind, namespace, name string) (map[string]any, error)
}

// functions declares the three reads, and binds them to a Runner if there is one.
func functions(r *Runner) []cel.EnvOption {
	declare := func(name string, result *cel.Type, read func(a, b, c string) (any, error)) cel.EnvOption {
		var binding []cel.OverloadOpt
		if r != nil {
			binding = append(binding, cel.FunctionBinding(func(args ...ref.Val) ref.Val {
				value, err := read(string(args[0].(types.String)), string(args[1].(types.String)), string(args[2].(types.String)))
				if err != nil {
					r.readErrors = append(r.readErrors, err)
					return types.WrapErr(err)
				}
				return types.DefaultTypeAdapter.NativeToValue(value)
			}))
		}
		return cel.Function(name, cel.Overload("kindlab_"+name, []*cel.Type{cel.StringType, cel.StringType, cel.StringType}, result, binding...))
	}
	return []cel.EnvOption{
		declare("get", cel.DynType, func(a, b, c string) (any, error) { return r.reader.Get(a, b, c) }),
		declare("list", cel.ListType(cel.DynType), func(a, b, c string) (any, error) { return r.reader.List(a, b, c) }),
		declare("opening", cel.DynType, func(a, b, c string) (any, error) { return r.reader.Opening(a, b, c) }),
	}
}

// boundedQuantities rebinds Kubernetes' two parsers: their input is the learner's, and the cost limit
// does not see how long a huge exponent takes.
func boundedQuantities() []cel.EnvOption {
	text := []*cel.Type{cel.StringType}
	return []cel.EnvOption{
		cel.Function("quantity", cel.Overload("string_to_quantity", text, apiservercel.QuantityType, cel.UnaryBinding(func(v ref.Val) ref.Val {
			q, err := quantity.Parse(string(v.(types.String)))
			if err != nil {
				return types.NewErr("%q is not a quantity", v)
			}
			return apiservercel.Quantity{Quantity: &q}
		}))),
		cel.Function("isQuantity", cel.Overload("is_quantity_string", text, cel.BoolType, cel.UnaryBinding(func(v ref.Val) ref.Val {
			_, err := quantity.Parse(string(v.(types.String)))
			return types.Bool(err == nil)
		}))),
	}
}
