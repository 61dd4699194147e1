package check

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"kindlab/internal/check/expr"
	"kindlab/internal/check/live"
	"kindlab/internal/check/verdict"
	"kindlab/internal/lab"
	"kindlab/internal/locale"
)

// Snapshot holds the objects that opening() and `unchanged` can read, by kind as the lab spells it. It round-trips through JSON.
type Snapshot map[string][]json.RawMessage

// Snapshot saves, as they are now, the objects that these checks read with opening() or `unchanged`.
func (g *Grader) Snapshot(ctx context.Context, checks []lab.Check) (Snapshot, error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	reader, snapshot := g.cluster.Reader(nil), Snapshot{}
	for kindName, wanted := range openings(checks) {
		snapshot[kindName] = []json.RawMessage{}
		kind, err := reader.Kind(ctx, kindName)
		if _, unknown := errors.AsType[*live.UnknownKindError](err); unknown {
			continue // Its CRD is yet to be installed, so there is no such object.
		}
		var all []live.Object
		if err == nil {
			all, err = reader.List(ctx, kind, "")
		}
		if err != nil {
			return nil, fmt.Errorf("save each %s as the step opens: %w", kindName, err)
		}
		for _, object := range all {
			if !slices.ContainsFunc(wanted, func(r expr.Read) bool {
				return (r.Namespace == "*" || kind.Scope(r.Namespace) == object.GetNamespace()) && (r.Name == "*" || r.Name == object.GetName())
			}) {
				continue
			}
			data, err := json.Marshal(object.Object)
			if err != nil {
				return nil, err
			}
			snapshot[kindName] = append(snapshot[kindName], data)
		}
	}
	return snapshot, nil
}

// openings skips an expression that does not compile: Evaluate reports that.
func openings(checks []lab.Check) map[string][]expr.Read {
	byKind := map[string][]expr.Read{}
	add := func(source string, compile func(string) (*expr.Program, error)) {
		if source == "" {
			return
		}
		if program, err := compile(source); err == nil {
			for _, read := range program.Openings() {
				byKind[read.Kind] = append(byKind[read.Kind], read)
			}
		}
	}
	for _, c := range checks {
		if add(c.Expr, expr.Condition); c.Objects != nil {
			add(c.Objects.Where, expr.Condition)
		}
		if o := c.Object; o != nil && c.Unchanged {
			byKind[o.Kind] = append(byKind[o.Kind], expr.Read{Kind: o.Kind, Namespace: o.Namespace, Name: o.Name})
		} else if o := c.Objects; o != nil && c.Unchanged {
			byKind[o.Kind] = append(byKind[o.Kind], expr.Read{Kind: o.Kind, Namespace: o.Namespace, Name: "*"})
		}
		if c.Ask != nil {
			add(c.Ask.Equals, expr.Value)
		}
	}
	return byKind
}

// saved gives the objects of a kind that the step's Snapshot holds. Callers must not change them.
func (e *evaluation) saved(kindName string) ([]live.Object, error) {
	if objects, ok := e.opening[kindName]; ok {
		return objects, nil
	}
	encoded, ok := e.evidence.Opening[kindName]
	if !ok {
		return nil, fmt.Errorf("no %s was saved when the step opened", kindName)
	}
	objects := make([]live.Object, len(encoded))
	for i, data := range encoded {
		if err := objects[i].UnmarshalJSON(data); err != nil {
			return nil, err
		}
	}
	if e.opening == nil {
		e.opening = map[string][]live.Object{}
	}
	e.opening[kindName] = objects
	return objects, nil
}

func (r reads) Opening(kindName, namespace, name string) (map[string]any, error) {
	saved, err := r.saved(kindName)
	if err != nil {
		return nil, err
	}
	kind, err := r.kind(kindName)
	if err != nil {
		return nil, err
	}
	ref := verdict.Ref{Kind: kind.Name, Namespace: kind.Scope(namespace), Name: name}
	if object := find(saved, ref); object != nil {
		return object.Object, nil
	}
	return nil, &missingObject{name, locale.Text{about(ref, "check.object.notAtOpening")}}
}
