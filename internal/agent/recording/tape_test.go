package recording

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"kindlab/internal/agent"
)

func output(c Chunk) (text string) {
	for _, f := range c.Frames {
		text += f.Data
	}
	return text
}

func TestACharacterSplitAcrossSavesArrivesWhole(t *testing.T) {
	var tape tape
	data := []byte("да€")
	tape.add(agent.Event{Offset: 100, Data: data[:5]}, time.Now())
	first := tape.take(time.Now())
	tape.add(agent.Event{Offset: 105, Data: data[5:]}, time.Now())
	if second := tape.take(time.Now()); output(first) != "да" || output(second) != "€" || second.NextByte != 107 {
		t.Errorf("got %+v, then %+v", first, second)
	}
}

func TestAFloodIsCutAndTheGapShown(t *testing.T) {
	var tape tape
	line := bytes.Repeat([]byte("y"), 1024)
	for i := range int64(1000) {
		tape.add(agent.Event{Offset: 1 + i*1024, Data: line}, time.Now())
	}
	flood := tape.take(time.Now())
	tape.add(agent.Event{Offset: flood.NextByte, Data: []byte("$ ")}, time.Now())
	if after := output(tape.take(time.Now())); flood.Size > maxChunk+2048 || after != skipped+"$ " {
		t.Errorf("kept %d bytes, and then %q", flood.Size, after)
	}
}

func TestCast(t *testing.T) {
	frames := []Frame{{5000, Resize, "100x30"}, {5250, Output, "<a>\r\n"}, {5100, Output, "b\xff"}, {9000, Output, "c"}}
	want := strings.Join([]string{
		`{"version":2,"width":100,"height":30,"timestamp":5,"idle_time_limit":2,"title":"Lab"}`,
		`[0,"r","100x30"]`, `[0.25,"o","<a>\r\n"]`, `[0.25,"o","b\ufffd"]`, `[1,"m","1. Step"]`, `[4,"o","c"]`, "",
	}, "\n")
	if got := string(Cast("Lab", frames, []Frame{{6000, Marker, "1. Step"}})); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}
