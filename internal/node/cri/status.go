package cri

import (
	"context"
	"errors"
	"time"

	"google.golang.org/protobuf/proto"
	api "k8s.io/cri-api/pkg/apis/runtime/v1"

	"kindlab/internal/sandbox/embedded/nodeapi"
)

func (r *Runtime) statusOf(c *container) *api.ContainerStatus {
	r.mu.Lock()
	defer r.mu.Unlock()
	return proto.CloneOf(c.status)
}

func isRunning(c *container) bool { return c.status.State == api.ContainerState_CONTAINER_RUNNING }

func (r *Runtime) running(c *container) (*process, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !isRunning(c) {
		return nil, errors.New("the container is not running")
	}
	return c.process, nil
}

func (r *Runtime) findRunning(id string) (*container, *process, error) {
	c, err := find(r, r.containers, id)
	if err != nil {
		return nil, nil, err
	}
	process, err := r.running(c)
	return c, process, err
}

// ContainerStatus implements the CRI.
func (r *Runtime) ContainerStatus(_ context.Context, request *api.ContainerStatusRequest) (*api.ContainerStatusResponse, error) {
	c, err := find(r, r.containers, request.ContainerId)
	if err != nil {
		return nil, err
	}
	return &api.ContainerStatusResponse{Status: r.statusOf(c)}, nil
}

// ListContainers implements the CRI.
func (r *Runtime) ListContainers(_ context.Context, request *api.ListContainersRequest) (*api.ListContainersResponse, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	filter, response := request.Filter, new(api.ListContainersResponse)
	for _, c := range r.containers {
		s := c.status
		if c.passes(filter) && (filter.GetState() == nil || filter.State.State == s.State) {
			response.Containers = append(response.Containers, &api.Container{
				Id: s.Id, PodSandboxId: c.pod.id, Metadata: s.Metadata, Image: s.Image, ImageRef: s.ImageId, ImageId: s.ImageId,
				State: s.State, CreatedAt: s.CreatedAt, Labels: s.Labels, Annotations: s.Annotations,
			})
		}
	}
	return response, nil
}

// filter is what the filters of containers and of their statistics have in common.
type filter interface {
	GetId() string
	GetPodSandboxId() string
	GetLabelSelector() map[string]string
}

func (c *container) passes(f filter) bool {
	return passes(c.status.Id, f.GetId()) && passes(c.pod.id, f.GetPodSandboxId()) && hasLabels(c.status.Labels, f.GetLabelSelector())
}

// ListContainerStats implements the CRI.
func (r *Runtime) ListContainerStats(_ context.Context, request *api.ListContainerStatsRequest) (*api.ListContainerStatsResponse, error) {
	response := new(api.ListContainerStatsResponse)
	for _, c := range r.containersWhere(func(c *container) bool { return isRunning(c) && c.passes(request.Filter) }) {
		usage, err := UsageOf(string(c.cgroup))
		if err != nil {
			continue // It has just exited.
		}
		now, s := time.Now().UnixNano(), c.status
		response.Stats = append(response.Stats, &api.ContainerStats{
			Attributes: &api.ContainerAttributes{Id: s.Id, Metadata: s.Metadata, Labels: s.Labels, Annotations: s.Annotations},
			Cpu:        &api.CpuUsage{Timestamp: now, UsageCoreNanoSeconds: &api.UInt64Value{Value: usage.CPUNanoseconds}},
			Memory: &api.MemoryUsage{
				Timestamp: now, UsageBytes: &api.UInt64Value{Value: usage.Memory}, WorkingSetBytes: &api.UInt64Value{Value: usage.WorkingSet},
			},
		})
	}
	return response, nil
}

// CapsHit counts for all the containers that the node has run.
func (r *Runtime) CapsHit() nodeapi.Status {
	r.mu.Lock()
	defer r.mu.Unlock()
	hit := r.ended
	for _, c := range r.containers {
		if isRunning(c) {
			hit.RefusedForks += c.cgroup.refusedForks()
			hit.MemoryKills += c.cgroup.killsAtAllowance()
		}
	}
	return hit
}
