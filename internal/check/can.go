package check

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	authorizationv1 "k8s.io/api/authorization/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"kindlab/internal/check/live"
	"kindlab/internal/check/words"
	"kindlab/internal/lab"
	"kindlab/internal/locale"
)

func (e *evaluation) can() error {
	want := *e.check.Can
	allowed := e.check.Allowed == nil || *e.check.Allowed
	spec, err := identity(want)
	if err != nil {
		return err
	}
	if strings.HasPrefix(want.Resource, "/") {
		spec.NonResourceAttributes = &authorizationv1.NonResourceAttributes{Path: want.Resource, Verb: want.Verb}
		want.Namespace = ""
	} else if spec.ResourceAttributes, err = e.attributes(&want); err != nil {
		return err
	}
	e.subject = locale.Text{sayAccess(want, allowed)}
	for _, resource := range []string{"roles", "rolebindings", "clusterroles", "clusterrolebindings"} {
		if err := e.reader.Follow(e.ctx, rbacv1.SchemeGroupVersion.WithResource(resource), true); err != nil {
			return err
		}
	}
	status, err := e.reader.Review(e.ctx, spec)
	if err != nil {
		return err
	}
	e.conclude(status.Allowed == allowed, sayAccess(want, status.Allowed))
	switch {
	case status.Allowed == allowed:
	case status.Reason != "": // The binding that allows it, or the missing role that one refers to.
		e.observe(locale.M("check.can.reason", "Detail", words.LongCode(status.Reason, 400)))
	case allowed:
		e.lookAtBindings(want)
	}
	return nil
}

// identity adds the groups that the API server gives to anyone who signs in as this subject.
func identity(c lab.Can) (authorizationv1.SubjectAccessReviewSpec, error) {
	const accounts = "system:serviceaccount:"
	spec := authorizationv1.SubjectAccessReviewSpec{User: c.User, Groups: []string{"system:authenticated"}}
	if c.ServiceAccount != "" {
		namespace, name, ok := strings.Cut(c.ServiceAccount, "/")
		if !ok {
			return spec, fmt.Errorf("serviceAccount %q is not NAMESPACE/NAME", c.ServiceAccount)
		}
		spec.User = accounts + namespace + ":" + name
	}
	if spec.User == "system:anonymous" || c.Group == "system:unauthenticated" {
		spec.Groups = []string{"system:unauthenticated"}
	}
	if account, ok := strings.CutPrefix(spec.User, accounts); ok {
		namespace, _, _ := strings.Cut(account, ":")
		spec.Groups = append(spec.Groups, "system:serviceaccounts", "system:serviceaccounts:"+namespace)
	}
	if c.Group != "" {
		spec.Groups = append(spec.Groups, c.Group)
	} else if spec.User == "" {
		return spec, errors.New("can needs a user, a group or a serviceAccount")
	}
	return spec, nil
}

// attributes resolves the resource, and leaves in c the namespace that is really asked about.
func (e *evaluation) attributes(c *lab.Can) (*authorizationv1.ResourceAttributes, error) {
	resource, rest, _ := strings.Cut(c.Resource, "/")
	kind, err := e.rbacKind(resource)
	if err != nil {
		return nil, err
	}
	c.Namespace = kind.Scope(c.Namespace)
	a := &authorizationv1.ResourceAttributes{Verb: c.Verb, Group: kind.Group, Resource: kind.Resource, Namespace: c.Namespace, Name: c.Name}
	// After the slash comes a subresource, or, as in kubectl auth can-i, a name.
	if c.Name != "" || slices.Contains(kind.Subresources, rest) || slices.Contains([]string{"status", "scale", "finalizers", "metrics", "stats", "log"}, rest) {
		a.Subresource = rest
	} else {
		a.Name = rest
	}
	if kind.Group == "" && kind.Resource == "namespaces" {
		a.Namespace = a.Name // So the API server sees it, which lets a Role grant its own namespace.
	}
	return a, nil
}

// rbacKind resolves a resource, or one of RBAC's words that no API serves.
func (e *evaluation) rbacKind(resource string) (kind live.Kind, err error) {
	switch kind.Resource = resource; resource {
	case "*":
		kind.Group, kind.Namespaced = "*", true
	case "users", "groups":
	default:
		return e.reader.Kind(e.ctx, resource)
	}
	return kind, nil
}

func sayAccess(c lab.Can, allowed bool) locale.Msg {
	key := "check.can.may"
	if !allowed {
		key = "check.can.mayNot"
	}
	return locale.M(key, "User", optional(c.User), "Group", optional(c.Group), "Account", optional(c.ServiceAccount),
		"Action", words.Code(strings.TrimSpace(c.Verb+" "+c.Resource+" "+c.Name)),
		"Namespace", optional(strings.TrimPrefix(c.Namespace, "*")))
}

// lookAtBindings tells a binding that grants too little from one that is elsewhere, or names someone else.
func (e *evaluation) lookAtBindings(c lab.Can) {
	want := rbacv1.Subject{Kind: rbacv1.UserKind, Name: cmp.Or(c.User, c.Group)}
	if c.Group != "" {
		want.Kind = rbacv1.GroupKind
	} else if namespace, name, ok := strings.Cut(c.ServiceAccount, "/"); ok {
		want = rbacv1.Subject{Kind: rbacv1.ServiceAccountKind, Namespace: namespace, Name: name}
	}
	best, hint := 0, locale.M("check.can.unbound")
	for _, kindName := range []string{"RoleBinding", "ClusterRoleBinding"} {
		kind, err := e.reader.Kind(e.ctx, kindName)
		var all []live.Object
		if err == nil {
			all, err = e.reader.List(e.ctx, kind, "")
		}
		if err != nil {
			return
		}
		for _, object := range all {
			var binding rbacv1.RoleBinding // A ClusterRoleBinding has the same fields.
			if runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, &binding) != nil {
				return
			}
			for _, subject := range binding.Subjects {
				if rank, key := rankSubject(want, subject, binding.Namespace, c.Namespace); rank > best {
					ref := refOf(kind, &object)
					best, hint = rank, about(ref, key, "Role", binding.RoleRef.Kind+" "+words.Code(binding.RoleRef.Name),
						"Subject", subject.Kind+" "+words.Code(strings.TrimPrefix(subject.Namespace+"/"+subject.Name, "/")))
					e.point(ref)
				}
			}
		}
	}
	e.observe(hint)
}

func rankSubject(want, got rbacv1.Subject, bindingNamespace, namespace string) (int, string) {
	if got.APIGroup = ""; got.Kind == rbacv1.ServiceAccountKind {
		got.Namespace = cmp.Or(got.Namespace, bindingNamespace)
	}
	_, alike := words.LookAlike(want.Name, []string{got.Name})
	switch {
	case got == want && (bindingNamespace == "" || bindingNamespace == namespace):
		return 3, "check.can.weakRole"
	case got == want:
		return 2, "check.can.elsewhere"
	case got.Name == want.Name || alike && bindingNamespace == namespace:
		return 1, "check.can.otherSubject"
	}
	return 0, ""
}
