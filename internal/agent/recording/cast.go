// Package recording keeps what a learner's terminal showed, and gives it back as an asciicast.
package recording

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"time"
)

// Frame is one event of a recording.
type Frame struct {
	// At is Unix milliseconds.
	At   int64  `json:"t"`
	Kind Kind   `json:"k"`
	Data string `json:"d"`
}

// Kind is asciicast's code for an event.
type Kind string

// The kinds. A Resize's data is COLSxROWS, and a Marker's is its label.
const (
	Output Kind = "o"
	Resize Kind = "r"
	Marker Kind = "m"
)

// Chunk is a few seconds of one tab.
type Chunk struct {
	Tab    string
	Frames []Frame
	// NextByte is the offset in the tab's output just after these frames.
	NextByte int64
	// Size is what the chunk counts toward the cap.
	Size int
	At   time.Time
}

// Tab is what is recorded of one tab of an attempt.
type Tab struct {
	Name     string
	NextByte int64
	Size     int
}

// idleLimit is the longest pause, in seconds, that a player should sit through.
const idleLimit = 2

// Cast gives one tab's frames, with markers among them, in asciicast version 2.
func Cast(title string, frames, markers []Frame) []byte {
	header := struct {
		Version   int    `json:"version"`
		Width     int    `json:"width"`
		Height    int    `json:"height"`
		Timestamp int64  `json:"timestamp"`
		IdleLimit int    `json:"idle_time_limit"`
		Title     string `json:"title"`
	}{Version: 2, Width: 80, Height: 24, IdleLimit: idleLimit, Title: title}
	if len(frames) > 0 && frames[0].Kind == Resize {
		_, _ = fmt.Sscanf(frames[0].Data, "%dx%d", &header.Width, &header.Height) // The recorder wrote it.
	}
	// Output keeps its order even if the host's clock was set back.
	all := slices.Concat(frames, markers)
	for i := 1; i < len(frames); i++ {
		all[i].At = max(all[i].At, all[i-1].At)
	}
	slices.SortStableFunc(all, func(a, b Frame) int { return cmp.Compare(a.At, b.At) })
	if len(all) > 0 {
		header.Timestamp = all[0].At / 1000
	}
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(header) // Numbers and strings, into a buffer.
	for _, f := range all {
		_ = encoder.Encode([]any{float64(f.At-header.Timestamp*1000) / 1000, f.Kind, f.Data})
	}
	return out.Bytes()
}
