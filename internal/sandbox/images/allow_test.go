package images

import (
	"context"
	"errors"
	"flag"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-containerregistry/pkg/v1/remote"
	"pgregory.net/rapid"

	"kindlab/internal/sandbox/images/imagetest"
)

var someDigest = "sha256:" + strings.Repeat("ab", 32)

func TestWhatAnAllowListAllows(t *testing.T) {
	list, err := newAllowList(Config{
		Allow: []string{"nginx", "redis:7", "bitnami/*", "ghcr.io/acme/*", "reg.test:5000/*", "alpine@" + someDigest, FromLabs},
		Labs: func(context.Context) ([]string, error) {
			return []string{"not a name", "httpd", "quay.io/lab/app:1"}, nil
		},
	})
	must(t, err)
	for want, names := range map[bool][]string{
		true: {
			"nginx", "nginx:1.27", "docker.io/nginx", "index.docker.io/library/nginx@" + someDigest, "redis:7", "bitnami/redis",
			"ghcr.io/acme/a/b:1", "reg.test:5000/a", "alpine:3@" + someDigest, "httpd:latest", "quay.io/lab/app:1",
		},
		false: {
			"nginx-evil", "nginx/evil", "evil/nginx", "library/nginx/x", "evil.test/nginx", "docker.io.evil.test/library/nginx", "docker.io:81/library/nginx",
			"redis", "redis:77", "redis:7@" + someDigest, "bitnami", "bitnamix/redis", "ghcr.io/acme", "ghcr.io/acme-evil/a", "GHCR.io/acme/a",
			"ghcr.io:443/acme/a", "reg.test/a", "reg.test:50000/a", "alpine", "httpd:2", "quay.io/lab/app:2", "quay.io/lab/other:1",
		},
	} {
		for _, name := range names {
			ref, err := parse(name)
			must(t, err)
			if err := list.check(t.Context(), ref); (err == nil) != want {
				t.Errorf("%s: got %v, want allowed: %v", name, err, want)
			}
		}
	}
}

func TestBadSettingsAreRefused(t *testing.T) {
	for _, entry := range []string{"*", "/*", "nginx*", "nginx:*", "*.io/a", "Nginx", "", "@lab"} {
		_, err := Open(testConfig(t, entry))
		wantError(t, err, "--image-allow")
	}
	for _, mirror := range []string{"", "=a.test", "a.test=", "a b", "https://me:secret@a.test"} {
		_, err := NewFolder(Config{Mirrors: []string{mirror}})
		if wantError(t, err, "--image-mirror"); strings.Contains(err.Error(), "secret") {
			t.Errorf("the error shows the password: %v", err)
		}
	}
}

func TestRefusedNamesContactNobody(t *testing.T) {
	r := imagetest.NewRegistry(t)
	c := testConfig(t, r.Host+"/open/*", "kindlab.local/*", "kindlab.local:80/*", "Kindlab.Local/*")
	c.Mirrors = []string{"kindlab.local=" + r.Host, "kindlab.local:80=" + r.Host, "Kindlab.Local=" + r.Host}
	c.Labs = func(context.Context) ([]string, error) { return []string{r.Host + "/closed:1"}, nil }
	s := open(t, c)
	for name, reason := range map[string]string{
		r.Push(t, "closed:1", imagetest.Text(t, "")): "is not on this server's list of allowed images",
		r.Host + "/open/../closed:1":                 "is not an image's name",
		"me@" + r.Host + "/open/a":                   "is not an image's name",
		"":                                           "is not an image's name",
		strings.Repeat("a", 600):                     "longer than 512 bytes",
		someDigest:                                   "not at hand",
		"kindlab.local/web":                          "kindlab.local/web:latest is not found: the built-in images are",
		"kindlab.local/web:3":                        "is not found",
		"kindlab.local/web@" + someDigest:            "is not found",
		"kindlab.local:80/web:1":                     "is not found",
		"Kindlab.Local/web:1":                        "is not found",
	} {
		s.wantRefusal(t, name, reason)
	}
	if n := r.Requests(""); n != 0 {
		t.Errorf("the registry got %d requests", n)
	}
}

// recorder stands in for the network: it notes each request, and has no image.
type recorder struct{ asked []string }

func recordNetwork(t *testing.T) *recorder {
	network, before := new(recorder), remote.DefaultTransport
	remote.DefaultTransport = network
	t.Cleanup(func() { remote.DefaultTransport = before })
	return network
}

func (r *recorder) RoundTrip(request *http.Request) (*http.Response, error) {
	r.asked = append(r.asked, request.URL.String())
	if request.URL.Path == "/v2/" {
		return &http.Response{StatusCode: http.StatusOK, Body: http.NoBody, Request: request}, nil
	}
	return nil, errors.New("no network")
}

func TestNoNameLeadsToAnUnlistedHostOrRepository(t *testing.T) {
	must(t, flag.Set("rapid.seed", "1"))
	must(t, flag.Set("rapid.checks", "3000"))
	network := recordNetwork(t)
	s := open(t, testConfig(t, "nginx", "reg.test/team/*", "reg.test:5000/app"))
	listed := regexp.MustCompile(`^https://(index\.docker\.io/v2/(library/nginx/manifests/[\w.:-]+)?` +
		`|reg\.test/v2/(team(/[a-z0-9][\w.-]*)+/manifests/[\w.:-]+)?|reg\.test:5000/v2/(app/manifests/[\w.:-]+)?)$`)

	starts := rapid.SampledFrom([][]string{
		{"nginx"}, {"docker.io", "/", "library", "/", "nginx", ":1"}, {"reg.test", "/", "team", "/", "a", ":1"}, {"reg.test", ":5000", "/", "app", "@" + someDigest},
	})
	pieces := rapid.SampledFrom([]string{
		"", "evil.test", "evil.test/", ".evil.test", "@evil.test", "reg.test", "REG.test", "localhost/", "Team/", "team", "x", "-x", "index.",
		":", ":1", ":443", ":5000", "0", "@", "me:pw@", "@" + someDigest, "/", "//", ".", "..", "/..", "\\", "%2f", "?", "#", " ", "\n", "\x00", "https://", "ｒeg.test",
	})
	contacts := 0
	rapid.Check(t, func(t *rapid.T) {
		var name strings.Builder
		for _, part := range starts.Draw(t, "start") {
			switch rapid.IntRange(0, 9).Draw(t, "change") {
			case 5:
				part = pieces.Draw(t, "before") + part
			case 6:
				part += pieces.Draw(t, "after")
			case 7:
				part = pieces.Draw(t, "instead")
			}
			name.WriteString(part)
		}
		network.asked = nil
		s.pulls = newPullLimits()
		if _, err := s.Get(context.Background(), name.String(), true); err == nil {
			t.Fatalf("%q was pulled from nowhere", name.String())
		}
		for _, url := range network.asked {
			if contacts++; !listed.MatchString(url) {
				t.Fatalf("%q made the server ask for %s", name.String(), url)
			}
		}
	})
	if contacts == 0 {
		t.Error("no name was allowed, so nothing was tested")
	}
}
