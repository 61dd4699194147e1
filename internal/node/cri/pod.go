package cri

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/types"
	api "k8s.io/cri-api/pkg/apis/runtime/v1"
)

// pod is a Pod's sandbox: the namespaces and files that its containers share.
type pod struct {
	id        string
	config    *api.PodSandboxConfig
	createdAt int64
	dir       podDir
	address   netip.Addr
	pause     *process // Only where the containers share a process namespace.

	// changing is held for writing while the Pod is stopped or removed, and for reading while a container is added or started.
	changing sync.RWMutex
	state    api.PodSandboxState // Written under both changing and Runtime.mu.
}

// RunPodSandbox implements the CRI.
func (r *Runtime) RunPodSandbox(ctx context.Context, request *api.RunPodSandboxRequest) (*api.RunPodSandboxResponse, error) {
	security := request.Config.GetLinux().GetSecurityContext()
	shared := security.GetNamespaceOptions()
	switch {
	case request.RuntimeHandler != "":
		return nil, fmt.Errorf("no runtime for %q is configured", request.RuntimeHandler)
	case security.GetPrivileged(), shared.GetNetwork() == api.NamespaceMode_NODE, shared.GetPid() == api.NamespaceMode_NODE, shared.GetIpc() == api.NamespaceMode_NODE:
		return nil, errors.New("this node runs no Pod that is privileged or shares the node's namespaces")
	}
	id := newID()
	p := &pod{id: id, config: request.Config, createdAt: time.Now().UnixNano(), dir: podDir(runDir + "/" + id)}
	err := p.dir.make(p.config)
	if err == nil {
		p.address, err = r.options.Network.Add(p.dir.path(netNamespace))
	}
	if err == nil {
		err = r.options.ApplyPolicies(ctx, types.UID(p.config.Metadata.Uid), p.address)
	}
	if err == nil && shared.GetPid() == api.NamespaceMode_POD {
		p.pause, err = p.startPause()
	}
	if err != nil {
		return nil, errors.Join(err, r.tearDown(p))
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.pods[id] = p
	return &api.RunPodSandboxResponse{PodSandboxId: id}, nil
}

// StopPodSandbox implements the CRI. It can be repeated.
func (r *Runtime) StopPodSandbox(_ context.Context, request *api.StopPodSandboxRequest) (*api.StopPodSandboxResponse, error) {
	p, err := find(r, r.pods, request.PodSandboxId)
	if err != nil {
		return &api.StopPodSandboxResponse{}, nil
	}
	p.changing.Lock()
	defer p.changing.Unlock()
	if p.state == api.PodSandboxState_SANDBOX_NOTREADY {
		return &api.StopPodSandboxResponse{}, nil
	}
	for _, c := range r.containersWhere(func(c *container) bool { return c.pod == p }) {
		r.stop(c, 0)
	}
	if err := r.tearDown(p); err != nil {
		return nil, err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	p.state = api.PodSandboxState_SANDBOX_NOTREADY
	return &api.StopPodSandboxResponse{}, nil
}

// tearDown undoes as much of RunPodSandbox as was done.
func (r *Runtime) tearDown(p *pod) (err error) {
	if p.pause != nil {
		p.pause.kill()
		err = crun("delete", "--force", p.id)
	}
	if err = errors.Join(err, p.dir.remove()); err == nil && p.address.IsValid() {
		err = r.options.Network.Remove(p.address)
	}
	return err
}

// RemovePodSandbox implements the CRI. It can be repeated.
func (r *Runtime) RemovePodSandbox(ctx context.Context, request *api.RemovePodSandboxRequest) (*api.RemovePodSandboxResponse, error) {
	if _, err := r.StopPodSandbox(ctx, &api.StopPodSandboxRequest{PodSandboxId: request.PodSandboxId}); err != nil {
		return nil, err
	}
	for _, c := range r.containersWhere(func(c *container) bool { return c.pod.id == request.PodSandboxId }) {
		if _, err := r.RemoveContainer(ctx, &api.RemoveContainerRequest{ContainerId: c.status.Id}); err != nil {
			return nil, err
		}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.pods, request.PodSandboxId)
	return &api.RemovePodSandboxResponse{}, nil
}

// UpdatePodSandboxResources implements the CRI. It is only news: the kubelet keeps each Pod's cgroup itself.
func (*Runtime) UpdatePodSandboxResources(context.Context, *api.UpdatePodSandboxResourcesRequest) (*api.UpdatePodSandboxResourcesResponse, error) {
	return &api.UpdatePodSandboxResourcesResponse{}, nil
}

// PodSandboxStatus implements the CRI.
func (r *Runtime) PodSandboxStatus(_ context.Context, request *api.PodSandboxStatusRequest) (*api.PodSandboxStatusResponse, error) {
	p, err := find(r, r.pods, request.PodSandboxId)
	if err != nil {
		return nil, err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	status := &api.PodSandboxStatus{
		Id: p.id, Metadata: p.config.Metadata, State: p.reportedState(), CreatedAt: p.createdAt,
		Labels: p.config.Labels, Annotations: p.config.Annotations, Network: &api.PodSandboxNetworkStatus{},
		Linux: &api.LinuxPodSandboxStatus{Namespaces: &api.Namespace{Options: p.config.GetLinux().GetSecurityContext().GetNamespaceOptions()}},
	}
	if p.state == api.PodSandboxState_SANDBOX_READY {
		status.Network.Ip = p.address.String()
	}
	return &api.PodSandboxStatusResponse{Status: status}, nil
}

// ListPodSandbox implements the CRI.
func (r *Runtime) ListPodSandbox(_ context.Context, request *api.ListPodSandboxRequest) (*api.ListPodSandboxResponse, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	filter, response := request.Filter, new(api.ListPodSandboxResponse)
	for _, p := range r.pods {
		state := p.reportedState()
		if passes(p.id, filter.GetId()) && hasLabels(p.config.Labels, filter.GetLabelSelector()) && (filter.GetState() == nil || filter.State.State == state) {
			response.Items = append(response.Items, &api.PodSandbox{
				Id: p.id, Metadata: p.config.Metadata, State: state, CreatedAt: p.createdAt, Labels: p.config.Labels, Annotations: p.config.Annotations,
			})
		}
	}
	return response, nil
}

// reportedState has the kubelet replace a Pod's sandbox whose process namespace has ended.
func (p *pod) reportedState() api.PodSandboxState {
	if p.pause != nil && p.pause.hasEnded() {
		return api.PodSandboxState_SANDBOX_NOTREADY
	}
	return p.state
}
