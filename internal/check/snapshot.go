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

// Snapshot holds the objects that opening() can read, by kind as the lab spells it. It round-trips through JSON.
type Snapshot map[string][]json.RawMessage

// Snapshot saves, as they are now, the objects that these checks read with opening().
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
			return nil, fmt.Errorf("save each %s for opening(): %w", kindName, err)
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
		if c.Ask != nil {
			add(c.Ask.Equals, expr.Value)
		}
	}
	return byKind
}

func (r reads) Opening(kindName, namespace, name string) (map[string]any, error) {
	saved, ok := r.evidence.Opening[kindName]
	if !ok {
		return nil, fmt.Errorf("no %s was saved when the step opened", kindName)
	}
	kind, err := r.kind(kindName)
	if err != nil {
		return nil, err
	}
	ref := verdict.Ref{Kind: kind.Name, Namespace: kind.Scope(namespace), Name: name}
	for _, data := range saved {
		var object live.Object
		if err := object.UnmarshalJSON(data); err != nil {
			return nil, err
		}
		if refOf(kind, &object) == ref {
			return object.Object, nil
		}
	}
	return nil, &missingObject{name, locale.Text{about(ref, "check.object.notAtOpening")}}
}
