package check

import (
	"errors"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"kindlab/internal/check/live"
	"kindlab/internal/check/match"
	"kindlab/internal/check/words"
	"kindlab/internal/locale"
)

// ownedBy climbs ownerReferences. As for the garbage collector, a reference holds only if the object that it
// names, in the dependent's own namespace, has its uid.
func (e *evaluation) ownedBy(object *live.Object) (match.Finding, error) {
	want := e.check.OwnedBy
	wantKind, err := e.reader.Kind(e.ctx, want.Kind)
	if err != nil {
		return match.Finding{}, err
	}
	f := match.Finding{Expected: locale.M("check.owner.expected", "Kind", wantKind.Name, "Name", words.Code(want.Name))}
	var owners []string
	var stale locale.Text
	visited := map[types.UID]bool{object.GetUID(): true}
	for queue := []*live.Object{object}; len(queue) > 0; queue = queue[1:] {
		for _, reference := range queue[0].GetOwnerReferences() {
			kind, owner, err := e.owner(queue[0], reference)
			switch {
			case err != nil:
				return match.Finding{}, err
			case owner == nil:
				stale = locale.Text{locale.M("check.owner.gone", "Kind", words.Code(reference.Kind), "Name", words.Code(reference.Name))}
			case owner.GetUID() != reference.UID:
				stale = locale.Text{locale.M("check.owner.otherUID", "Kind", kind.Name, "Name", words.Code(reference.Name))}
			case !visited[reference.UID]:
				visited[reference.UID] = true
				queue, owners = append(queue, owner), append(owners, kind.Name+"/"+owner.GetName())
				f.OK = f.OK || kind.GroupResource() == wantKind.GroupResource() && owner.GetName() == want.Name
			}
		}
		if f.OK {
			stale = nil
			break
		}
	}
	if len(owners) > 0 {
		f.Observed = locale.Text{locale.M("check.owner.chain", "Names", words.List(owners))}
	} else if stale == nil {
		f.Observed = locale.Text{locale.M("check.owner.none")}
	}
	f.Observed = append(f.Observed, stale...)
	return f, nil
}

// owner reads the object that a reference names, or gives nil.
func (e *evaluation) owner(dependent *live.Object, reference metav1.OwnerReference) (live.Kind, *live.Object, error) {
	gvk := schema.FromAPIVersionAndKind(reference.APIVersion, reference.Kind)
	kind, err := e.reader.Kind(e.ctx, strings.Join([]string{gvk.Kind, gvk.Version, gvk.Group}, "."))
	if _, unknown := errors.AsType[*live.UnknownKindError](err); unknown {
		return kind, nil, nil
	}
	if err != nil || kind.Name != reference.Kind || kind.Namespaced && dependent.GetNamespace() == "" {
		return kind, nil, err
	}
	owner, err := e.reader.Get(e.ctx, kind, kind.Scope(dependent.GetNamespace()), reference.Name)
	return kind, owner, err
}
