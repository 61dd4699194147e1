// Package terminal joins a WebSocket to a tab of a learner's shell. docs/contributor/terminal.md has the protocol.
package terminal

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/gorilla/websocket"
	"k8s.io/apimachinery/pkg/util/wait"

	"kindlab/internal/agent"
)

// Options say which terminal to show, and how.
type Options struct {
	Tab string // "" is the first tab.
	// From is the offset at which a client that has been connected before resumes.
	From int64
	// ReadOnly drops input and resizes, and opens no tab.
	ReadOnly bool
	// OnInput, if set, is called for each message of input. It must not block.
	OnInput func()
	// PingEvery defaults to 20 seconds, which is within the idle limit of common proxies.
	PingEvery time.Duration
}

const (
	// patience is how long a client may be silent, or refuse to read, and an agent take to answer.
	patience   = 90 * time.Second
	maxMessage = 4 << 20

	closeTabClosed = 4000
	closeRefused   = 4001
)

// Serve runs until the client leaves, which is no error, the link to the shell breaks or ctx ends.
// It closes ws. The caller has checked the request's origin and who owns the shell.
func Serve(ctx context.Context, ws *websocket.Conn, shell *agent.Shell, opts Options) error {
	ctx, end := context.WithCancelCause(ctx)
	defer end(nil)
	slow := time.AfterFunc(patience, func() { end(errors.New("the shell's agent does not answer")) })
	join := shell.Attach
	if opts.ReadOnly {
		join = shell.Watch
	}
	term, err := join(ctx, opts.Tab, opts.From)
	slow.Stop()
	if err != nil {
		return finish(ws, err)
	}
	defer term.Close()
	s := &session{ws: ws, term: term, opts: opts, window: newWindow()}
	done := make(chan struct{})
	parts := []func(context.Context) error{s.sendOutput, s.takeInput, s.keepAlive}
	for _, part := range parts {
		go func() {
			end(part(ctx))
			done <- struct{}{}
		}()
	}
	<-ctx.Done()
	err = finish(ws, context.Cause(ctx))
	for range parts {
		<-done
	}
	return err
}

var errClientLeft = errors.New("the client left")

// finish tells the client whether to come back, and returns the cause if it is a fault.
func finish(ws *websocket.Conn, cause error) error {
	code, reason := websocket.CloseTryAgainLater, ""
	switch {
	case errors.Is(cause, agent.ErrTabClosed):
		code, cause = closeTabClosed, nil
	case errors.Is(cause, agent.ErrBadTab):
		code, reason = closeRefused, agent.ErrBadTab.Error()
	case errors.Is(cause, agent.ErrTooManyTabs):
		code, reason = closeRefused, agent.ErrTooManyTabs.Error()
	case errors.Is(cause, errClientLeft), errors.Is(cause, context.Canceled):
		cause = nil
	}
	_ = ws.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, reason), time.Now().Add(time.Second))
	_ = ws.Close()
	return cause
}

func (s *session) keepAlive(ctx context.Context) error {
	return wait.PollUntilContextCancel(ctx, cmp.Or(s.opts.PingEvery, 20*time.Second), false, func(context.Context) (bool, error) {
		if s.ws.WriteControl(websocket.PingMessage, nil, time.Now().Add(patience)) != nil {
			return false, errClientLeft
		}
		// A page cannot see pings, and needs some sign that a quiet connection is not a dead one.
		if s.window.inUse() {
			return false, s.control(control{Type: "alive"})
		}
		return false, nil
	})
}
