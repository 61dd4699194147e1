package learn

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"strconv"
	"time"

	"github.com/gorilla/websocket"

	"kindlab/internal/agent"
	"kindlab/internal/agent/terminal"
	"kindlab/internal/attempt"
	"kindlab/internal/engine"
	"kindlab/internal/locale"
	"kindlab/internal/server"
)

// TabList names the open terminals, oldest first.
type TabList struct {
	Tabs []string `json:"tabs"`
}

// sandboxPatience bounds a call into a sandbox, whose learner can make it never answer.
const sandboxPatience = time.Minute

func (h Handlers) terminal(c *server.Context, a *attempt.Attempt) error {
	if err := c.CheckSocket(); err != nil {
		return err
	}
	from, err := strconv.ParseUint(cmp.Or(c.QueryParam("from"), "0"), 10, 63)
	if err != nil {
		return locale.Err(locale.Invalid, "learn.bad_offset")
	}
	if !h.Engine.Running(a.ID) {
		return locale.Err(locale.Conflict, "learn.not_running")
	}
	// The handshake comes before the wait for the sandbox, which can outlast a client's patience for one.
	ws, err := c.Upgrade()
	if err != nil {
		return err
	}
	ctx, release := c.Hold()
	defer release()
	live, err := h.Engine.Use(ctx, a.ID)
	if err != nil {
		_ = ws.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(websocket.CloseTryAgainLater, ""), time.Now().Add(time.Second))
		_ = ws.Close()
		return unreachable(err)
	}
	return unreachable(terminal.Serve(live.Context(), ws, live.Shell, terminal.Options{
		Tab: c.QueryParam("tab"), From: int64(from), OnInput: func() { h.Engine.Touch(a.ID) },
	}))
}

// inSandbox makes a short call into the caller's running sandbox.
func (h Handlers) inSandbox(handle func(*server.Context, *engine.Live) error) func(*server.Context) error {
	return h.owned(func(c *server.Context, a *attempt.Attempt) error {
		ctx, cancel := context.WithTimeout(c.Ctx(), sandboxPatience)
		defer cancel()
		live, err := h.Engine.Use(ctx, a.ID)
		if err == nil {
			err = handle(c, live)
		}
		return unreachable(err)
	})
}

// unreachable blames the sandbox, and not the server, for an error that has no message of its own.
func unreachable(err error) error {
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); err == nil || tooLarge || locale.KindOf(err) != locale.Internal {
		return err
	}
	return errors.Join(locale.Err(locale.Unavailable, "learn.unreachable"), err)
}

func tabs(c *server.Context, live *engine.Live) error {
	names, err := live.Shell.Tabs(live.Context())
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, TabList{Tabs: append([]string{}, names...)})
}

func closeTab(c *server.Context, live *engine.Live) error {
	if err := live.Shell.CloseTab(live.Context(), c.Param("tab")); err != nil && !errors.Is(err, agent.ErrBadTab) {
		return err
	}
	return c.NoContent(http.StatusNoContent)
}
