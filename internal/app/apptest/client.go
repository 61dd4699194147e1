package apptest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"kindlab/internal/account"
	"kindlab/internal/account/auth"
	"kindlab/internal/app"
	"kindlab/internal/attempt"
	"kindlab/internal/testenv"
)

// Client is one user of the JSON API.
type Client struct{ URL, Token string }

// AddUser makes an account, and gives its client.
func AddUser(t testing.TB, a *app.App, name string, role account.Role) Client {
	t.Helper()
	u, err := a.Auth.AddUser(t.Context(), auth.NewUser{Username: name, Role: role})
	fatal(t, err)
	token, err := a.Auth.NewToken(t.Context(), u.ID, "")
	fatal(t, err)
	return Client{a.URL, token}
}

// Call sends "METHOD PATH", and wants a status and some text in the answer.
func (c Client) Call(t testing.TB, line, body string, status int, text string) []byte {
	t.Helper()
	method, path, _ := strings.Cut(line, " ")
	r, err := http.NewRequestWithContext(t.Context(), method, c.URL+path, strings.NewReader(body))
	fatal(t, err)
	r.Header.Set("Authorization", "Bearer "+c.Token)
	r.Close = true // A test may restart the server, or count its descriptors.
	response, err := http.DefaultClient.Do(r)
	fatal(t, err)
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	fatal(t, err)
	if response.StatusCode != status || !strings.Contains(string(answer), text) {
		t.Fatalf("%s: got %d %.500s, want %d with %s", line, response.StatusCode, answer, status, text)
	}
	return answer
}

// View is Call for a route that answers with an attempt.
func (c Client) View(t testing.TB, line, body string) (view attempt.View) {
	t.Helper()
	fatal(t, json.Unmarshal(c.Call(t, line, body, http.StatusOK, ""), &view))
	return view
}

// Start starts or resumes a lab, and gives the attempt's path in the API.
func (c Client) Start(t testing.TB, lab string) string {
	t.Helper()
	return "/api/v1/attempts/" + c.View(t, "POST /api/v1/attempts", `{"lab": "`+lab+`"}`).ID
}

// Await waits for an attempt to read as wanted: its sandbox, then each step with its checks, as in "ready passed(pass) open(fail)".
func (c Client) Await(t testing.TB, path, want string) {
	t.Helper()
	testenv.Eventually(t, func() error {
		view := c.View(t, "GET "+path, "")
		got := string(view.Sandbox)
		for _, step := range view.Steps {
			var checks []string
			for _, check := range step.Checks {
				checks = append(checks, string(check.State))
			}
			got += fmt.Sprintf(" %s(%s)", step.State, strings.Join(checks, ","))
		}
		if got != want {
			return fmt.Errorf("got %s, want %s; the notice is %q", got, want, view.Notice)
		}
		return nil
	})
}

// AwaitText waits for the answer to a GET to hold some text.
func (c Client) AwaitText(t testing.TB, path, want string) {
	t.Helper()
	testenv.Eventually(t, func() error {
		if got := c.Call(t, "GET "+path, "", http.StatusOK, ""); !bytes.Contains(got, []byte(want)) {
			return fmt.Errorf("%s never held %s: %s", path, want, got)
		}
		return nil
	})
}

// Dial opens a WebSocket, or gives nil and the status that refused it.
func (c Client) Dial(t testing.TB, path, origin string) (*websocket.Conn, int) {
	t.Helper()
	header := http.Header{"Authorization": {"Bearer " + c.Token}}
	if origin != "" {
		header.Set("Origin", origin)
	}
	ws, response, err := websocket.DefaultDialer.Dial("ws"+strings.TrimPrefix(c.URL, "http")+path, header)
	if response == nil {
		t.Fatal(err)
		return nil, 0
	}
	return ws, response.StatusCode
}

// Type enters a line in an attempt's terminal, and waits for some text that the line's own echo does not hold.
func (c Client) Type(t testing.TB, path, line, want string) {
	t.Helper()
	ws, status := c.Dial(t, path+"/terminal", "")
	if ws == nil {
		t.Fatalf("the terminal answered %d", status)
	}
	defer ws.Close()
	fatal(t, ws.WriteMessage(websocket.BinaryMessage, []byte(line+"\r")))
	fatal(t, ws.SetReadDeadline(time.Now().Add(testenv.Patience)))
	for screen := []byte{}; !bytes.Contains(screen, []byte(want)); {
		kind, data, err := ws.ReadMessage()
		if err != nil {
			t.Fatalf("%q never showed %q: %v\n%s", line, want, err, screen)
		}
		if kind == websocket.BinaryMessage {
			screen = append(screen, data...)
		}
	}
}

func fatal(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
