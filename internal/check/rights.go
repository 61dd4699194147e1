package check

import (
	"cmp"
	"slices"
	"strings"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/component-helpers/auth/rbac/validation"

	"kindlab/internal/check/verdict"
	"kindlab/internal/check/words"
	"kindlab/internal/lab"
	"kindlab/internal/locale"
)

// maxRights bounds how many missing or extra rights one result names.
const maxRights = 8

// grant is rules that hold in a namespace, or for "" in the whole cluster.
type grant struct {
	namespace string
	rules     []rbacv1.PolicyRule
	// binding and role say where a real one comes from.
	binding verdict.Ref
	role    rbacv1.RoleRef
}

// everyones is what Kubernetes gives to every user and ServiceAccount. It is not read from the cluster's own roles,
// which the learner can widen.
var everyones = grant{rules: []rbacv1.PolicyRule{
	{Verbs: []string{"get"}, NonResourceURLs: strings.Fields(`/api /api/* /apis /apis/* /healthz /livez /readyz /openapi /openapi/* /version /version/
		/.well-known/openid-configuration /.well-known/openid-configuration/ /openid/v1/jwks /openid/v1/jwks/`)},
	{Verbs: []string{"create"}, APIGroups: []string{"authorization.k8s.io"}, Resources: []string{"selfsubjectaccessreviews", "selfsubjectrulesreviews"}},
	{Verbs: []string{"create"}, APIGroups: []string{"authentication.k8s.io"}, Resources: []string{"selfsubjectreviews"}},
	{Verbs: []string{"get", "list", "watch"}, APIGroups: []string{"certificates.k8s.io"}, Resources: []string{"clustertrustbundles"}},
}}

// only judges `can` with a whole list of rights: the subject has each of them, and no binding gives it another.
func (e *evaluation) only() error {
	c := *e.check.Can
	wanted, err := e.wantedGrants(c.Only)
	if err != nil {
		return err
	}
	held, err := e.heldGrants(c)
	if err != nil {
		return err
	}
	var faults locale.Text
	for _, g := range wanted {
		if lacking := e.uncovered(g, held); lacking != "" {
			faults = append(faults, locale.M("check.rights.lacks", "Actions", lacking, "Namespace", optional(g.namespace)))
		}
	}
	if len(faults) > 0 && !slices.ContainsFunc(held, func(g grant) bool { return e.uncovered(g, []grant{everyones}) != "" }) {
		c.Namespace = wanted[0].namespace
		e.lookAtBindings(c)
		faults = append(faults[:min(len(faults), maxFindings-1)], e.result.Observed...)
	}
	for _, g := range held {
		if extra := e.uncovered(g, append(wanted, everyones)); extra != "" {
			faults = append(faults, about(g.binding, "check.rights.extra", "Actions", extra, "Role", g.role.Kind+" "+words.Code(g.role.Name)))
			e.result.Target = cmp.Or(e.result.Target, &g.binding)
		}
	}
	if e.conclude(len(faults) == 0, faults[:min(len(faults), maxFindings)]...); len(faults) == 0 {
		e.observe(locale.M("check.rights.same"))
	}
	return e.ctx.Err()
}

func expectOnly(c lab.Can) locale.Text {
	text := locale.Text{locale.M("check.rights.expected", "User", optional(c.User), "Group", optional(c.Group), "Account", optional(c.ServiceAccount), "Some", flag(len(c.Only) > 0))}
	for _, right := range c.Only {
		action := strings.Join([]string{strings.Join(right.Verbs, ","), strings.Join(right.Resources, ","), strings.Join(right.Names, ",")}, " ")
		text = append(text, locale.M("check.rights.right", "Action", optional(strings.TrimSpace(action)), "Role", optional(right.ClusterRole),
			"Namespace", optional(strings.TrimPrefix(right.Namespace, "*"))))
	}
	return text
}

func (e *evaluation) wantedGrants(rights []lab.Right) (grants []grant, err error) {
	for _, right := range rights {
		if right.ClusterRole != "" {
			rules, err := e.rulesOf(rbacv1.RoleRef{Kind: "ClusterRole", Name: right.ClusterRole}, "")
			if err != nil {
				return nil, err
			}
			grants = append(grants, grant{namespace: inNamespace(right.Namespace), rules: rules})
		}
		for _, resource := range right.Resources {
			rule, namespace := rbacv1.PolicyRule{Verbs: right.Verbs, NonResourceURLs: []string{resource}}, ""
			if !strings.HasPrefix(resource, "/") {
				name, subresource, _ := strings.Cut(resource, "/")
				kind, err := e.rbacKind(name)
				if err != nil {
					return nil, err
				}
				rule = rbacv1.PolicyRule{Verbs: right.Verbs, APIGroups: []string{kind.Group}, ResourceNames: right.Names,
					Resources: []string{strings.TrimSuffix(kind.Resource+"/"+subresource, "/")}}
				namespace = kind.Scope(right.Namespace)
			}
			grants = append(grants, grant{namespace: namespace, rules: []rbacv1.PolicyRule{rule}})
		}
	}
	return grants, nil
}

