package cri

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"
	api "k8s.io/cri-api/pkg/apis/runtime/v1"
)

const (
	// The kubelet looks at a log's size only every few seconds. A container that writes faster than this is made to
	// wait, so that its log cannot fill the sandbox's disk in between.
	logBytesPerSecond, logBurstBytes = 1 << 20, 4 << 20
	// maxLine is where containerd, too, splits a line into parts.
	maxLine = 16 << 10
)

// output takes what a container writes to its log, and to those who are attached.
type output struct {
	path string

	mu       sync.Mutex
	file     *os.File
	pace     *rate.Limiter
	partial  map[api.LogStreamType][]byte // The line that has not ended yet.
	attached map[*attachment]bool
}

type attachment struct{ stdout, stderr io.Writer }

func newOutput(path string) *output {
	return &output{
		path: path, pace: rate.NewLimiter(logBytesPerSecond, logBurstBytes),
		partial: map[api.LogStreamType][]byte{}, attached: map[*attachment]bool{},
	}
}

// reopen starts the log's file, or a new one after the kubelet has moved the last one away.
func (o *output) reopen() error {
	file, err := os.OpenFile(o.path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o640)
	if err != nil {
		return err
	}
	o.mu.Lock()
	defer o.mu.Unlock()
	_, o.file = o.file.Close(), file
	return nil
}

func (o *output) close() {
	o.mu.Lock()
	defer o.mu.Unlock()
	for stream, line := range o.partial {
		if len(line) > 0 {
			_, _ = o.file.Write(appendEntry(nil, stream, api.LogTagPartial, line))
		}
	}
	clear(o.partial)
	_ = o.file.Close()
}

func (o *output) attach(a *attachment) (detach func()) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.attached[a] = true
	return func() {
		o.mu.Lock()
		defer o.mu.Unlock()
		delete(o.attached, a)
	}
}

type outputStream struct {
	output *output
	name   api.LogStreamType
}

func (o *output) stream(name api.LogStreamType) io.Writer { return outputStream{o, name} }

// Write never fails: a container goes on when its disk is full, or when someone who was attached has left.
func (s outputStream) Write(data []byte) (int, error) {
	o := s.output
	o.mu.Lock()
	var entries []byte
	entries, o.partial[s.name] = entriesOf(s.name, append(o.partial[s.name], data...))
	_, _ = o.file.Write(entries)
	attached := slices.Collect(maps.Keys(o.attached))
	o.mu.Unlock()
	for _, a := range attached {
		if to := map[api.LogStreamType]io.Writer{api.Stdout: a.stdout, api.Stderr: a.stderr}[s.name]; to != nil {
			_, _ = to.Write(data)
		}
	}
	time.Sleep(o.pace.ReserveN(time.Now(), len(entries)).Delay())
	return len(data), nil
}

// entriesOf puts text into the format that the kubelet reads, and returns the start of a line that is left over.
func entriesOf(stream api.LogStreamType, text []byte) (entries, rest []byte) {
	for {
		line, after, whole := bytes.Cut(text, []byte("\n"))
		switch {
		case len(line) > maxLine:
			entries, text = appendEntry(entries, stream, api.LogTagPartial, text[:maxLine]), text[maxLine:]
		case whole:
			entries, text = appendEntry(entries, stream, api.LogTagFull, line), after
		default:
			return entries, bytes.Clone(text)
		}
	}
}

func appendEntry(to []byte, stream api.LogStreamType, tag api.LogTag, line []byte) []byte {
	return fmt.Appendf(to, "%s %s %s %s\n", time.Now().UTC().Format(time.RFC3339Nano), stream, tag, line)
}

// ReopenContainerLog implements the CRI.
func (r *Runtime) ReopenContainerLog(_ context.Context, request *api.ReopenContainerLogRequest) (*api.ReopenContainerLogResponse, error) {
	c, _, err := r.findRunning(request.ContainerId)
	if err == nil {
		err = c.output.reopen()
	}
	return &api.ReopenContainerLogResponse{}, err
}
