package controlplane

import (
	"context"
	"errors"
	"os"

	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	schedulingv1 "k8s.io/kubernetes/pkg/apis/scheduling/v1"
	"k8s.io/kubernetes/plugin/pkg/auth/authorizer/rbac/bootstrappolicy"

	"kindlab/internal/controlplane/apiserver"
	"kindlab/internal/controlplane/controllers"
	"kindlab/internal/controlplane/wire"
	"kindlab/internal/sandbox/audit"
)

func systemNamespaces() []string {
	return []string{metav1.NamespaceDefault, metav1.NamespaceSystem, metav1.NamespacePublic, corev1.NamespaceNodeLease}
}

// seed makes what every cluster is born with. Upstream's start-up hooks would too, but each sleeps for a
// second first. It is done once, so that a restart leaves the learner's changes alone, except that it gives
// the learner back their rights.
func seed(ctx context.Context, server *apiserver.Server) error {
	client := server.Client(apiserver.Seeder)
	err := create(ctx, client.RbacV1().ClusterRoleBindings().Create, rbacv1.ClusterRoleBinding{
		ObjectMeta: metav1.ObjectMeta{Name: audit.GroupLearners},
		RoleRef:    rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: "ClusterRole", Name: "cluster-admin"},
		Subjects:   []rbacv1.Subject{{APIGroup: rbacv1.GroupName, Kind: rbacv1.GroupKind, Name: audit.GroupLearners}},
	})
	if err != nil {
		return err
	}
	if _, err := os.Stat(seededFile); err == nil {
		return nil
	}
	for _, name := range systemNamespaces() {
		err = errors.Join(err, create(ctx, client.CoreV1().Namespaces().Create, corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name}}))
	}
	for _, class := range schedulingv1.SystemPriorityClasses() {
		err = errors.Join(err, create(ctx, client.SchedulingV1().PriorityClasses().Create, *class))
	}
	err = errors.Join(err,
		seedRoles(ctx, client),
		create(ctx, client.StorageV1().StorageClasses().Create, controllers.StorageClass()),
		create(ctx, client.NetworkingV1().ServiceCIDRs().Create, networkingv1.ServiceCIDR{
			ObjectMeta: metav1.ObjectMeta{Name: "kubernetes"},
			Spec:       networkingv1.ServiceCIDRSpec{CIDRs: []string{wire.ServiceCIDR}},
		}))
	if err != nil {
		return err
	}
	return os.WriteFile(seededFile, nil, 0o600)
}

func seedRoles(ctx context.Context, client kubernetes.Interface) error {
	rbac := client.RbacV1()
	err := errors.Join(
		create(ctx, rbac.ClusterRoles().Create, append(bootstrappolicy.ClusterRoles(), bootstrappolicy.ControllerRoles()...)...),
		create(ctx, rbac.ClusterRoleBindings().Create, append(bootstrappolicy.ClusterRoleBindings(), bootstrappolicy.ControllerRoleBindings()...)...))
	for namespace, roles := range bootstrappolicy.NamespaceRoles() {
		err = errors.Join(err, create(ctx, rbac.Roles(namespace).Create, roles...))
	}
	for namespace, bindings := range bootstrappolicy.NamespaceRoleBindings() {
		err = errors.Join(err, create(ctx, rbac.RoleBindings(namespace).Create, bindings...))
	}
	return err
}

// create makes those of the objects that do not exist.
func create[T any](ctx context.Context, call func(context.Context, *T, metav1.CreateOptions) (*T, error), objects ...T) error {
	for i := range objects {
		if _, err := call(ctx, &objects[i], metav1.CreateOptions{}); err != nil && !apierrors.IsAlreadyExists(err) {
			return err
		}
	}
	return nil
}
