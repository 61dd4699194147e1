package labtest

import (
	"context"
	"strconv"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"
)

// awaitQuiet returns once nothing in the cluster has changed for so long.
//
// A list's resourceVersion is etcd's revision, which counts every write to anything. Listing Leases gives that, and
// also which of the writes were only heartbeats.
func awaitQuiet(ctx context.Context, config *rest.Config, quiet time.Duration) error {
	config = rest.CopyConfig(config)
	config.QPS = -1
	http, err := rest.HTTPClientFor(config)
	if err != nil {
		return err
	}
	defer http.CloseIdleConnections()
	client, err := metadata.NewForConfigAndClient(config, http)
	if err != nil {
		return err
	}
	leases := client.Resource(schema.GroupVersionResource{Group: "coordination.k8s.io", Version: "v1", Resource: "leases"})
	var last int64
	since := time.Now()
	return wait.PollUntilContextCancel(ctx, quiet/4, true, func(ctx context.Context) (bool, error) {
		asked := time.Now()
		list, err := leases.List(ctx, metav1.ListOptions{})
		if err != nil {
			return false, err
		}
		revision, err := strconv.ParseInt(list.ResourceVersion, 10, 64)
		if err != nil {
			return false, err
		}
		writes := revision - last
		for _, lease := range list.Items {
			if written, _ := strconv.ParseInt(lease.ResourceVersion, 10, 64); written > last {
				writes--
			}
		}
		if last = revision; writes > 0 {
			since = time.Now()
		}
		return asked.Sub(since) >= quiet, nil
	})
}
