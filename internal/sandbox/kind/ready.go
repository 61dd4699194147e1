package kind

import (
	"context"
	"errors"
	"fmt"
	"slices"

	core "k8s.io/api/core/v1"
	rbac "k8s.io/api/rbac/v1"
	meta "k8s.io/apimachinery/pkg/apis/meta/v1"

	"kindlab/internal/sandbox/audit"
)

// admitLearner makes the learner an administrator, and removes kind's bootstrap token, which is the same in
// every cluster.
func (s *Sandbox) admitLearner(ctx context.Context) error {
	_, err := s.client.RbacV1().ClusterRoleBindings().Create(ctx, &rbac.ClusterRoleBinding{
		ObjectMeta: meta.ObjectMeta{Name: audit.GroupLearners},
		RoleRef:    rbac.RoleRef{APIGroup: rbac.GroupName, Kind: "ClusterRole", Name: "cluster-admin"},
		Subjects:   []rbac.Subject{{APIGroup: rbac.GroupName, Kind: rbac.GroupKind, Name: audit.GroupLearners}},
	}, meta.CreateOptions{})
	if err != nil {
		return err
	}
	return s.client.CoreV1().Secrets(meta.NamespaceSystem).DeleteCollection(ctx, meta.DeleteOptions{},
		meta.ListOptions{FieldSelector: "type=" + string(core.SecretTypeBootstrapToken)})
}

// settled says what the cluster still lacks, either for a learner's first Pod or of what the guard would refuse
// to have made later. kind's own wait covers little of this, and only warns when it times out.
func (s *Sandbox) settled(ctx context.Context) error {
	if err := s.nodesReady(ctx); err != nil {
		return err
	}
	for _, namespace := range []string{meta.NamespaceDefault, meta.NamespaceSystem} {
		if _, err := s.client.CoreV1().ServiceAccounts(namespace).Get(ctx, "default", meta.GetOptions{}); err != nil {
			return err
		}
		if _, err := s.client.CoreV1().ConfigMaps(namespace).Get(ctx, "kube-root-ca.crt", meta.GetOptions{}); err != nil {
			return err
		}
	}
	return s.systemPodsExist(ctx)
}

func (s *Sandbox) nodesReady(ctx context.Context) error {
	for _, n := range s.nodes {
		node, err := s.client.CoreV1().Nodes().Get(ctx, n.name, meta.GetOptions{})
		if err != nil {
			return err
		}
		ready := slices.ContainsFunc(node.Status.Conditions, func(c core.NodeCondition) bool {
			return c.Type == core.NodeReady && c.Status == core.ConditionTrue
		})
		tainted := slices.ContainsFunc(node.Spec.Taints, func(t core.Taint) bool { return t.Key == core.TaintNodeNotReady })
		if !ready || tainted || node.Spec.PodCIDR == "" {
			return fmt.Errorf("the node %s is not ready", n.name)
		}
	}
	return nil
}

func (s *Sandbox) systemPodsExist(ctx context.Context) error {
	sets, err := s.client.AppsV1().DaemonSets(meta.NamespaceSystem).List(ctx, meta.ListOptions{})
	if err != nil {
		return err
	}
	for _, set := range sets.Items {
		if int(set.Status.CurrentNumberScheduled) < len(s.nodes) {
			return fmt.Errorf("%s is not yet on every node", set.Name)
		}
	}
	pods, err := s.client.CoreV1().Pods(meta.NamespaceSystem).List(ctx, meta.ListOptions{})
	if err != nil {
		return err
	}
	for _, want := range []string{"etcd", "kube-apiserver", "kube-controller-manager", "kube-scheduler", "kube-dns"} {
		if !slices.ContainsFunc(pods.Items, func(p core.Pod) bool { return p.Labels["component"] == want || p.Labels["k8s-app"] == want }) {
			return errors.New(want + " has no Pod yet")
		}
	}
	return nil
}
