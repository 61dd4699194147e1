package check_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestOnlyTheseRights(t *testing.T) {
	b := newBench(t, nil)
	const (
		rbac  = "rbac.authorization.k8s.io/v1/"
		robot = "{kind: ServiceAccount, namespace: NS, name: robot}"
		only  = "can: {serviceAccount: NS/robot, only: [{namespace: NS, verbs: [get, list], resources: [pods, pods/log, deploy]}]}"
		right = "{apiGroups: ['', apps], resources: [pods, pods/log, deployments], verbs: [list, get]}"
	)
	role := func(rules string) { b.apply(rbac+"roles Role NS/r", "rules: ["+rules+"]") }
	binding := func(role, subject string) string {
		return "roleRef: {apiGroup: rbac.authorization.k8s.io, " + role + "}, subjects: [" + subject + "]"
	}
	b.expect("can: {serviceAccount: NS/robot, only: []}", pass, "no rights but those that everyone has")
	b.expect("can: {user: NS, only: []}", pass)
	b.expect(only, fail, "`get,list pods,pods/log,deploy` in namespace `NS`", "may not `get pods`, `list pods` in namespace `NS`", "No RoleBinding")
	role(right)
	b.turns(only, fail, func() { b.apply(rbac+"rolebindings RoleBinding NS/r", binding("kind: Role, name: r", robot)) }, pass)
	b.expect("can: {serviceAccount: NS/robot, only: []}", fail)
	b.turns(only, pass, func() { role(right + ", {apiGroups: [''], resources: [secrets], verbs: [get]}") }, fail, "gives it Role `r`, so it may also `get secrets`")
	role("{apiGroups: ['', apps], resources: [pods, pods/log, deployments], verbs: ['*']}")
	b.expect(only, fail, "also `* pods`")
	role("{apiGroups: ['', apps], resources: [pods, pods/log, deployments], verbs: [get, list], resourceNames: [one]}")
	b.expect(only, fail, "may not `get pods`")
	b.expect(strings.Replace(only, "verbs:", "names: one, verbs:", 1), pass)

	many := make([]string, 2000)
	for i := range many {
		many[i] = fmt.Sprint("x", i)
	}
	role(fmt.Sprintf("%s, {apiGroups: [%[2]s], resources: [%[2]s], verbs: [%[2]s]}", right, strings.Join(many, ",")))
	b.expect(only, fail, "`x0 x0.x0`", "…")

	role(right)
	for _, c := range []struct{ what, subject, says string }{
		{"rolebindings RoleBinding default/NS", robot, "in namespace `default`"},
		{"rolebindings RoleBinding NS/more", "{kind: ServiceAccount, name: robot}", "RoleBinding `more`"},
		{"rolebindings RoleBinding NS/more", "{kind: User, name: 'system:serviceaccount:NS:robot'}", "RoleBinding `more`"},
		{"rolebindings RoleBinding NS/more", "{kind: Group, name: 'system:authenticated'}", "RoleBinding `more`"},
		{"clusterrolebindings ClusterRoleBinding NS", "{kind: Group, name: 'system:serviceaccounts:NS'}", "across the cluster"},
	} {
		b.apply(rbac+c.what, binding("kind: ClusterRole, name: cluster-admin", c.subject))
		b.expect(only, fail, "ClusterRole `cluster-admin`", c.says)
		b.remove(rbac + c.what)
		b.expect(only, pass)
	}

	b.apply(rbac+"rolebindings RoleBinding NS/view", binding("kind: ClusterRole, name: view", "{kind: Group, name: NS}"))
	b.await("can: {group: NS, only: []}", fail) // Once view has been aggregated.
	b.expect("can: {group: NS, only: [{namespace: NS, clusterRole: view}]}", pass)
	b.expect("can: {group: NS, only: [{namespace: '*', clusterRole: view}]}", fail, "across the cluster")
	b.await("can: {group: NS, only: [{namespace: NS, clusterRole: edit}]}", fail, "may not")
}
