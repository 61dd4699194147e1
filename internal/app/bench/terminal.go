package bench

import (
	"bytes"
	"context"
	"fmt"
	"regexp"
	"time"

	"github.com/gorilla/websocket"
)

// setPrompt makes the shell show each command's exit status.
const setPrompt = `PS1='<exit $?> '`

var (
	prompt      = regexp.MustCompile(`<exit (\d+)> `)
	firstPrompt = regexp.MustCompile(`\$ `)
)

// terminal is a learner's WebSocket. One goroutine uses it.
type terminal struct{ ws *websocket.Conn }

// keepAlive stands for a browser's answers to pings, which a learner who is waiting for their turn does not read.
func (t terminal) keepAlive(ctx context.Context) {
	for pause(ctx, 20*time.Second) == nil {
		_ = t.ws.WriteControl(websocket.PongMessage, nil, time.Now().Add(patience)) // The next key finds out if it is broken.
	}
}

// readUntil gives the output from now until it satisfies done.
func (t terminal) readUntil(within time.Duration, done func([]byte) bool) ([]byte, error) {
	_ = t.ws.SetReadDeadline(time.Now().Add(within)) // If this fails, so does the read.
	var output []byte
	for !done(output) {
		kind, data, err := t.ws.ReadMessage()
		if err != nil {
			return nil, fmt.Errorf("read the terminal, after %q: %w", output[max(0, len(output)-300):], err)
		}
		if kind == websocket.BinaryMessage {
			output = append(output, data...)
		}
	}
	return output, nil
}

// enter sends text and Enter, and gives the output of a command that succeeds.
func (t terminal) enter(text string) ([]byte, error) {
	if err := t.ws.WriteMessage(websocket.BinaryMessage, []byte(text+"\r")); err != nil {
		return nil, err
	}
	output, err := t.readUntil(patience, prompt.Match)
	if err == nil && string(prompt.FindSubmatch(output)[1]) != "0" {
		err = fmt.Errorf("the command failed: %q", output[max(0, len(output)-600):])
	}
	return output, err
}

// typeOut types a line key by key, and says how long each took to echo.
func (t terminal) typeOut(ctx context.Context, line string, keyEvery time.Duration, echoed func(time.Duration)) error {
	for _, key := range []byte(line) {
		pressed := time.Now()
		if err := t.ws.WriteMessage(websocket.BinaryMessage, []byte{key}); err != nil {
			return err
		}
		if _, err := t.readUntil(patience, func(output []byte) bool { return bytes.IndexByte(output, key) >= 0 }); err != nil {
			return err
		}
		echoed(time.Since(pressed))
		if err := pause(ctx, keyEvery-time.Since(pressed)); err != nil {
			return err
		}
	}
	return nil
}

func pause(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-time.After(d):
		return nil
	}
}
