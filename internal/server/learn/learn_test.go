package learn_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gorilla/websocket"

	"kindlab/internal/account"
	"kindlab/internal/agent"
	"kindlab/internal/app"
	"kindlab/internal/app/apptest"
	"kindlab/internal/server/learn"
	"kindlab/internal/testenv"
)

func TestTheAPIOfAttempts(t *testing.T) {
	a := apptest.Start(t, func(c *app.Config) {
		c.NoShippedLabs, c.Labs = true, []string{filepath.Join(testenv.Root(), "web", "e2e", "labs")}
	})
	ana := apptest.AddUser(t, a, "ana", account.Student)
	ana.Call(t, "GET /api/v1/labs?lang=es", "", 200, `"title":"Un paseo corto"`)
	ana.Call(t, "POST /api/v1/attempts", `{}`, 400, "Name the lab")
	ana.Call(t, "POST /api/v1/attempts", `{"lab": "nope"}`, 404, "no such lab")
	id := ana.View(t, "POST /api/v1/attempts", `{"lab": "tour"}`).ID
	ana.Call(t, "POST /api/v1/attempts", `{"lab": "tour"}`, 200, id)
	api := "/api/v1/attempts/" + id

	t.Run("a client that sends only bytes, before the sandbox is ready, passes a step", func(t *testing.T) {
		ws, _ := ana.Dial(t, api+"/terminal", "")
		defer ws.Close()
		if err := ws.WriteMessage(websocket.BinaryMessage, []byte("kubectl create cm settings; kubectl label cm settings tier=web\n")); err != nil {
			t.Fatal(err)
		}
		ana.Call(t, "POST "+api+"/steps/read/continue", "", 200, `"state":"passed"`)
		testenv.Eventually(t, func() error {
			if view := ana.View(t, "GET "+api, ""); view.Score != 1 {
				return fmt.Errorf("the attempt is %+v", view)
			}
			return nil
		})
	})

	t.Run("nobody else reaches any of its routes", func(t *testing.T) {
		others := []apptest.Client{apptest.AddUser(t, a, "bo", account.Student), apptest.AddUser(t, a, "root", account.Admin)}
		tried := 0
		for _, route := range (learn.Handlers{}).Routes() {
			if !strings.Contains(route.Path, ":id") {
				continue
			}
			tried++
			path := strings.NewReplacer(":id", id, ":step", "ask", ":tab", "1", "*", "a%20box.svg").Replace(route.Path)
			for _, other := range others {
				other.Call(t, route.Method+" "+path, "{}", 404, "Nothing was found")
			}
		}
		if _, status := others[0].Dial(t, api+"/terminal", ""); status != 404 || tried == 0 {
			t.Errorf("after %d routes, someone else's terminal answered %d", tried, status)
		}
	})

	t.Run("the terminal refuses another site's page", func(t *testing.T) {
		for origin, want := range map[string]int{a.URL: 101, "http://other.example": 403, a.URL + "0": 403, "null": 403} {
			ws, status := ana.Dial(t, api+"/terminal", origin)
			if ws != nil {
				_ = ws.Close()
			}
			if status != want {
				t.Errorf("from %s: got %d, want %d", origin, status, want)
			}
		}
		ana.Call(t, "GET "+api+"/terminal", "", 400, "WebSocket")
	})

	t.Run("a file is written only over what was read", func(t *testing.T) {
		ana.Call(t, "PUT "+api+"/file", `{"path": "a.txt", "content": "one"}`, 200, agent.Digest([]byte("one")))
		ana.Call(t, "PUT "+api+"/file", `{"path": "a.txt", "content": "two"}`, 409, "has changed")
		ana.Call(t, "GET "+api+"/file?path=a.txt", "", 200, `"content":"one"`)
		ana.Call(t, "GET "+api+"/file?path=b.txt", "", 404, "no file")
		ana.Call(t, "GET "+api+"/file?path=../b.txt", "", 400, "not an ordinary file")
		ana.Call(t, "PUT "+api+"/file", `{"path": "big", "content": "`+strings.Repeat("x", agent.MaxFile+1)+`"}`, 413, "1 MiB")
	})

	t.Run("only pictures are served from the lab's folder", func(t *testing.T) {
		ana.Call(t, "GET /attempts/"+id+"/images/a%20box.svg", "", 200, "<svg")
		ana.Call(t, "GET /attempts/"+id+"/images/..%2Flab.yaml", "", 404, "")
	})

	t.Run("destroying the sandbox keeps the progress and the files", func(t *testing.T) {
		ana.Call(t, "DELETE "+api+"/sandbox", "", 200, `"sandbox":"stopped"`)
		ana.Call(t, "GET "+api, "", 200, `"score":1`)
		ana.Call(t, "GET "+api+"/home.tar.gz", "", 200, "\x1f\x8b")
		if _, status := ana.Dial(t, api+"/terminal", ""); status != 409 {
			t.Errorf("the terminal answered %d, want 409", status)
		}
	})
}
