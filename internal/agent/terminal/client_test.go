package terminal_test

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/gorilla/websocket"

	"kindlab/internal/agent"
	"kindlab/internal/agent/agenttest"
	"kindlab/internal/agent/terminal"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// serve returns the address of a server that shows one terminal.
func serve(t *testing.T, shell *agent.Shell, opts terminal.Options) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if ws, err := new(websocket.Upgrader).Upgrade(w, r, nil); err == nil {
			_ = terminal.Serve(t.Context(), ws, shell, opts)
		}
	}))
	t.Cleanup(server.Close)
	return strings.TrimPrefix(server.URL, "http://")
}

type control struct {
	Type         string
	Offset, Live int64
	Cols, Rows   int
}

type client struct {
	agenttest.Screen
	ws       *websocket.Conn
	start    control
	controls agenttest.Screen
	offset   atomic.Int64 // Of the next byte.
	ended    chan error
}

func connect(t *testing.T, address string) *client {
	t.Helper()
	ws, _, err := websocket.DefaultDialer.Dial("ws://"+address, nil)
	must(t, err)
	t.Cleanup(func() { _ = ws.Close() })
	c := &client{ws: ws, ended: make(chan error, 1)}
	must(t, ws.ReadJSON(&c.start))
	c.offset.Store(c.start.Offset)
	go func() {
		for {
			kind, data, err := ws.ReadMessage()
			var message control
			switch {
			case err != nil:
				c.ended <- err
				return
			case kind == websocket.BinaryMessage:
				c.offset.Add(int64(len(data)))
				_, _ = c.Write(data)
			case json.Unmarshal(data, &message) == nil:
				if message.Type == "skip" {
					c.offset.Store(message.Offset)
				}
				_, _ = c.controls.Write(data)
			}
		}
	}()
	return c
}

// keys types, and waits for the terminal to show want.
func (c *client) keys(t *testing.T, keys, want string) {
	t.Helper()
	must(t, c.ws.WriteMessage(websocket.BinaryMessage, []byte(keys)))
	c.Await(t, want)
}

func (c *client) say(t *testing.T, text string) {
	t.Helper()
	must(t, c.ws.WriteMessage(websocket.TextMessage, []byte(text)))
}
