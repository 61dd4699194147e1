package server

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/a-h/templ"
	"github.com/gorilla/websocket"
	"github.com/labstack/echo/v4"

	"kindlab/internal/hub"
	"kindlab/internal/locale"
)

const (
	eventStream = "text/event-stream"
	// heartbeat keeps a stream open through proxies, and is the longest that one lasts after its user is shut out.
	heartbeat    = 15 * time.Second
	writeTimeout = time.Minute
)

// Hold gives the context for a long response. It also ends when the server closes, or the caller's session, token or role does.
// Call release before the handler returns.
func (c *Context) Hold() (ctx context.Context, release func()) {
	ctx, cancel := context.WithCancel(c.Ctx())
	done := make(chan struct{})
	recheck, unsubscribe := c.server.accounts.Subscribe(hub.All)
	go func() {
		defer close(done)
		defer cancel()
		defer context.AfterFunc(c.server.open, cancel)()
		defer unsubscribe()
		for tick := time.Tick(heartbeat); ; {
			select {
			case <-ctx.Done():
				return
			case <-tick:
			case <-recheck:
			}
			if u, err := c.identify(); locale.KindOf(err) == locale.Unauthenticated || (err == nil && u.Role != c.User.Role) {
				return
			}
		}
	}()
	return ctx, func() { cancel(); <-done }
}

// RecheckHeld has every long response check its caller now, and not at its next heartbeat.
func (c *Context) RecheckHeld() { c.server.accounts.Publish(hub.All) }

// StreamHTML sends what view gives as a server-sent event: at once, and again whenever changed has fired and it differs.
// It also looks at each heartbeat. An error from view, or closing changed, ends the stream.
func (c *Context) StreamHTML(changed <-chan struct{}, view func() (templ.Component, error)) error {
	return c.stream(changed, func() ([]byte, error) {
		component, err := view()
		if err != nil {
			return nil, err
		}
		html, err := c.html(component, "")
		if err != nil {
			return nil, err
		}
		// As a JSON string, since an event cannot carry a carriage return.
		return encode(string(html))
	})
}

// StreamJSON is StreamHTML for a value.
func (c *Context) StreamJSON(changed <-chan struct{}, value func() (any, error)) error {
	return c.stream(changed, func() ([]byte, error) {
		v, err := value()
		if err != nil {
			return nil, err
		}
		return encode(v)
	})
}

func encode(v any) ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(v)
	return bytes.TrimSpace(out.Bytes()), err
}

func (c *Context) stream(changed <-chan struct{}, current func() ([]byte, error)) error {
	ctx, release := c.Hold()
	defer release()
	var sent []byte
	for tick, open := time.Tick(heartbeat), true; open; {
		data, err := current()
		if err != nil {
			return err
		}
		event := "event: ping\ndata:\n\n"
		if !bytes.Equal(data, sent) {
			event, sent = fmt.Sprintf("data: %s\n\n", data), data
		}
		if !c.sendEvent(event) {
			return nil
		}
		select {
		case _, open = <-changed:
		case <-tick:
		case <-ctx.Done():
			return nil
		}
	}
	return nil
}

// sendEvent says whether the caller is still listening.
func (c *Context) sendEvent(event string) bool {
	response := c.Response()
	response.Header().Set(echo.HeaderContentType, eventStream)
	response.Header().Set("X-Accel-Buffering", "no")
	control := http.NewResponseController(response.Writer)
	_ = control.SetWriteDeadline(time.Now().Add(writeTimeout))
	_, err := response.Write([]byte(event))
	return err == nil && control.Flush() == nil
}

// CheckSocket refuses a request that is not a WebSocket handshake from this site's own pages, or from no page at all.
func (c *Context) CheckSocket() error {
	r := c.Request()
	from := r.Header.Get(echo.HeaderOrigin)
	if _, host, _ := strings.Cut(from, "://"); from != "" && from != c.URL("") && !strings.EqualFold(host, r.Host) {
		return locale.Err(locale.Forbidden, "server.cross_origin")
	}
	if !websocket.IsWebSocketUpgrade(r) {
		return locale.Err(locale.Invalid, "server.not_a_socket")
	}
	return nil
}

// Upgrade makes the request a WebSocket, if CheckSocket allows. Use Hold for its context.
func (c *Context) Upgrade() (*websocket.Conn, error) {
	if err := c.CheckSocket(); err != nil {
		return nil, err
	}
	upgrader := websocket.Upgrader{
		CheckOrigin: func(*http.Request) bool { return true },
		Error:       func(http.ResponseWriter, *http.Request, int, error) {},
	}
	ws, err := upgrader.Upgrade(c.Response(), c.Request(), nil)
	if err != nil {
		return nil, locale.Err(locale.Invalid, "server.not_a_socket")
	}
	c.Response().Status, c.Response().Committed = http.StatusSwitchingProtocols, true
	return ws, nil
}
