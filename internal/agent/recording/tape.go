package recording

import (
	"fmt"
	"sync"
	"time"
	"unicode/utf8"

	"kindlab/internal/agent"
)

const (
	// maxChunk bounds what one tab adds between two saves, so that one flood does not use up the whole cap.
	maxChunk = 64 << 10
	// frameCost is roughly what a frame takes beyond its data.
	frameCost = 32
	// joinWithin is how close in milliseconds output must be to share a frame.
	joinWithin = 30
	// skipped abandons any escape sequence that a gap cut short, and shows the gap.
	skipped = "\x18\x1b[0m\r\n\x1b[7m[…]\x1b[0m\r\n"
)

// tape gathers one tab's events between saves. One goroutine adds while another takes.
type tape struct {
	mu    sync.Mutex
	chunk Chunk
	// partial is the start of a character whose end has yet to come.
	partial []byte
	// dropped says that output is missing since the last frame.
	dropped bool
}

func (t *tape) add(e agent.Event, now time.Time) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if e.Data == nil {
		if t.chunk.Size < 2*maxChunk {
			t.append(Frame{now.UnixMilli(), Resize, fmt.Sprintf("%dx%d", e.Size.Cols, e.Size.Rows)})
		}
		return
	}
	if t.chunk.NextByte != 0 && e.Offset != t.chunk.NextByte {
		t.dropped = true
	}
	t.chunk.NextByte = e.Offset + int64(len(e.Data))
	if t.chunk.Size >= maxChunk {
		t.dropped = true
		return
	}
	if t.dropped {
		t.dropped, t.partial = false, []byte(skipped)
	}
	data := append(t.partial, e.Data...)
	end := wholeCharacters(data)
	if t.partial = append([]byte(nil), data[end:]...); end > 0 {
		t.append(Frame{now.UnixMilli(), Output, string(data[:end])})
	}
}

func (t *tape) append(f Frame) {
	t.chunk.Size += len(f.Data)
	if n := len(t.chunk.Frames); n > 0 && f.Kind == Output {
		if last := &t.chunk.Frames[n-1]; last.Kind == Output && f.At-last.At < joinWithin {
			last.Data += f.Data
			return
		}
	}
	t.chunk.Frames, t.chunk.Size = append(t.chunk.Frames, f), t.chunk.Size+frameCost
}

// take gives what has gathered, and starts afresh.
func (t *tape) take(now time.Time) Chunk {
	t.mu.Lock()
	defer t.mu.Unlock()
	chunk := t.chunk
	chunk.At, t.chunk.Frames, t.chunk.Size = now, nil, 0
	return chunk
}

func (t *tape) nextByte() int64 {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.chunk.NextByte
}

// wholeCharacters is the length of data without a character that is cut short at its end.
func wholeCharacters(data []byte) int {
	for i := len(data) - 1; i >= max(0, len(data)-utf8.UTFMax); i-- {
		if utf8.RuneStart(data[i]) {
			if !utf8.FullRune(data[i:]) {
				return i
			}
			break
		}
	}
	return len(data)
}
