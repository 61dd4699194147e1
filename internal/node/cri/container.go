package cri

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"syscall"
	"time"

	"github.com/opencontainers/runtime-spec/specs-go"
	"golang.org/x/sys/unix"
	api "k8s.io/cri-api/pkg/apis/runtime/v1"

	"kindlab/internal/sandbox/embedded/nodeapi"
	"kindlab/internal/sandbox/images/imageapi"
)

type container struct {
	pod    *pod
	config *api.ContainerConfig
	image  imageapi.Image
	spec   *specs.Spec // Without its seccomp profile, which is large and needed only at the start.
	cgroup containerCgroup
	output *output

	// changing is held while the container is started, resized or removed.
	changing sync.Mutex
	// exited is closed once a container that was started has its last status.
	exited chan struct{}

	// Runtime.mu guards these. The status's id, names and labels never change.
	status  *api.ContainerStatus
	process *process
}

// bundle is the folder that crun is given, and layer holds what the container has written.
func (c *container) bundle() string { return filepath.Join(runDir, c.status.Id) }
func (c *container) layer() string  { return filepath.Join(dataDir, c.status.Id) }

var errPodStopped = errors.New("the Pod's sandbox has been stopped")

// CreateContainer implements the CRI.
func (r *Runtime) CreateContainer(_ context.Context, request *api.CreateContainerRequest) (*api.CreateContainerResponse, error) {
	p, err := find(r, r.pods, request.PodSandboxId)
	if err != nil {
		return nil, err
	}
	p.changing.RLock()
	defer p.changing.RUnlock()
	if p.state != api.PodSandboxState_SANDBOX_READY {
		return nil, errPodStopped
	}
	config, id := request.Config, newID()
	image, err := r.images.held(config.Image.GetImage())
	if err != nil {
		return nil, err
	}
	c := &container{pod: p, config: config, image: image, exited: make(chan struct{}), status: &api.ContainerStatus{
		Id: id, Metadata: config.Metadata, CreatedAt: time.Now().UnixNano(), Labels: config.Labels, Annotations: config.Annotations,
		Image: &api.ImageSpec{Image: nameOf(image)}, ImageRef: image.Digest, ImageId: image.ID,
		Mounts: config.Mounts, LogPath: filepath.Join(p.config.LogDirectory, config.LogPath),
		Resources: &api.ContainerResources{Linux: config.GetLinux().GetResources()},
	}}
	c.cgroup = containerCgroup(filepath.Join(p.config.GetLinux().GetCgroupParent(), id))
	c.output = newOutput(c.status.LogPath)
	if c.spec, err = r.specOf(c); err != nil {
		return nil, err
	}
	user := c.spec.Process.User
	c.status.User = &api.ContainerUser{Linux: &api.LinuxContainerUser{Uid: int64(user.UID), Gid: int64(user.GID)}}
	for _, group := range user.AdditionalGids {
		c.status.User.Linux.SupplementalGroups = append(c.status.User.Linux.SupplementalGroups, int64(group))
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.containers[id] = c
	return &api.CreateContainerResponse{ContainerId: id}, nil
}

// StartContainer implements the CRI. As under containerd, one that cannot start has exited with code 128.
func (r *Runtime) StartContainer(_ context.Context, request *api.StartContainerRequest) (*api.StartContainerResponse, error) {
	c, err := find(r, r.containers, request.ContainerId)
	if err != nil {
		return nil, err
	}
	c.pod.changing.RLock()
	defer c.pod.changing.RUnlock()
	c.changing.Lock()
	defer c.changing.Unlock()
	if c.pod.state != api.PodSandboxState_SANDBOX_READY {
		return nil, errPodStopped
	}
	if r.statusOf(c).State != api.ContainerState_CONTAINER_CREATED {
		return nil, errors.New("the container has already been started")
	}
	startedAt := time.Now().UnixNano()
	process, err := c.start()
	if err != nil {
		r.finish(c, 128, "StartError", err.Error())
		return nil, err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	c.process, c.status.State, c.status.StartedAt = process, api.ContainerState_CONTAINER_RUNNING, startedAt
	go func() {
		if code := process.wait(); code == 0 {
			r.finish(c, code, "Completed", "")
		} else {
			r.finish(c, code, "Error", "")
		}
	}()
	return &api.StartContainerResponse{}, nil
}

func (c *container) start() (*process, error) {
	upper, work, root := filepath.Join(c.layer(), "upper"), filepath.Join(c.layer(), "work"), c.spec.Root.Path
	if err := errors.Join(os.MkdirAll(upper, 0o755), os.MkdirAll(work, 0o755), os.MkdirAll(root, 0o755), c.cgroup.make(), c.output.reopen()); err != nil {
		return nil, err
	}
	options := fmt.Sprintf("userxattr,lowerdir=%s,upperdir=%s,workdir=%s", c.image.Root(nodeapi.ImagesDir), upper, work)
	if err := unix.Mount("overlay", root, "overlay", 0, options); err != nil {
		return nil, fmt.Errorf("mount the container's image: %w", err)
	}
	// The container has its own copy of the mount once it runs.
	defer func() { _ = unix.Unmount(root, unix.MNT_DETACH) }()
	return run(c.status.Id, c.bundle(), *c.spec, streams{
		stdin: c.config.Stdin, tty: c.config.Tty, stdout: c.output.stream(api.Stdout), stderr: c.output.stream(api.Stderr),
	})
}

// finish frees what a container held, and then shows that it has exited.
func (r *Runtime) finish(c *container, code int, reason, message string) {
	atAllowance, forks := c.cgroup.killsAtAllowance(), c.cgroup.refusedForks()
	if code != 0 && c.cgroup.oomKills() > 0 {
		reason = "OOMKilled"
	}
	if code != 0 && atAllowance > 0 {
		message = "the memory that this sandbox allows for all of its Pods ran out"
	}
	c.cgroup.removeFreezer()
	// This also kills what the container left in a process namespace that it shared. A container that never started
	// is unknown to crun, and the kubelet removes a cgroup that stays.
	_ = crun("delete", "--force", c.status.Id)
	r.mu.Lock()
	process := c.process
	r.mu.Unlock()
	if process != nil {
		process.drain()
	}
	c.output.close()
	_, _ = os.RemoveAll(c.bundle()), os.RemoveAll(c.layer())
	r.mu.Lock()
	defer r.mu.Unlock()
	c.status.State, c.status.FinishedAt = api.ContainerState_CONTAINER_EXITED, time.Now().UnixNano()
	c.status.ExitCode, c.status.Reason, c.status.Message = int32(code), reason, message
	r.ended.RefusedForks += forks
	r.ended.MemoryKills += atAllowance
	close(c.exited)
}

// StopContainer implements the CRI. It can be repeated.
func (r *Runtime) StopContainer(_ context.Context, request *api.StopContainerRequest) (*api.StopContainerResponse, error) {
	if c, err := find(r, r.containers, request.ContainerId); err == nil {
		r.stop(c, time.Duration(request.Timeout)*time.Second)
	}
	return &api.StopContainerResponse{}, nil
}

func (r *Runtime) stop(c *container, grace time.Duration) {
	process, err := r.running(c)
	if err != nil {
		return
	}
	if grace > 0 {
		process.signal(stopSignal(c.image.Config.StopSignal))
	}
	select {
	case <-c.exited:
	case <-time.After(grace):
		process.signal(syscall.SIGKILL)
		<-c.exited
	}
}

// RemoveContainer implements the CRI. It can be repeated.
func (r *Runtime) RemoveContainer(_ context.Context, request *api.RemoveContainerRequest) (*api.RemoveContainerResponse, error) {
	if c, err := find(r, r.containers, request.ContainerId); err == nil {
		c.changing.Lock()
		defer c.changing.Unlock()
		r.stop(c, 0)
		r.mu.Lock()
		defer r.mu.Unlock()
		c.status.State = api.ContainerState_CONTAINER_EXITED // So that a start that was waiting gives up.
		delete(r.containers, request.ContainerId)
	}
	return &api.RemoveContainerResponse{}, nil
}
