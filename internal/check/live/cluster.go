// Package live reads a learner's cluster afresh, and tells when something that was read has changed.
package live

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/runtime/schema"
	utilnet "k8s.io/apimachinery/pkg/util/net"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/dynamic"
	authorizationv1 "k8s.io/client-go/kubernetes/typed/authorization/v1"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"

	"kindlab/internal/check/match"
)

// Cluster holds the clients of one cluster. Concurrent use is safe.
type Cluster struct {
	server        string // Its URL.
	http          *http.Client
	dynamic       dynamic.Interface
	metadata      metadata.Interface
	discovery     *discovery.DiscoveryClient
	authorization authorizationv1.AuthorizationV1Interface

	mu sync.Mutex
	// builtIn only grows, in discovery's order: what a learner does to discovery cannot change a name's meaning.
	builtIn  []Kind
	complete bool // Some discovery has answered for every built-in group.
}

// Connect makes the clients. It sends nothing yet.
func Connect(config *rest.Config) (*Cluster, error) {
	config = rest.CopyConfig(config)
	// No verdict waits on a rate limit. Reads have their own deadlines, and a client's would cut watches.
	config.QPS, config.RateLimiter, config.Timeout = -1, nil, 0
	config.WarningHandler = rest.NoWarnings{}
	client, err := rest.HTTPClientFor(config)
	if err != nil {
		return nil, err
	}
	server, _, err := rest.DefaultServerUrlFor(config)
	if err != nil {
		return nil, err
	}
	c := &Cluster{server: strings.TrimSuffix(server.String(), "/"), http: client}
	var errs [4]error
	c.dynamic, errs[0] = dynamic.NewForConfigAndClient(config, client)
	c.metadata, errs[1] = metadata.NewForConfigAndClient(config, client)
	c.discovery, errs[2] = discovery.NewDiscoveryClientForConfigAndClient(config, client)
	c.authorization, errs[3] = authorizationv1.NewForConfigAndClient(config, client)
	return c, errors.Join(errs[:]...)
}

// Close lets go of idle connections.
func (c *Cluster) Close() { utilnet.CloseIdleConnectionsFor(c.http.Transport) }

func (c *Cluster) builtIns() []Kind {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.builtIn
}

func (c *Cluster) knowsAllBuiltIns() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.complete
}

// discover remembers the built-in kinds and gives the others. An aggregated API that does not answer
// makes the result partial, and spoils nothing else.
func (c *Cluster) discover(ctx context.Context) (others []Kind, partial bool, err error) {
	groups, resources, failed, err := c.discovery.GroupsAndMaybeResourcesWithContext(ctx)
	if err != nil {
		return nil, false, err
	}
	var builtIn []Kind
	for _, group := range groups.Groups {
		for _, v := range group.Versions {
			gv := schema.GroupVersion{Group: group.Name, Version: v.Version}
			if resources[gv] == nil {
				continue
			}
			for _, resource := range resources[gv].APIResources {
				if strings.Contains(resource.Name, "/") {
					continue
				}
				kind := discovered(gv, resource, resources[gv].APIResources)
				if t, ok := goTypes()[gv.WithKind(kind.Name)]; ok {
					kind.Schema = match.GoType(t)
					builtIn = append(builtIn, kind)
				} else {
					others = append(others, kind)
				}
			}
		}
	}
	if len(builtIn) == 0 {
		return nil, false, errors.New("the cluster's discovery lists no built-in kinds")
	}
	c.remember(builtIn, failed)
	return others, len(failed) > 0, nil
}

func (c *Cluster) remember(builtIn []Kind, failed map[schema.GroupVersion]error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	known := slices.Clone(c.builtIn)
	for _, kind := range builtIn {
		if !slices.ContainsFunc(known, func(k Kind) bool { return k.GroupVersionResource == kind.GroupVersionResource }) {
			known = append(known, kind)
		}
	}
	complete := true
	for gvk := range goTypes() {
		if _, bad := failed[gvk.GroupVersion()]; bad {
			complete = false
		}
	}
	c.builtIn, c.complete = known, c.complete || complete
}
