package terminal

import (
	"context"
	"sync/atomic"

	"kindlab/internal/hub"
)

// windowSize is how much output may be on its way to a page, or waiting there to be drawn.
// A browser reads a WebSocket as fast as it can, so TCP alone would let a flood pile up.
const windowSize = 128 << 10

// window is flow control that a client opts into with its first acknowledgement.
type window struct {
	sent  int64        // Only take uses it.
	shown atomic.Int64 // -1 until the first acknowledgement.
	moved chan struct{}
}

func newWindow() *window {
	w := &window{moved: make(chan struct{}, 1)}
	w.shown.Store(-1)
	return w
}

func (w *window) inUse() bool { return w.shown.Load() >= 0 }

func (w *window) acknowledge(total int64) {
	w.shown.Store(max(total, 0))
	hub.Signal(w.moved)
}

// take waits until n more bytes may be sent.
func (w *window) take(ctx context.Context, n int) error {
	w.sent += int64(n)
	for w.inUse() && w.sent-w.shown.Load() > windowSize {
		select {
		case <-w.moved:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}
