package apiserver

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"sync"
)

// transport serves a request by calling the handler, and streams its answer through a pipe.
type transport struct {
	server    *Server
	component Component
}

func (t transport) RoundTrip(r *http.Request) (*http.Response, error) {
	// A new context, because the caller's may belong to a learner's request and hold its user and audit record.
	ctx, cancel := context.WithCancel(context.WithValue(context.Background(), componentKey{}, t.component))
	reader, writer := io.Pipe()
	unhook := context.AfterFunc(r.Context(), func() {
		cancel()
		_ = writer.CloseWithError(r.Context().Err())
	})
	inbound := r.Clone(ctx)
	inbound.RequestURI, inbound.RemoteAddr = r.URL.RequestURI(), "127.0.0.1:0"
	if inbound.Body == nil {
		inbound.Body = http.NoBody
	}
	w := &pipedResponse{header: http.Header{}, body: writer, begun: make(chan struct{})}
	go func() {
		defer func() {
			var broken error
			if reason := recover(); reason != nil { // As net/http does: a time-out aborts this way.
				broken = fmt.Errorf("the API server aborted the request: %v", reason)
				w.WriteHeader(http.StatusInternalServerError)
			}
			w.WriteHeader(http.StatusOK)
			_ = writer.CloseWithError(broken)
			_ = inbound.Body.Close()
			unhook()
			cancel()
		}()
		<-t.server.built
		t.server.handler.ServeHTTP(w, inbound)
	}()
	select {
	case <-w.begun:
		return &http.Response{StatusCode: w.code, Header: w.sent, Body: pipedBody{reader, cancel}, ContentLength: -1, Request: r}, nil
	case <-r.Context().Done():
		return nil, r.Context().Err()
	}
}

type pipedResponse struct {
	header http.Header
	body   *io.PipeWriter

	once  sync.Once
	begun chan struct{} // Closed once code and sent are set.
	code  int
	sent  http.Header
}

func (w *pipedResponse) Header() http.Header { return w.header }

func (w *pipedResponse) WriteHeader(code int) {
	w.once.Do(func() {
		w.code, w.sent = code, w.header.Clone()
		close(w.begun)
	})
}

func (w *pipedResponse) Write(p []byte) (int, error) {
	w.WriteHeader(http.StatusOK)
	return w.body.Write(p)
}

func (w *pipedResponse) Flush() { w.WriteHeader(http.StatusOK) }

// CloseNotify never fires. Upstream's wrappers pass Flush on only for a writer that also has this.
func (*pipedResponse) CloseNotify() <-chan bool { return nil }

type pipedBody struct {
	*io.PipeReader
	cancel context.CancelFunc
}

func (b pipedBody) Close() error {
	b.cancel()
	return b.PipeReader.Close()
}
