package terminal

import (
	"context"
	"encoding/json"
	"io"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"kindlab/internal/agent"
)

// control is a text frame, in either direction.
type control struct {
	Type   string `json:"type"`
	Offset int64  `json:"offset,omitempty"`
	Live   int64  `json:"live,omitempty"`
	Cols   int    `json:"cols,omitempty"`
	Rows   int    `json:"rows,omitempty"`
	Bytes  int64  `json:"bytes,omitempty"`
}

type session struct {
	ws      *websocket.Conn
	term    *agent.Terminal
	opts    Options
	window  *window
	writing sync.Mutex // A WebSocket takes one writer at a time.
}

func (s *session) send(kind int, data []byte) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	_ = s.ws.SetWriteDeadline(time.Now().Add(patience))
	if s.ws.WriteMessage(kind, data) != nil {
		return errClientLeft
	}
	return nil
}

func (s *session) control(c control) error {
	text, err := json.Marshal(c)
	if err != nil {
		return err
	}
	return s.send(websocket.TextMessage, text)
}

func (s *session) sendOutput(ctx context.Context) error {
	next, size := s.term.Start, s.term.Size
	err := s.control(control{Type: "start", Offset: next, Live: s.term.Live, Cols: size.Cols, Rows: size.Rows})
	for err == nil {
		var event agent.Event
		if event, err = s.term.Next(); err != nil {
			break
		}
		if event.Data == nil {
			err = s.control(control{Type: "size", Cols: event.Size.Cols, Rows: event.Size.Rows})
			continue
		}
		if err = s.window.take(ctx, len(event.Data)); err == nil && event.Offset != next {
			err = s.control(control{Type: "skip", Offset: event.Offset})
		}
		if err == nil {
			next, err = event.Offset+int64(len(event.Data)), s.send(websocket.BinaryMessage, event.Data)
		}
	}
	return err
}

func (s *session) takeInput(context.Context) error {
	heard := func(string) error { return s.ws.SetReadDeadline(time.Now().Add(patience)) }
	s.ws.SetPongHandler(heard)
	s.ws.SetReadLimit(maxMessage)
	buffer := make([]byte, 16<<10)
	for {
		_ = heard("")
		kind, message, err := s.ws.NextReader()
		if err != nil {
			return errClientLeft
		}
		// A broken link to the shell is sendOutput's to report: it knows why.
		switch {
		case kind == websocket.TextMessage:
			s.obey(message)
		case !s.opts.ReadOnly:
			if s.opts.OnInput != nil {
				s.opts.OnInput()
			}
			_, _ = io.CopyBuffer(s.term, message, buffer)
		}
	}
}

// obey passes over what it does not understand, so that a page and a server of different releases still work.
func (s *session) obey(message io.Reader) {
	var c control
	if json.NewDecoder(io.LimitReader(message, 1024)).Decode(&c) != nil {
		return
	}
	switch {
	case c.Type == "ack":
		s.window.acknowledge(c.Bytes)
	case c.Type == "resize" && !s.opts.ReadOnly && c.Cols > 0 && c.Rows > 0:
		_ = s.term.Resize(agent.Size{Cols: c.Cols, Rows: c.Rows})
	}
}
