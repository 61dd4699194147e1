package agent

import (
	"bytes"
	"math/rand/v2"
)

// scrollbackSize is how much output a tab always keeps. It also bounds what a slow viewer has yet to
// show when Ctrl-C stops a flood.
const scrollbackSize = 256 << 10

// scrollback is the latest output of a tab, addressed by offsets that only grow.
type scrollback struct {
	start int64
	data  []byte
}

// newScrollback starts at an offset that leaves room below JavaScript's largest exact integer.
func newScrollback() scrollback { return scrollback{start: 1 + rand.Int64N(1<<52)} }

func (s *scrollback) end() int64 { return s.start + int64(len(s.data)) }

func (s *scrollback) add(p []byte) {
	s.data = append(s.data, p...)
	if len(s.data) < scrollbackSize*3/2 {
		return
	}
	// Cutting after a line keeps a replay from starting within a character or an escape sequence.
	cut := len(s.data) - scrollbackSize
	const search = 4096
	if i := bytes.LastIndexByte(s.data[cut-search:cut], '\n'); i >= 0 {
		cut += i + 1 - search
	}
	s.start += int64(cut)
	s.data = append(s.data[:0], s.data[cut:]...)
}

// resume is the offset itself if it is still held, and otherwise the oldest that is.
func (s *scrollback) resume(offset int64) int64 {
	if offset < s.start || offset > s.end() {
		return s.start
	}
	return offset
}

// chunk is valid until the next add.
func (s *scrollback) chunk(offset int64) []byte {
	rest := s.data[offset-s.start:]
	return rest[:min(len(rest), maxChunk)]
}
