package server_test

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"kindlab/internal/account"
	"kindlab/internal/account/auth"
	"kindlab/internal/server"
	"kindlab/internal/server/accounts"
	"kindlab/internal/store"
)

type site struct {
	*server.Server
	auth *auth.Service
	log  bytes.Buffer
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func newSite(t *testing.T, config server.Config) *site {
	db := must(store.Open(t.Context(), t.TempDir()))
	t.Cleanup(func() { _ = db.Close() })
	s := &site{auth: auth.New(db, time.Now)}
	config.Auth, config.Log = s.auth, slog.New(slog.NewTextHandler(&s.log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	s.Server = server.New(config)
	s.Mount(accounts.Handlers{Store: db, Auth: s.auth}.Routes()...)
	return s
}

// bearer adds a user, and gives their Authorization header.
func (s *site) bearer(t *testing.T, role account.Role) string {
	u := must(s.auth.AddUser(t.Context(), auth.NewUser{Username: string(role), Role: role}))
	return "Bearer " + must(s.auth.NewToken(t.Context(), u.ID, ""))
}

// call sends "METHOD PATH", with pairs of a header's name and value.
func (s *site) call(line, body string, headers ...string) *httptest.ResponseRecorder {
	method, path, _ := strings.Cut(line, " ")
	r := httptest.NewRequest(method, path, strings.NewReader(body))
	r.ContentLength = -1
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	w := httptest.NewRecorder()
	s.ServeHTTP(w, r)
	return w
}

func want(t *testing.T, w *httptest.ResponseRecorder, status int, text string) {
	t.Helper()
	if got := w.Header().Get("Location") + w.Body.String(); w.Code != status || !strings.Contains(got, text) {
		t.Errorf("got %d %.300q, want %d with %q", w.Code, got, status, text)
	}
}

func ok(c *server.Context) error { return c.NoContent(http.StatusOK) }

func TestEachLevelAdmitsItsRoleAndThoseAbove(t *testing.T) {
	s := newSite(t, server.Config{})
	callers := []string{""}
	for _, role := range account.Roles() {
		callers = append(callers, s.bearer(t, role))
	}
	for access, statuses := range map[server.Access][]int{
		server.Public:      {200, 200, 200, 200, 200},
		server.SignedIn:    {401, 200, 200, 200, 200},
		server.Graders:     {401, 403, 200, 200, 200},
		server.Instructors: {401, 403, 403, 200, 200},
		server.Admins:      {401, 403, 403, 403, 200},
	} {
		s.Mount(server.GET("/api/"+string(access), access, ok))
		for i, caller := range callers {
			want(t, s.call("GET /api/"+string(access), "", "Authorization", caller), statuses[i], "")
		}
	}
	want(t, s.call("GET /api/v1/me", "", "Authorization", "Bearer wrong"), 401, `{"error":`)
	want(t, s.call("GET /account?a=b", ""), 303, "/sign-in?next=%2Faccount%3Fa%3Db")
}

func TestARouteMustDeclareItsAccess(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("a route without an access level was mounted")
		}
	}()
	newSite(t, server.Config{}).Mount(server.Route{Method: http.MethodGet, Path: "/x", Handle: ok})
}

func TestOtherOriginsAreRefused(t *testing.T) {
	s := newSite(t, server.Config{})
	s.Mount(server.POST("/change", server.Public, ok))
	want(t, s.call("POST /change", "", "Sec-Fetch-Site", "same-site"), 403, "another site")
	for origin, status := range map[string]int{"": 200, "http://example.com": 200, "http://example.com:81": 403, "http://other.example": 403, "null": 403} {
		want(t, s.call("POST /change", "", "Origin", origin), status, "")
	}
}

func TestErrorsTellOnlyWhatIsMeantForUsers(t *testing.T) {
	s := newSite(t, server.Config{})
	s.Mount(
		server.GET("/api/fault", server.Public, func(*server.Context) error { return errors.New("hidden cause") }),
		server.GET("/api/panic", server.Public, func(*server.Context) error { panic("hidden cause") }),
		server.POST("/api/json", server.Public, func(c *server.Context) error { return c.Decode(&struct{ A string }{}) }).Limit(1<<10),
	)
	for _, line := range []string{"GET /api/fault", "GET /api/panic"} {
		s.log.Reset()
		want(t, s.call(line, ""), 500, `{"error":"Something went wrong on the server. Its log has the cause."}`)
		if !strings.Contains(s.log.String(), "hidden cause") {
			t.Errorf("%s logged %q", line, s.log.String())
		}
	}
	want(t, s.call("POST /api/json", `{"b": 1}`), 400, `unknown field \"b\"`)
	want(t, s.call("POST /api/json", `{"a": "`+strings.Repeat("x", 1<<10)+`"}`), 413, "1 KiB")
	want(t, s.call("POST /sign-in", "username="+strings.Repeat("x", server.DefaultMaxBody)), 413, "64 KiB")
	want(t, s.call("DELETE /api/json", ""), 405, "DELETE")
	want(t, s.call("GET /nowhere", "", "Accept-Language", "ru-RU,en;q=0.5"), 404, `<html lang="ru"`)
	want(t, s.call("GET /nowhere?lang=es", "", "Cookie", "kindlab_language=ru"), 404, `<html lang="es"`)
}

func TestTheLogHoldsNoSecrets(t *testing.T) {
	s := newSite(t, server.Config{})
	link := must(s.auth.NewSetupLink(t.Context()))
	want(t, s.call("GET "+link, ""), 200, "first admin")
	want(t, s.call("GET "+link+"/misspelt", ""), 404, "")
	w := s.call("POST "+link, "username=root&password=a-long-password")
	want(t, w, 303, "/")
	for _, secret := range []string{strings.TrimPrefix(link, auth.SetupPath), "a-long-password", w.Result().Cookies()[0].Value} {
		if log := s.log.String(); strings.Contains(log, secret) || !strings.Contains(log, "/setup/:secret") {
			t.Errorf("looking for %q in the log:\n%s", secret, log)
		}
	}
}

func TestRedirectsStayOnTheSite(t *testing.T) {
	s := newSite(t, server.Config{})
	for next, to := range map[string]string{
		"/results?a=b&lang=ru": "/results?a=b", "//other.example": "/", `/\other.example`: "/", "https://other.example": "/", "/\t/other.example": "/", "": "/",
	} {
		if got := s.call("POST /preferences", "language=es&next="+url.QueryEscape(next)).Header().Get("Location"); got != to {
			t.Errorf("next=%q leads to %q, want %q", next, got, to)
		}
	}
}

func TestASessionsCookie(t *testing.T) {
	s := newSite(t, server.Config{ExternalURL: must(url.Parse("https://labs.example"))})
	must(s.auth.AddUser(t.Context(), auth.NewUser{Username: "ana", Password: "a-long-password", Role: account.Student}))
	cookie := s.call("POST /sign-in", "username=ana&password=a-long-password", "Origin", "https://labs.example").Result().Cookies()[0]
	if cookie.Name != "__Host-kindlab_session" || !cookie.Secure || !cookie.HttpOnly || cookie.SameSite != http.SameSiteLaxMode {
		t.Errorf("the cookie is %s", cookie)
	}
	sent := cookie.Name + "=" + cookie.Value
	page := s.call("GET /account", "", "Cookie", sent)
	want(t, page, 200, "ana")
	if policy := page.Header().Get("Content-Security-Policy"); strings.Contains(policy, "unsafe") || !strings.Contains(policy, "script-src 'self';") {
		t.Errorf("the policy is %q", policy)
	}
	want(t, s.call("POST /sign-out", "", "Cookie", sent), 303, "/sign-in")
	want(t, s.call("GET /api/v1/me", "", "Cookie", sent), 401, "")
}

func TestOnlyATrustedProxyNamesTheClient(t *testing.T) {
	// httptest's requests come from 192.0.2.1.
	for proxies, client := range map[string]string{"192.0.2.0/24": "10.0.0.7", "198.51.100.0/24": "192.0.2.1"} {
		_, network, _ := net.ParseCIDR(proxies)
		s := newSite(t, server.Config{TrustedProxies: []*net.IPNet{network}})
		s.Mount(server.GET("/who", server.Public, func(c *server.Context) error { return c.String(http.StatusOK, "<"+c.RealIP()+">") }))
		want(t, s.call("GET /who", "", "X-Forwarded-For", "203.0.113.9, 10.0.0.7"), 200, "<"+client+">")
	}
}

func TestAStreamSendsChangesAndEndsWithTheServer(t *testing.T) {
	s := newSite(t, server.Config{})
	values, changed := make(chan string, 3), make(chan struct{}, 2)
	for _, v := range []string{"a\r\n", "a\r\n", "b"} {
		values <- v
	}
	changed <- struct{}{}
	changed <- struct{}{}
	s.Mount(server.GET("/stream", server.Public, func(c *server.Context) error {
		return c.StreamJSON(changed, func() (any, error) { return <-values, nil })
	}))
	live := httptest.NewServer(s)
	defer live.Close()
	response := must(http.Get(live.URL + "/stream"))
	defer response.Body.Close()
	body := bufio.NewReader(response.Body)
	if got := must(body.ReadString('b')); got != "data: \"a\\r\\n\"\n\nevent: ping\ndata:\n\ndata: \"b" {
		t.Errorf("the stream began %q", got)
	}
	s.Close()
	if rest := string(must(io.ReadAll(body))); rest != "\"\n\n" {
		t.Errorf("the stream ended %q", rest)
	}
}
