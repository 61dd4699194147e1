package lint

import (
	"testing"

	"k8s.io/client-go/discovery"

	"kindlab/internal/controlplane/clustertest"
)

func TestKindsAgreeWithARealAPIServer(t *testing.T) {
	cluster, err := clustertest.Start()
	if err != nil {
		t.Fatal(err)
	}
	defer cluster.Stop()
	groups, err := discovery.NewDiscoveryClientForConfigOrDie(cluster.Grader).ServerPreferredResources()
	if err != nil || len(groups) == 0 {
		t.Fatal(groups, err)
	}
	for _, group := range groups {
		for _, served := range group.APIResources {
			for _, name := range append(served.ShortNames, served.Kind, served.Name) {
				if b, _ := findBuiltin(name); b.Kind != served.Kind || b.namespaced() != served.Namespaced {
					t.Errorf("%s is a %s (namespaced: %t), but lint takes it for %q (%t)", name, served.Kind, served.Namespaced, b.Kind, b.namespaced())
				}
			}
		}
	}
}
