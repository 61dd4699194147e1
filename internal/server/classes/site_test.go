package classes_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"kindlab/internal/account"
	"kindlab/internal/account/auth"
	"kindlab/internal/app"
	"kindlab/internal/app/apptest"
	"kindlab/internal/classroom"
)

// site is a whole server with the labs of testdata.
type site struct {
	*app.App
	t testing.TB
}

func start(t testing.TB, edits ...func(*app.Config)) site {
	return site{apptest.Start(t, append(edits, func(c *app.Config) { c.Labs, c.NoShippedLabs = []string{"testdata"}, true })...), t}
}

// caller is someone with a token, or a visitor without one.
type caller struct {
	site
	account.User
	token string
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (s site) user(name string, role account.Role) caller {
	u := must(s.Auth.AddUser(s.t.Context(), auth.NewUser{Username: name, Role: role}))
	return caller{s, u, must(s.Auth.NewToken(s.t.Context(), u.ID, ""))}
}

// send makes a call, "GET /path", and follows no redirect.
func (c caller) send(call, body string) *http.Response {
	method, path, _ := strings.Cut(call, " ")
	request := must(http.NewRequestWithContext(c.t.Context(), method, c.URL+path, strings.NewReader(body)))
	request.Header.Set("Accept", "application/json")
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded") // As curl labels any body.
	if c.token != "" {
		request.Header.Set("Authorization", "Bearer "+c.token)
	}
	return must(http.DefaultTransport.RoundTrip(request))
}

// expect makes a call, and gives the answer's body if it has the status.
func (c caller) expect(status int, call, body string) string {
	c.t.Helper()
	response := c.send(call, body)
	defer response.Body.Close()
	answer := string(must(io.ReadAll(response.Body)))
	if response.StatusCode != status {
		c.t.Fatalf("%s as %s: got %d, want %d: %.500s", call, c.Username, response.StatusCode, status, answer)
	}
	return answer
}

// get is a call that must give a T.
func get[T any](c caller, call, body string) (value T) {
	c.t.Helper()
	if err := json.Unmarshal([]byte(c.expect(http.StatusOK, call, body)), &value); err != nil {
		c.t.Fatal(err)
	}
	return value
}

// newClass makes a class of the caller's with students, and gives its API path.
func (c caller) newClass(students ...caller) string {
	class := get[classroom.Enrolment](c, "POST /api/v1/classes", `{"name": "Class of `+c.Username+`"}`)
	for _, student := range students {
		student.expect(http.StatusOK, "POST /api/v1/join", `{"code": "`+strings.ToLower(class.JoinCode)+`"}`)
	}
	return fmt.Sprint("/api/v1/classes/", class.ID)
}

// assign gives the new assignment's API path.
func (c caller) assign(class, body string) string {
	c.t.Helper()
	return fmt.Sprint("/api/v1/assignments/", get[classroom.Titled](c, "POST "+class+"/assignments", body).ID)
}

func (c caller) seatIn(assignment string) string { return fmt.Sprint(assignment, "/students/", c.ID) }

func contains(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in %.2000s", part, text)
		}
	}
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
