package check

import (
	"slices"

	"kindlab/internal/check/live"
	"kindlab/internal/check/match"
	"kindlab/internal/check/verdict"
	"kindlab/internal/check/words"
	"kindlab/internal/locale"
)

// uidPath, in `except`, lets an object be deleted and made again.
const uidPath = "metadata.uid"

// unchanged compares an object with what it was when the step opened. While the rest of the check fails, fields are left
// out: a wrong try at one that the step asks to change would be called damage.
func (e *evaluation) unchanged(kind live.Kind, object *live.Object, withFields bool) (match.Findings, error) {
	ref := refOf(kind, object)
	saved, err := e.saved(e.subjectKind())
	if err != nil {
		return nil, err
	}
	except, err := paths(e.check.Except)
	if err != nil {
		return nil, err
	}
	whole := match.Finding{Expected: e.expectUnchanged()}
	switch was := find(saved, ref); {
	case was == nil && e.check.Objects != nil:
		return nil, nil // A set may grow.
	case was == nil:
		whole.Observed = locale.Text{about(ref, "check.object.notAtOpening")}
	case was.GetUID() != object.GetUID() && !slices.Contains(e.check.Except, uidPath):
		whole.Observed = locale.Text{locale.M("check.unchanged.replaced"), locale.M("check.unchanged.reset")}
	case !withFields:
		return nil, nil
	default:
		if changes := match.Changes(was.Object, object.Object, e.check.Match, kind.Schema, except); len(changes) > 0 {
			return changes, nil
		}
		whole.OK, whole.Observed = true, locale.Text{locale.M("check.unchanged.same")}
	}
	return match.Findings{whole}, nil
}

func (e *evaluation) expectUnchanged() locale.Msg {
	except := slices.DeleteFunc(slices.Clone(e.check.Except), func(path string) bool { return path == uidPath })
	return locale.M("check.unchanged.expected", "Other", flag(e.check.Match != nil), "Except", words.List(except))
}

// judgeFormerMembers fails the check, and says so, if an object that was in the set when the step opened has gone, or has
// changed so as to leave the set. Where the check has names, the others may go.
func (e *evaluation) judgeFormerMembers(now *selection, all []live.Object) (failed bool, err error) {
	saved, err := e.saved(e.check.Objects.Kind)
	if err != nil {
		return false, err
	}
	// The snapshot also holds what the step's other checks read.
	namespace := now.kind.Scope(e.check.Objects.Namespace)
	then, err := e.selectFrom(now.kind, slices.DeleteFunc(slices.Clone(saved), func(o live.Object) bool { return namespace != "" && o.GetNamespace() != namespace }))
	if err != nil {
		return false, err
	}
	for i := range then.picked {
		ref := refOf(now.kind, &then.picked[i])
		switch object := find(all, ref); {
		case find(now.picked, ref) != nil:
			continue
		case object == nil || e.leaving(object):
			if e.check.Names != nil && !slices.ContainsFunc(e.check.Names, func(name string) bool { return named(&then.picked[i], name) }) {
				continue
			}
			e.conclude(false, about(ref, "check.unchanged.deleted"), locale.M("check.unchanged.reset"))
			e.result.Expected = locale.Text{about(ref, "check.object.exists"), e.expectUnchanged()}
		default:
			findings, err := e.unchanged(now.kind, object, true)
			if err != nil {
				return false, err
			} else if len(findings.Failed()) == 0 {
				continue
			}
			e.conclude(false, about(ref, "check.objects.about"))
			e.report(findings)
			e.point(ref)
		}
		return true, nil
	}
	return false, nil
}

func (e *evaluation) subjectKind() string {
	if e.check.Object != nil {
		return e.check.Object.Kind
	}
	return e.check.Objects.Kind
}

// find gives nil if none of the objects has the namespace and name.
func find(objects []live.Object, ref verdict.Ref) *live.Object {
	for i := range objects {
		if objects[i].GetName() == ref.Name && objects[i].GetNamespace() == ref.Namespace {
			return &objects[i]
		}
	}
	return nil
}

func paths(written []string) ([]match.Path, error) {
	parsed := make([]match.Path, len(written))
	for i, text := range written {
		var err error
		if parsed[i], err = match.ParsePath(text); err != nil {
			return nil, err
		}
	}
	return parsed, nil
}
