// Package cri is the container runtime interface between a node's kubelet and crun. It takes containerd's place
// because a node's images are not its own: the server unpacks them once, for every sandbox.
//
// It keeps its state in memory. If the node's process ends, so do its containers, and the next one starts empty.
package cri

import (
	"context"
	"crypto/rand"
	"encoding/hex"
	"errors"
	"fmt"
	"maps"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"sync"

	"golang.org/x/sys/unix"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	api "k8s.io/cri-api/pkg/apis/runtime/v1"
	"k8s.io/cri-streaming/pkg/streaming"

	"kindlab/internal/node/podnet"
	"kindlab/internal/sandbox/embedded/nodeapi"
)

// Socket is where the kubelet finds the runtime.
const Socket = "/run/cri.sock"

const (
	// runDir holds what the runtime itself writes, so that Pods can be removed even when they have filled dataDir.
	runDir  = "/run/cri"
	dataDir = nodeapi.DataDir + "/containers"
)

// Options are a Runtime's parts.
type Options struct {
	Network *podnet.Network
	// ApplyPolicies returns once the NetworkPolicies hold for a new Pod's address.
	ApplyPolicies func(context.Context, types.UID, netip.Addr) error
	// Cores is the highest CPU limit that a container can have.
	Cores int
}

// Runtime serves the kubelet's calls.
type Runtime struct {
	api.UnimplementedRuntimeServiceServer
	options Options
	images  *imageService
	streams streaming.Server

	mu         sync.Mutex // Guards the rest, and the status of each Pod and container. It is never held for long.
	pods       map[string]*pod
	containers map[string]*container
	ended      nodeapi.Status // What the containers that have ended add to CapsHit.
}

// Start serves on Socket.
func Start(options Options) (*Runtime, error) {
	// crun exits once it has started a process, which then becomes ours to wait for.
	if err := unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0); err != nil {
		return nil, err
	}
	r := &Runtime{options: options, images: newImageService(), pods: map[string]*pod{}, containers: map[string]*container{}}
	calls, callsErr := net.Listen("unix", Socket)
	streams, streamsErr := net.Listen("tcp", "127.0.0.1:0")
	if err := errors.Join(callsErr, streamsErr); err != nil {
		return nil, err
	}
	config := streaming.DefaultConfig
	config.BaseURL = &url.URL{Scheme: "http", Host: streams.Addr().String()}
	var err error
	if r.streams, err = streaming.NewServer(config, streamer{r}); err != nil {
		return nil, err
	}
	server := grpc.NewServer()
	api.RegisterRuntimeServiceServer(server, r)
	api.RegisterImageServiceServer(server, r.images)
	// Both return only if their listener is closed, which nothing does.
	go func() { _ = server.Serve(calls) }()
	go func() { _ = http.Serve(streams, r.streams) }()
	return r, nil
}

// Version implements the CRI. The name is the prefix of container ids.
func (*Runtime) Version(context.Context, *api.VersionRequest) (*api.VersionResponse, error) {
	return &api.VersionResponse{Version: "0.1.0", RuntimeName: "kindlab", RuntimeVersion: "1.0.0", RuntimeApiVersion: "v1"}, nil
}

// Status implements the CRI. The runtime and the network are set up before the kubelet can ask.
func (*Runtime) Status(context.Context, *api.StatusRequest) (*api.StatusResponse, error) {
	return &api.StatusResponse{
		Status: &api.RuntimeStatus{Conditions: []*api.RuntimeCondition{
			{Type: api.RuntimeReady, Status: true}, {Type: api.NetworkReady, Status: true},
		}},
		RuntimeHandlers: []*api.RuntimeHandler{{Features: &api.RuntimeHandlerFeatures{}}},
		Features:        &api.RuntimeFeatures{SupplementalGroupsPolicy: true},
	}, nil
}

// RuntimeConfig implements the CRI.
func (*Runtime) RuntimeConfig(context.Context, *api.RuntimeConfigRequest) (*api.RuntimeConfigResponse, error) {
	return &api.RuntimeConfigResponse{Linux: &api.LinuxRuntimeConfiguration{CgroupDriver: api.CgroupDriver_CGROUPFS}}, nil
}

// UpdateRuntimeConfig implements the CRI. It brings the node's Pod CIDR, which is fixed and already known.
func (*Runtime) UpdateRuntimeConfig(context.Context, *api.UpdateRuntimeConfigRequest) (*api.UpdateRuntimeConfigResponse, error) {
	return &api.UpdateRuntimeConfigResponse{}, nil
}

func newID() string {
	id := make([]byte, 32)
	_, _ = rand.Read(id) // It never fails.
	return hex.EncodeToString(id)
}

// find looks a Pod or a container up.
func find[T any](r *Runtime, all map[string]*T, id string) (*T, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if found := all[id]; found != nil {
		return found, nil
	}
	return nil, status.Error(codes.NotFound, fmt.Sprintf("%q not found", id))
}

// containersWhere lists the containers that fit. It calls fits with the lock held.
func (r *Runtime) containersWhere(fits func(*container) bool) []*container {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.DeleteFunc(slices.Collect(maps.Values(r.containers)), func(c *container) bool { return !fits(c) })
}

// passes is whether a value gets through a filter's field, where empty means any.
func passes(value, filter string) bool { return filter == "" || filter == value }

func hasLabels(own, wanted map[string]string) bool {
	return labels.ValidatedSetSelector(wanted).Matches(labels.Set(own))
}
