package controlplane

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/apimachinery/pkg/util/wait"
	typedcorev1 "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/util/retry"

	"kindlab/internal/controlplane/apiserver"
	"kindlab/internal/controlplane/wire"
)

const readyFile = "ready"

// patience lasts about two minutes. It counts tries, not time, so that being frozen or starved does not use it up.
var patience = wait.Backoff{Duration: 5 * time.Millisecond, Factor: 1.01, Steps: 550}

// awaitReady waits for the API server and, the first time, for what controllers add to a new cluster. A restart
// does not wait for those: the learner may have a policy that refuses them.
func awaitReady(ctx context.Context, server *apiserver.Server, nodes int) error {
	steps := []func() error{func() error { return server.Ready(ctx) }}
	if _, err := os.Stat(readyFile); err != nil {
		steps = append(steps, func() error { return createKubernetesService(ctx, server) })
		if server.RealNodes {
			steps = append(steps, func() error { return seedRealNodes(ctx, server, nodes) })
		}
		steps = append(steps, func() error { return furnished(server, nodes) })
	}
	for _, step := range steps {
		if err := retry.OnError(patience, func(error) bool { return true }, step); err != nil {
			return fmt.Errorf("the cluster did not become ready: %w", err)
		}
	}
	return os.WriteFile(readyFile, nil, 0o600)
}

// createKubernetesService gets ahead of the API server's own controller, which keeps it from then on.
func createKubernetesService(ctx context.Context, server *apiserver.Server) error {
	services := server.Client(apiserver.Seeder).CoreV1().Services(metav1.NamespaceDefault)
	return createService(ctx, services, corev1.Service{
		ObjectMeta: metav1.ObjectMeta{Name: "kubernetes", Labels: map[string]string{"provider": "kubernetes", "component": "apiserver"}},
		Spec: corev1.ServiceSpec{
			ClusterIP: wire.APIServiceIP,
			Ports:     []corev1.ServicePort{{Name: "https", Port: 443, TargetPort: intstr.FromInt32(wire.APIPort)}},
		},
	})
}

// createService makes a Service with a fixed address. If it exists, a create would be refused for that address, which
// create does not expect.
func createService(ctx context.Context, services typedcorev1.ServiceInterface, service corev1.Service) error {
	if _, err := services.Get(ctx, service.Name, metav1.GetOptions{}); err == nil {
		return nil
	}
	return create(ctx, services.Create, service)
}

func furnished(server *apiserver.Server, nodes int) error {
	core := server.Informers.Core().V1()
	for _, namespace := range systemNamespaces() {
		_, noAccount := core.ServiceAccounts().Lister().ServiceAccounts(namespace).Get("default")
		_, noAuthority := core.ConfigMaps().Lister().ConfigMaps(namespace).Get("kube-root-ca.crt")
		if err := errors.Join(noAccount, noAuthority); err != nil {
			return err
		}
	}
	registered, err := core.Nodes().Lister().List(labels.Everything())
	if err != nil {
		return err
	}
	if len(registered) < nodes {
		return fmt.Errorf("%d of %d nodes have registered", len(registered), nodes)
	}
	// The roles aggregate in turn, view into edit into admin. Only view lets one read Pods' logs.
	admin, err := server.Informers.Rbac().V1().ClusterRoles().Lister().Get("admin")
	if err != nil {
		return err
	}
	for _, rule := range admin.Rules {
		for _, resource := range rule.Resources {
			if resource == "pods/log" {
				return nil
			}
		}
	}
	return errors.New("the default roles are not aggregated")
}
