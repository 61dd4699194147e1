package etcd

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"go.etcd.io/etcd/api/v3/v3rpc/rpctypes"
	clientv3 "go.etcd.io/etcd/client/v3"
	"go.etcd.io/etcd/client/v3/kubernetes"
	"go.etcd.io/etcd/server/v3/etcdserver"
	"golang.org/x/time/rate"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
)

const (
	// slack is how much an object may grow in a full store. Deleting a Pod or a namespace begins by adding a
	// timestamp and conditions to it.
	slack = 4 << 10
	// etcd removes old log files only every 30 seconds, so the rate of writing is what bounds them.
	bytesPerSecond, burstBytes = 2 << 20, 32 << 20
)

// limiter stands between the API server and etcd, and keeps the database within its cap in a way that the learner
// can recover from: when it is full nothing is created, but everything can still be deleted.
type limiter struct {
	kubernetes.Interface
	kv       clientv3.KV
	server   *etcdserver.EtcdServer
	maxBytes int64
	pace     *rate.Limiter

	enforced, hit atomic.Bool
	// writing makes measuring and writing one step, so that parallel writes cannot all fit the last of the room.
	writing sync.Mutex
	// unmeasured counts the bytes written since etcd last updated its size, which it does only on a commit.
	unmeasured int64
	compacted  int64
}

func newLimiter(server *etcdserver.EtcdServer, client *kubernetes.Client, maxBytes int64) *limiter {
	return &limiter{Interface: client, kv: client.KV, server: server, maxBytes: maxBytes, pace: rate.NewLimiter(bytesPerSecond, burstBytes)}
}

// EnforceCap begins refusing writes. Until then a cluster that was full when it stopped can start.
func (l *limiter) EnforceCap() { l.enforced.Store(true) }

// TakeCapHit says whether a write was refused since the last call.
func (l *limiter) TakeCapHit() bool { return l.hit.Swap(false) }

// OptimisticPut is how the API server creates (at revision 0) and updates every object.
func (l *limiter) OptimisticPut(ctx context.Context, key string, value []byte, revision int64, options kubernetes.PutOptions) (kubernetes.PutResponse, error) {
	if err := l.pace.WaitN(ctx, len(value)); err != nil {
		return kubernetes.PutResponse{}, err
	}
	l.writing.Lock()
	defer l.writing.Unlock()
	if err := l.makeRoom(ctx, key, len(value), revision); err != nil {
		return kubernetes.PutResponse{}, err
	}
	l.unmeasured += int64(len(key) + len(value))
	return l.Interface.OptimisticPut(ctx, key, value, revision, options)
}

func (l *limiter) makeRoom(ctx context.Context, key string, size int, revision int64) error {
	if !l.enforced.Load() || l.used() <= l.maxBytes {
		return nil
	}
	if err := l.compact(ctx); err != nil {
		return fmt.Errorf("compact etcd: %w", err)
	}
	if l.used() <= l.maxBytes {
		return nil
	}
	if revision != 0 {
		old, err := l.Get(ctx, key, kubernetes.GetOptions{})
		if err != nil {
			return err
		}
		growth := size - len(old.KV.GetValue())
		if old.KV == nil || growth <= 0 || growth <= slack && l.used() <= 2*l.maxBytes {
			return nil
		}
	}
	l.hit.Store(true)
	return &apierrors.StatusError{ErrStatus: metav1.Status{
		Status: metav1.StatusFailure, Code: http.StatusInsufficientStorage, Reason: "InsufficientStorage",
		Message: fmt.Sprintf("this cluster is full (its limit is %d MiB): delete some objects to make room", l.maxBytes>>20),
	}}
}

func (l *limiter) used() int64 { return l.server.Backend().SizeInUse() + l.unmeasured }

// compact drops the history of every object. Nothing else does: a quiet cluster keeps all of it, and needs no timer.
func (l *limiter) compact(ctx context.Context) error {
	revision := l.server.KV().Rev()
	if revision != l.compacted {
		if _, err := l.kv.Compact(ctx, revision, clientv3.WithCompactPhysical()); err != nil && !errors.Is(err, rpctypes.ErrCompacted) {
			return err
		}
		l.compacted = revision
	}
	// A freed page counts as free only at a later commit, once every read that began before it has closed.
	// etcd closes those in the background, so measure until a commit has found none of them open.
	backend, quiet := l.server.Backend(), 0
	return wait.PollUntilContextCancel(ctx, time.Millisecond, true, func(context.Context) (bool, error) {
		if quiet++; backend.OpenReadTxN() > 2 { // The one that the last commit opened, and the one that it replaced.
			quiet = 0
		}
		backend.ForceCommit()
		l.unmeasured = 0
		return l.used() <= l.maxBytes || quiet > 3, nil
	})
}
