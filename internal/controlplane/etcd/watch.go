package etcd

import (
	"context"

	pb "go.etcd.io/etcd/api/v3/etcdserverpb"
	"google.golang.org/grpc"
)

// queuedWatchClient keeps the one stream that carries all of the cluster's watches from a deadlock.
//
// etcd's client reads no response while it sends a request, and its server reads no request while a few responses
// are unread. A network has buffers between the two, and the in-process stream has none. Closing some twenty watches
// at once could therefore stop every watch for good.
type queuedWatchClient struct{ pb.WatchClient }

func (c queuedWatchClient) Watch(ctx context.Context, options ...grpc.CallOption) (pb.Watch_WatchClient, error) {
	stream, err := c.WatchClient.Watch(ctx, options...)
	return &queuedStream{Watch_WatchClient: stream}, err
}

type queuedStream struct {
	pb.Watch_WatchClient
	lastSent chan struct{} // Only one goroutine calls Send.
}

// Send returns at once, and keeps the requests in order. Recv reports a stream that has ended.
func (s *queuedStream) Send(request *pb.WatchRequest) error {
	previous, sent := s.lastSent, make(chan struct{})
	s.lastSent = sent
	go func() {
		defer close(sent)
		if previous != nil {
			<-previous
		}
		_ = s.Watch_WatchClient.Send(request)
	}()
	return nil
}