// heldGrants reads every binding of the cluster that names the subject or one of its groups.
func (e *evaluation) heldGrants(c lab.Can) (grants []grant, err error) {
	who, err := identity(c)
	if err != nil {
		return nil, err
	}
	for _, kind := range []string{"RoleBinding", "ClusterRoleBinding"} {
		bindings, err := listAs[rbacv1.RoleBinding](e, kind, "") // A ClusterRoleBinding has the same fields.
		if err != nil {
			return nil, err
		}
		for _, binding := range bindings {
			if !slices.ContainsFunc(binding.Subjects, func(s rbacv1.Subject) bool {
				account := "system:serviceaccount:" + cmp.Or(s.Namespace, binding.Namespace) + ":" + s.Name
				return s.Kind == rbacv1.UserKind && s.Name == who.User || s.Kind == rbacv1.ServiceAccountKind && account == who.User ||
					s.Kind == rbacv1.GroupKind && slices.Contains(who.Groups, s.Name)
			}) {
				continue
			}
			rules, err := e.rulesOf(binding.RoleRef, binding.Namespace)
			if err != nil {
				return nil, err
			}
			grants = append(grants, grant{binding.Namespace, rules, verdict.Ref{Kind: kind, Namespace: binding.Namespace, Name: binding.Name}, binding.RoleRef})
		}
	}
	return grants, nil
}

// rulesOf gives no rules for a role that does not exist.
func (e *evaluation) rulesOf(ref rbacv1.RoleRef, namespace string) ([]rbacv1.PolicyRule, error) {
	kind, err := e.reader.Kind(e.ctx, ref.Kind)
	if err != nil {
		return nil, err
	}
	object, err := e.reader.Get(e.ctx, kind, kind.Scope(namespace), ref.Name)
	if object == nil {
		return nil, err
	}
	role, err := as[rbacv1.Role](object) // A ClusterRole has the same rules.
	return role.Rules, err
}

// uncovered lists, as code, the first few actions that g allows and the others do not allow in the same place.
// It takes rules apart as it goes: upstream would first multiply out lists whose length is the learner's choice.
func (e *evaluation) uncovered(g grant, others []grant) string {
	var owned []rbacv1.PolicyRule
	for _, other := range others {
		if other.namespace == "" || other.namespace == g.namespace {
			owned = append(owned, other.rules...)
		}
	}
	var actions []string
	for _, rule := range g.rules {
		for target, name := range e.targets(rule, g.namespace) {
			for _, verb := range distinct(rule.Verbs) {
				target.Verbs = []string{verb}
				action := strings.TrimSpace(verb + " " + name + " " + strings.Join(rule.ResourceNames, ","))
				if covered, _ := validation.Covers(owned, []rbacv1.PolicyRule{target}); !covered && !slices.Contains(actions, action) {
					actions = append(actions, action)
				}
				if len(actions) > maxRights || e.ctx.Err() != nil {
					return words.List(actions[:min(len(actions), maxRights)]) + ", …"
				}
			}
		}
	}
	return words.List(actions)
}

// targets yields a rule without verbs for each resource and path of a rule, with its name. It leaves out what grants
// nothing: a path in a namespace, and the likes of pods.apps, which come of naming two groups in one rule.
func (e *evaluation) targets(rule rbacv1.PolicyRule, namespace string) func(func(rbacv1.PolicyRule, string) bool) {
	return func(yield func(rbacv1.PolicyRule, string) bool) {
		for _, path := range distinct(rule.NonResourceURLs) {
			if namespace == "" && !yield(rbacv1.PolicyRule{NonResourceURLs: []string{path}}, path) {
				return
			}
		}
		resources := distinct(rule.Resources)
		for _, group := range distinct(rule.APIGroups) {
			for _, resource := range resources {
				name, subresource, _ := strings.Cut(resource, "/")
				if e.reader.InAnotherGroup(group, name) {
					continue
				}
				shown := strings.TrimSuffix(strings.TrimSuffix(name+"."+group, ".")+"/"+subresource, "/")
				if !yield(rbacv1.PolicyRule{APIGroups: []string{group}, Resources: []string{resource}, ResourceNames: rule.ResourceNames}, shown) {
					return
				}
			}
		}
	}
}

func distinct(values []string) []string { return slices.Compact(slices.Sorted(slices.Values(values))) }
