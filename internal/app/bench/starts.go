package bench

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"kindlab/internal/sandbox/drivers"
	"kindlab/internal/sandbox/kind"
)

// plainKind measures what is compared against: a cluster of kind's defaults.
func (b *bench) plainKind(ctx context.Context) error {
	b.say("Plain kind: %d clusters", b.KindStarts)
	dir, err := os.MkdirTemp("", "kindlab-bench-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	config := b.Drivers
	config.Names = []string{drivers.Kind}
	set, err := drivers.Open(ctx, config, dir, b.log())
	if err != nil {
		return err
	}
	for i := 0; i < b.KindStarts && err == nil; i++ {
		err = set[0].(*kind.Driver).WithPlainCluster(ctx, func(took time.Duration, memory func() (uint64, error)) error {
			b.time(plain, create, took)
			if err := pause(ctx, b.Every); err != nil { // For its last Pods to start.
				return err
			}
			private, err := memory()
			if err == nil {
				b.add(plain, nodeMemory, float64(private)/mebibyte)
			}
			return err
		})
	}
	return errors.Join(err, set.Close())
}

// coldStarts times starts with no pool. The last learner stays, and works alone.
func (b *bench) coldStarts(ctx context.Context, driver string, n int) error {
	b.say("%s: %d cold starts, then one learner alone", driver, n)
	return b.withServer(ctx, driver, 0, func(s *server) error {
		if driver == drivers.Kind {
			n++ // The first may pull images and build the shell's.
		}
		learners, err := s.enrol(ctx, n)
		if err != nil {
			return err
		}
		for i, l := range learners {
			_, took, err := l.start(ctx)
			if err != nil {
				return fmt.Errorf("a cold start on %s: %w", driver, err)
			}
			if i > 0 || driver != drivers.Kind {
				b.time(driver, coldStart, took)
			}
			if i == n-1 {
				break
			}
			if err := l.stop(ctx); err != nil {
				return err
			}
		}
		return b.work(ctx, s, alone(driver), learners[n-1:], b.Every/10, b.Duration/4)
	})
}

// warmStarts times starts from a pool of one, which refills meanwhile. The last learner leaves their sandbox unattended.
func (b *bench) warmStarts(ctx context.Context, driver string, n int) error {
	b.say("%s: %d starts from the pool", driver, n)
	return b.withServer(ctx, driver, 1, func(s *server) error {
		learners, err := s.enrol(ctx, n)
		if err != nil {
			return err
		}
		for i, l := range learners {
			if err := s.await(ctx, "kindlab_sandboxes_pooled"); err != nil {
				return err
			}
			toPrompt, toAnswer, err := l.start(ctx)
			if err != nil {
				return fmt.Errorf("a warm start on %s: %w", driver, err)
			}
			b.time(driver, warmPrompt, toPrompt)
			b.time(driver, warmStart, toAnswer)
			if i == n-1 && driver == drivers.Embedded {
				l.leave(nil)
				return b.rest(ctx, s)
			}
			if err := l.stop(ctx); err != nil {
				return err
			}
		}
		return nil
	})
}

func (b *bench) rest(ctx context.Context, s *server) error {
	if err := errors.Join(s.await(ctx, "kindlab_sandboxes_pooled"), s.await(ctx, "kindlab_sandboxes_frozen")); err != nil {
		return err
	}
	before, beforeErr := s.snapshot()
	pauseErr := pause(ctx, b.Every)
	after, err := s.snapshot()
	if err := errors.Join(beforeErr, pauseErr, err); err != nil {
		return err
	}
	b.add(s.driver, restingCPU, share(after.sandboxes.cpu-before.sandboxes.cpu, after.at.Sub(before.at)))
	return nil
}
