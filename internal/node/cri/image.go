package cri

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"
	"sync"
	"time"

	"golang.org/x/sys/unix"
	api "k8s.io/cri-api/pkg/apis/runtime/v1"

	"kindlab/internal/sandbox/embedded/nodeapi"
	"kindlab/internal/sandbox/images/imageapi"
)

// imageService gets images from the server. It holds on to each that it has got, so that the server does not evict
// it, and so that containers can restart while the server is away.
type imageService struct {
	api.UnimplementedImageServiceServer
	server *imageapi.Client

	mu     sync.Mutex
	byName map[string]imageapi.Image // By each name that was asked for, and by id and digest.
	locks  map[string]*os.File       // By id.
}

func newImageService() *imageService {
	return &imageService{server: imageapi.NewClient(nodeapi.ImagesDir), byName: map[string]imageapi.Image{}, locks: map[string]*os.File{}}
}

func (s *imageService) held(name string) (imageapi.Image, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	image, ok := s.byName[name]
	if !ok {
		return image, fmt.Errorf("the image %q has not been pulled", name)
	}
	return image, nil
}

func (s *imageService) hold(name string, image imageapi.Image) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.locks[image.ID] == nil {
		path := image.Root(nodeapi.ImagesDir)
		root, err := os.Open(path)
		if err != nil {
			return err
		}
		// Another sandbox's node could take the lock for itself. That keeps the server from the folder just as well.
		_ = unix.Flock(int(root.Fd()), unix.LOCK_SH|unix.LOCK_NB)
		locked, lockedErr := root.Stat()
		present, presentErr := os.Stat(path)
		if err := errors.Join(lockedErr, presentErr); err != nil || !os.SameFile(locked, present) {
			return errors.Join(errors.New("the server has just removed the image"), err, root.Close())
		}
		s.locks[image.ID] = root
	}
	s.byName[name], s.byName[image.ID], s.byName[image.Digest] = image, image, image
	return nil
}

// ImageStatus implements the CRI. An image that the server has at hand counts as present.
func (s *imageService) ImageStatus(ctx context.Context, request *api.ImageStatusRequest) (*api.ImageStatusResponse, error) {
	name := request.Image.GetImage()
	image, err := s.held(name)
	if err != nil {
		if image, err = s.server.Find(ctx, name); err == nil {
			err = s.hold(name, image)
		}
	}
	if err != nil {
		return &api.ImageStatusResponse{}, nil // The pull that follows gives the reason.
	}
	return &api.ImageStatusResponse{Image: describe(image)}, nil
}

// PullImage implements the CRI. A Pod's own credentials are not used.
func (s *imageService) PullImage(ctx context.Context, request *api.PullImageRequest) (*api.PullImageResponse, error) {
	name := request.Image.GetImage()
	image, err := s.server.Pull(ctx, name)
	if err == nil {
		err = s.hold(name, image)
	}
	if err != nil {
		return nil, err
	}
	return &api.PullImageResponse{ImageRef: image.ID}, nil
}

// ListImages implements the CRI.
func (s *imageService) ListImages(context.Context, *api.ListImagesRequest) (*api.ListImagesResponse, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	response := new(api.ListImagesResponse)
	for id := range s.locks {
		response.Images = append(response.Images, describe(s.byName[id]))
	}
	return response, nil
}

// ImageFsInfo implements the CRI. Images take none of the node's own disk.
func (*imageService) ImageFsInfo(context.Context, *api.ImageFsInfoRequest) (*api.ImageFsInfoResponse, error) {
	none := []*api.FilesystemUsage{{
		Timestamp: time.Now().UnixNano(), FsId: &api.FilesystemIdentifier{Mountpoint: nodeapi.DataDir},
		UsedBytes: &api.UInt64Value{}, InodesUsed: &api.UInt64Value{},
	}}
	return &api.ImageFsInfoResponse{ImageFilesystems: none, ContainerFilesystems: none}, nil
}

func nameOf(image imageapi.Image) string { return cmp.Or(image.Tag, image.Digest) }

func describe(image imageapi.Image) *api.Image {
	described := &api.Image{
		Id: image.ID, RepoTags: strings.Fields(image.Tag), RepoDigests: []string{image.Digest}, Size: uint64(max(1, image.Size)),
		Pinned: true, // The kubelet is not to collect it.
	}
	user, _, _ := strings.Cut(image.Config.User, ":")
	if uid, err := strconv.ParseInt(user, 10, 64); err == nil {
		described.Uid = &api.Int64Value{Value: uid}
	} else {
		described.Username = user
	}
	return described
}
