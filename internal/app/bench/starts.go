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
	return b.withServer(ctx, onDriver(driver), 0, func(s *server) error {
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

// coldRealStarts times starts of real nodes with no pool. Each learner then runs three Pods, and their sandbox is weighed.
func (b *bench) coldRealStarts(ctx context.Context) error {
	b.say("%s: %d cold starts, each with three Pods", realNodes, b.Starts)
	return b.withServer(ctx, onRealNodes, 0, func(s *server) error {
		learners, err := s.enrol(ctx, b.Starts+1)
		if err != nil {
			return err
		}
		for i, l := range learners {
			into := &b.results
			if i == 0 {
				into = new(results) // The first Pod waits while the server makes its image.
			}
			_, took, err := l.start(ctx)
			if err != nil {
				return fmt.Errorf("a cold start on %s: %w", realNodes, err)
			}
			into.time(realNodes, coldStart, took)
			if err := l.runPods(func(d time.Duration) { into.time(realNodes, podStart, d) }); err != nil {
				return err
			}
			pauseErr := pause(ctx, b.Every/5) // For the Pods to finish starting.
			now, err := s.snapshot()
			if err := errors.Join(pauseErr, err); err != nil {
				return err
			}
			into.add(realNodes, podsMemory, float64(now.sandboxes.private)/mebibyte)
			into.add(realNodes, nodesMemory, float64(now.nodes.private)/mebibyte)
			if err := l.stop(ctx); err != nil {
				return err
			}
		}
		return nil
	})
}

// warmStarts times starts from a pool of one, which refills meanwhile. The last learner leaves their sandbox unattended.
func (b *bench) warmStarts(ctx context.Context, of subject, n int) error {
	b.say("%s: %d starts from the pool", of.name, n)
	return b.withServer(ctx, of, 1, func(s *server) error {
		learners, err := s.enrol(ctx, n)
		if err != nil {
			return err
		}
		for i, l := range learners {
			if err := b.awaitPool(ctx, s); err != nil {
				return err
			}
			toPrompt, toAnswer, err := l.start(ctx)
			if err != nil {
				return fmt.Errorf("a warm start on %s: %w", of.name, err)
			}
			b.time(of.name, warmPrompt, toPrompt)
			b.time(of.name, warmStart, toAnswer)
			if i == n-1 && of.driver == drivers.Embedded {
				return b.rest(ctx, s, l)
			}
			if err := l.stop(ctx); err != nil {
				return err
			}
		}
		return nil
	})
}

// awaitPool waits until the pool is full. Where the embedded driver has real nodes, it pools one sandbox of each sort.
func (b *bench) awaitPool(ctx context.Context, s *server) error {
	size := 1
	if s.driver == drivers.Embedded && b.noRealNodes == nil {
		size = 2
	}
	return s.await(ctx, "kindlab_sandboxes_pooled", size)
}

// rest has a learner leave, with Pods running if the nodes are real, and measures the CPU of their sandbox and the pool's.
func (b *bench) rest(ctx context.Context, s *server, l *learner) error {
	if s.subject == onRealNodes {
		if err := l.runPods(func(time.Duration) {}); err != nil {
			return err
		}
	}
	l.leave(nil)
	if err := errors.Join(b.awaitPool(ctx, s), s.await(ctx, "kindlab_sandboxes_frozen", 1)); err != nil {
		return err
	}
	before, beforeErr := s.snapshot()
	pauseErr := pause(ctx, b.Every)
	after, err := s.snapshot()
	if err := errors.Join(beforeErr, pauseErr, err); err != nil {
		return err
	}
	b.add(s.name, restingCPU, share(after.sandboxes.cpu-before.sandboxes.cpu, after.at.Sub(before.at)))
	return nil
}
