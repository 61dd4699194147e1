package agent

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"sync"
)

// DefaultTab is the tab that the name "" means.
const DefaultTab = "1"

func tabName(name string) string {
	if name == "" {
		return DefaultTab
	}
	return name
}

func validTab(name string) bool {
	return name != "" && len(name) <= 32 &&
		strings.Trim(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_") == ""
}

// Size is a terminal's size in characters.
type Size struct{ Cols, Rows int }

func (s Size) clamp() Size { return Size{min(max(s.Cols, 2), 1000), min(max(s.Rows, 1), 500)} }

// Event is output, or else a new size.
type Event struct {
	// Offset is where Data starts. It jumps when the reader was too slow and output was dropped.
	Offset int64
	Data   []byte
	Size   Size
}

// Terminal is one attachment to a tab. One goroutine may call Next while others write.
type Terminal struct {
	// Start is the offset of the first byte to come. A tab's offsets begin at a random number, so that
	// one from an earlier tab of the same name is not taken for its own.
	Start int64
	// Live is where the scrollback ends and new output begins.
	Live int64
	// Size is the tab's size on attaching.
	Size Size

	link    *link
	writing sync.Mutex
}

// Next waits for an event. It returns ErrTabClosed after CloseTab.
func (t *Terminal) Next() (Event, error) {
	kind, payload, err := readFrame(t.link, 8+maxChunk)
	var size Size
	switch {
	case err != nil:
		return Event{}, t.link.explain(err)
	case kind == frameOutput && len(payload) > 8:
		return Event{Offset: int64(binary.BigEndian.Uint64(payload)), Data: payload[8:]}, nil
	case kind == frameSize && json.Unmarshal(payload, &size) == nil:
		return Event{Size: size.clamp()}, nil
	case kind == frameClosed:
		return Event{}, ErrTabClosed
	}
	return Event{}, errors.New("the agent sent a malformed frame")
}

// Write types into the terminal. It blocks while the program there is not reading.
func (t *Terminal) Write(p []byte) (int, error) {
	t.writing.Lock()
	defer t.writing.Unlock()
	written := 0
	for chunk := range slices.Chunk(p, maxChunk) {
		if err := writeFrame(t.link, frameBytes, chunk); err != nil {
			return written, t.link.explain(err)
		}
		written += len(chunk)
	}
	return written, nil
}

// Resize sets the tab's size, which outlasts this attachment.
func (t *Terminal) Resize(size Size) error {
	t.writing.Lock()
	defer t.writing.Unlock()
	return writeJSON(t.link, frameSize, size)
}

// Close detaches. The shell carries on.
func (t *Terminal) Close() error {
	t.link.release()
	return nil
}
