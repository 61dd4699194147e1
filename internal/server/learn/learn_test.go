package learn_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gorilla/websocket"

	"kindlab/internal/account"
	"kindlab/internal/agent"
	"kindlab/internal/app"
	"kindlab/internal/app/apptest"
	"kindlab/internal/attempt"
	"kindlab/internal/auth"
	"kindlab/internal/server/learn"
	"kindlab/internal/testenv"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

type client struct{ url, bearer string }

func newClient(t *testing.T, a *app.App, name string, role account.Role) client {
	u := must(a.Auth.AddUser(t.Context(), auth.NewUser{Username: name, Role: role}))
	return client{a.URL, "Bearer " + must(a.Auth.NewToken(t.Context(), u.ID, ""))}
}

// call sends "METHOD PATH", and wants a status and some text in the answer.
func (c client) call(t *testing.T, line, body string, status int, text string) []byte {
	t.Helper()
	method, path, _ := strings.Cut(line, " ")
	r := must(http.NewRequestWithContext(t.Context(), method, c.url+path, strings.NewReader(body)))
	r.Header.Set("Authorization", c.bearer)
	response := must(http.DefaultClient.Do(r))
	defer response.Body.Close()
	if response.StatusCode != status {
		t.Fatalf("%s: got status %d, want %d", line, response.StatusCode, status)
	}
	answer := must(io.ReadAll(response.Body))
	if !strings.Contains(string(answer), text) {
		t.Errorf("%s: got %.500s, want it to hold %s", line, answer, text)
	}
	return answer
}

func viewOf(data []byte) *attempt.View {
	view := new(attempt.View)
	return must(view, json.Unmarshal(data, view))
}

func (c client) dial(path, origin string) (*websocket.Conn, int) {
	header := http.Header{"Authorization": {c.bearer}}
	if origin != "" {
		header.Set("Origin", origin)
	}
	ws, response, err := websocket.DefaultDialer.Dial("ws"+strings.TrimPrefix(c.url, "http")+path, header)
	if response == nil {
		panic(err)
	}
	return ws, response.StatusCode
}

func TestTheAPIOfAttempts(t *testing.T) {
	a := apptest.Start(t, func(c *app.Config) {
		c.NoShippedLabs, c.Labs = true, []string{filepath.Join(testenv.Root(), "web", "e2e", "labs")}
	})
	ana := newClient(t, a, "ana", account.Student)
	ana.call(t, "GET /api/v1/labs?lang=es", "", 200, `"title":"Un paseo corto"`)
	ana.call(t, "POST /api/v1/attempts", `{}`, 400, "Name the lab")
	ana.call(t, "POST /api/v1/attempts", `{"lab": "nope"}`, 404, "no such lab")
	id := viewOf(ana.call(t, "POST /api/v1/attempts", `{"lab": "tour"}`, 200, "")).ID
	ana.call(t, "POST /api/v1/attempts", `{"lab": "tour"}`, 200, id)
	api := "/api/v1/attempts/" + id

	t.Run("a client that sends only bytes, before the sandbox is ready, passes a step", func(t *testing.T) {
		ws, _ := ana.dial(api+"/terminal", "")
		defer ws.Close()
		if err := ws.WriteMessage(websocket.BinaryMessage, []byte("kubectl create cm settings; kubectl label cm settings tier=web\n")); err != nil {
			t.Fatal(err)
		}
		ana.call(t, "POST "+api+"/steps/read/continue", "", 200, `"state":"passed"`)
		testenv.Eventually(t, func() error {
			if view := viewOf(ana.call(t, "GET "+api, "", 200, "")); view.Score != 1 {
				return fmt.Errorf("the attempt is %+v", view)
			}
			return nil
		})
	})

	t.Run("nobody else reaches any of its routes", func(t *testing.T) {
		others := []client{newClient(t, a, "bo", account.Student), newClient(t, a, "root", account.Admin)}
		tried := 0
		for _, route := range (learn.Handlers{}).Routes() {
			if !strings.Contains(route.Path, ":id") {
				continue
			}
			tried++
			path := strings.NewReplacer(":id", id, ":step", "ask", ":tab", "1", "*", "a%20box.svg").Replace(route.Path)
			for _, other := range others {
				other.call(t, route.Method+" "+path, "{}", 404, "Nothing was found")
			}
		}
		if _, status := others[0].dial(api+"/terminal", ""); status != 404 || tried == 0 {
			t.Errorf("after %d routes, someone else's terminal answered %d", tried, status)
		}
	})

	t.Run("the terminal refuses another site's page", func(t *testing.T) {
		for origin, want := range map[string]int{a.URL: 101, "http://other.example": 403, a.URL + "0": 403, "null": 403} {
			ws, status := ana.dial(api+"/terminal", origin)
			if ws != nil {
				_ = ws.Close()
			}
			if status != want {
				t.Errorf("from %s: got %d, want %d", origin, status, want)
			}
		}
		ana.call(t, "GET "+api+"/terminal", "", 400, "WebSocket")
	})

	t.Run("a file is written only over what was read", func(t *testing.T) {
		ana.call(t, "PUT "+api+"/file", `{"path": "a.txt", "content": "one"}`, 200, agent.Digest([]byte("one")))
		ana.call(t, "PUT "+api+"/file", `{"path": "a.txt", "content": "two"}`, 409, "has changed")
		ana.call(t, "GET "+api+"/file?path=a.txt", "", 200, `"content":"one"`)
		ana.call(t, "GET "+api+"/file?path=b.txt", "", 404, "no file")
		ana.call(t, "GET "+api+"/file?path=../b.txt", "", 400, "not an ordinary file")
		ana.call(t, "PUT "+api+"/file", `{"path": "big", "content": "`+strings.Repeat("x", agent.MaxFile+1)+`"}`, 413, "1 MiB")
	})

	t.Run("only pictures are served from the lab's folder", func(t *testing.T) {
		ana.call(t, "GET /attempts/"+id+"/images/a%20box.svg", "", 200, "<svg")
		ana.call(t, "GET /attempts/"+id+"/images/..%2Flab.yaml", "", 404, "")
	})

	t.Run("destroying the sandbox keeps the progress and the files", func(t *testing.T) {
		ana.call(t, "DELETE "+api+"/sandbox", "", 200, `"sandbox":"stopped"`)
		ana.call(t, "GET "+api, "", 200, `"score":1`)
		ana.call(t, "GET "+api+"/home.tar.gz", "", 200, "\x1f\x8b")
		if _, status := ana.dial(api+"/terminal", ""); status != 409 {
			t.Errorf("the terminal answered %d, want 409", status)
		}
	})
}
