//go:build kind

package deploy

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"k8s.io/apimachinery/pkg/util/wait"

	"kindlab/internal/agent/agenttest"
	"kindlab/internal/attempt"
	"kindlab/internal/testenv"
)

// learner works on one attempt, through a server's API.
type learner struct {
	url, token string
	transport  *http.Transport
	attempt    attempt.View
}

func (l *learner) header() http.Header {
	return http.Header{"Authorization": {"Bearer " + l.token}, "Content-Type": {"application/json"}}
}

func (l *learner) call(method, path, body string, view *attempt.View) error {
	request, err := http.NewRequest(method, l.url+path, strings.NewReader(body))
	if err != nil {
		return err
	}
	if l.token != "" {
		request.Header = l.header()
	}
	response, err := (&http.Client{Transport: l.transport, Timeout: time.Minute}).Do(request)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode >= http.StatusMultipleChoices {
		answer, _ := io.ReadAll(response.Body)
		return fmt.Errorf("%s %s: %s: %s", method, path, response.Status, answer)
	}
	if view == nil {
		return nil
	}
	*view = attempt.View{}
	return json.NewDecoder(response.Body).Decode(view)
}

func (l *learner) path() string { return "/api/v1/attempts/" + l.attempt.ID }

// start begins or resumes an attempt, and waits for its sandbox.
func (l *learner) start(t *testing.T, lab string) {
	t.Helper()
	must(t, l.call(http.MethodPost, "/api/v1/attempts", fmt.Sprintf(`{"lab": %q}`, lab), &l.attempt))
	// The driver's own deadline ends a start that hangs.
	must(t, wait.PollUntilContextCancel(t.Context(), 250*time.Millisecond, true, func(context.Context) (bool, error) {
		err := l.call(http.MethodGet, l.path(), "", &l.attempt)
		return l.attempt.Sandbox != attempt.Queued && l.attempt.Sandbox != attempt.Starting, err
	}))
	if l.attempt.Sandbox != attempt.Ready {
		t.Fatalf("the sandbox is %s: %s", l.attempt.Sandbox, l.attempt.Notice)
	}
}

func (l *learner) await(t *testing.T, what string, holds func(attempt.View) bool) {
	t.Helper()
	testenv.Eventually(t, func() error {
		if err := l.call(http.MethodGet, l.path(), "", &l.attempt); err != nil || holds(l.attempt) {
			return err
		}
		return fmt.Errorf("want %s, and the attempt is %+v", what, l.attempt)
	})
}

func (l *learner) awaitSandbox(t *testing.T, state attempt.SandboxState) {
	t.Helper()
	l.await(t, "a sandbox that is "+string(state), func(a attempt.View) bool { return a.Sandbox == state })
}

// types enters a line in the terminal, and waits for the terminal to show want.
func (l *learner) types(t *testing.T, line, want string) {
	t.Helper()
	dialer := websocket.Dialer{NetDialContext: l.transport.DialContext, TLSClientConfig: l.transport.TLSClientConfig}
	socket, response, err := dialer.Dial("ws"+strings.TrimPrefix(l.url, "http")+l.path()+"/terminal", l.header())
	must(t, err)
	defer func() { _, _ = response.Body.Close(), socket.Close() }()
	var screen agenttest.Screen
	go func() {
		for kind, data, err := socket.ReadMessage(); err == nil; kind, data, err = socket.ReadMessage() {
			if kind == websocket.BinaryMessage {
				_, _ = screen.Write(data)
			}
		}
	}()
	must(t, socket.WriteMessage(websocket.BinaryMessage, []byte(line+"\r")))
	screen.Await(t, want)
}
