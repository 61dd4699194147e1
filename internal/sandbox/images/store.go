package images

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sys/unix"

	"kindlab/internal/sandbox/images/builtin"
	"kindlab/internal/sandbox/images/imageapi"
)

// sweepEvery is how soon an image is deleted after the operator removed it, or its last node let go of it.
const sweepEvery = time.Minute

// Store serves a Folder to nodes.
type Store struct {
	*Folder
	allowed   allowList
	jobs      *jobs
	pulls     *pullLimits
	assembled sync.Map // The built-in images that were compared with the host's programs since Open.
	unpacking sync.Map // The folders among the roots that are being filled.
	sweeping  sync.Mutex
	stop      func() error
}

// Open serves imageapi in the Shared folder. It assembles and unpacks nothing until a node asks. If another process
// already serves the folder, Open leaves the socket to it.
func Open(c Config) (*Store, error) {
	folder, err := NewFolder(c)
	if err != nil {
		return nil, err
	}
	s := &Store{Folder: folder, jobs: newJobs(), pulls: newPullLimits(), stop: func() error { return nil }}
	if s.allowed, err = newAllowList(c); err != nil {
		return nil, err
	}
	if err := s.create(); err != nil {
		return nil, err
	}
	unlock, err := tryLock(c.Dir)
	if errors.Is(err, unix.EWOULDBLOCK) {
		return s, nil
	} else if err != nil {
		return nil, err
	}
	server, err := s.serve()
	if err != nil {
		unlock()
		return nil, fmt.Errorf("serve images in %s: %w", s.Shared(), err)
	}
	s.jobs.running.Go(func() {
		for ctx := s.jobs.ctx; ctx.Err() == nil; {
			s.sweep(ctx)
			select {
			case <-ctx.Done():
			case <-time.After(sweepEvery):
			}
		}
	})
	s.stop = sync.OnceValue(func() error {
		defer unlock()
		defer s.jobs.close()
		return server.Close()
	})
	return s, nil
}

// Close abandons the pulls in progress. Nodes keep the images that they have.
func (s *Store) Close() error { return s.stop() }

// Get is what a node's request does: it returns an image, unpacked, and pulls it first if it is absent and pull is set.
// The work goes on for other callers when ctx ends.
func (s *Store) Get(ctx context.Context, name string, pull bool) (imageapi.Image, error) {
	if strings.HasPrefix(name, "sha256:") {
		return s.atHand(ctx, name)
	}
	ref, err := parse(name)
	if err != nil {
		return imageapi.Image{}, err
	}
	name = ref.String()
	if _, done := s.assembled.Load(name); !done && slices.Contains(builtin.Names(), name) {
		// The programs may have been upgraded since an earlier server stored the image.
		if err := s.jobs.do(ctx, name, func(ctx context.Context) error { return s.pull(ctx, ref) }); err != nil {
			return imageapi.Image{}, err
		}
		s.assembled.Store(name, true)
	}
	image, err := s.atHand(ctx, name)
	if !errors.Is(err, imageapi.ErrAbsent) || !pull {
		return image, err
	}
	if builtin.Reserved(name) {
		err = s.jobs.do(ctx, name, func(ctx context.Context) error { return s.pull(ctx, ref) })
	} else {
		err = s.pullAllowed(ctx, ref)
	}
	if err != nil {
		return image, err
	}
	return s.atHand(ctx, name)
}

// lookUp fails with ErrAbsent unless the name's image is stored.
func (s *Store) lookUp(name string) (known string, e entry, err error) {
	all, err := s.readNames()
	if err != nil {
		return "", e, err
	}
	known, ok := all.find(name)
	if !ok || !s.has(all[known].ID) {
		return "", e, imageapi.ErrAbsent
	}
	return known, all[known], nil
}

func (s *Store) atHand(ctx context.Context, name string) (image imageapi.Image, err error) {
	known, e, err := s.lookUp(name)
	if err != nil {
		return image, err
	}
	if err := s.touch(e.ID); err != nil {
		return image, err
	}
	if !exists(s.root(e.ID)) {
		if err := s.jobs.do(ctx, e.ID, func(ctx context.Context) error { return s.unpack(ctx, e.ID) }); err != nil {
			return image, fmt.Errorf("unpack %s: %w", known, err)
		}
	}
	r, err := s.readRecord(e.ID)
	image = imageapi.Image{ID: "sha256:" + e.ID, Digest: repository(known) + "@" + e.Digest, Size: r.Size, Config: r.Config}
	if !strings.Contains(name+known, "@") {
		image.Tag = known
	}
	return image, err
}

// unpack turns an archive into a root.
func (s *Store) unpack(ctx context.Context, id string) error {
	if exists(s.root(id)) {
		return nil
	}
	s.sweep(ctx) // Evicted images make room first.
	archive, err := os.Open(s.archive(id))
	if err != nil {
		return err
	}
	defer func() { _ = archive.Close() }()
	name := "new-" + rand.Text()
	s.unpacking.Store(name, true)
	defer s.sweep(ctx) // It deletes the archive, or what a failure left.
	defer s.unpacking.Delete(name)
	dir := s.root(name)
	if err := errors.Join(os.Mkdir(dir, 0o755), os.Chmod(dir, 0o755)); err != nil {
		return err
	}
	if err := s.config.Unpack(ctx, archive, dir); err != nil {
		return err
	}
	// The server may not be able to open the files, so it flushes their file system.
	if err := unix.Syncfs(int(archive.Fd())); err != nil {
		return err
	}
	return rename(dir, s.root(id))
}
