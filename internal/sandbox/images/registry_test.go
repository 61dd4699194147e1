package images

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"

	"kindlab/internal/sandbox/images/imagetest"
)

func forPlatforms(t *testing.T, here v1.Image) v1.ImageIndex {
	return mutate.AppendManifests(empty.Index,
		mutate.IndexAddendum{Add: imagetest.Text(t, "elsewhere"), Descriptor: v1.Descriptor{Platform: &v1.Platform{OS: "linux", Architecture: "s390x"}}},
		mutate.IndexAddendum{Add: here, Descriptor: v1.Descriptor{Platform: &platform}})
}

func TestAMirrorIsAskedInPlaceOfItsRegistryWithItsOwnPassword(t *testing.T) {
	origin, mirror := imagetest.NewRegistry(t), imagetest.NewRegistry(t)
	mirror.Push(t, "cache/team/app:1", forPlatforms(t, imagetest.Text(t, "mirrored")))
	mirror.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		if user, password, _ := r.BasicAuth(); user == "me" && password == "secret" {
			return false
		}
		w.Header().Set("WWW-Authenticate", `Basic realm="test"`)
		w.WriteHeader(http.StatusUnauthorized)
		return true
	})
	name := origin.Host + "/team/app:1"
	c := testConfig(t, name)
	c.Mirrors = []string{origin.Host + "=http://" + mirror.Host + "/cache"}
	c.Credentials = filepath.Join(t.TempDir(), "config.json")
	logIn := func(host string) {
		content := fmt.Sprintf(`{"auths": {"https://%s/v1/": {"auth": %q}}}`, host, base64.StdEncoding.EncodeToString([]byte("me:secret")))
		must(t, os.WriteFile(c.Credentials, []byte(content), 0o600))
	}
	logIn(origin.Host)
	s := open(t, c)
	s.wantRefusal(t, name, "401 Unauthorized")
	must(t, s.Close())
	logIn(mirror.Host)
	if got := open(t, c).wantText(t, name, "mirrored"); got.Tag != name || origin.Requests("") > 0 {
		t.Errorf("got %+v, and %d requests to the origin", got, origin.Requests(""))
	}

	must(t, os.WriteFile(c.Credentials, []byte(`{"auths": {"a.test": {}}, "credsStore": "desktop"}`), 0o600))
	_, err := NewFolder(c)
	wantError(t, err, "has no password")
}

func TestAMirrorAloneIsDockerHubs(t *testing.T) {
	r, err := newRegistries(Config{Mirrors: []string{"mirror.test:5000"}})
	must(t, err)
	network := recordNetwork(t)
	ref, err := parse("nginx")
	must(t, err)
	_, _, err = r.fetch(t.Context(), ref)
	wantError(t, err, "https://mirror.test:5000/v2/library/nginx/manifests/latest")
	if asked := strings.Join(network.asked, " "); strings.Contains(asked, "docker.io") {
		t.Errorf("asked %s", asked)
	}
}

func TestAFailedPullGivesItsReasonAndLeavesNothing(t *testing.T) {
	r, elsewhere := imagetest.NewRegistry(t), imagetest.NewRegistry(t)
	c := testConfig(t, r.Host+"/*")
	c.MaxImageSize = 1 << 20
	s := open(t, c)
	good := imagetest.Text(t, "good")
	layers, err := good.Layers()
	must(t, err)
	config, err := good.ConfigFile()
	must(t, err)
	config.Architecture = "s390x"
	alien, err := mutate.ConfigFile(good, config)
	must(t, err)
	foreign, err := mutate.Append(good, mutate.Addendum{Layer: layers[0], URLs: []string{"http://" + elsewhere.Host + "/layer"}})
	must(t, err)
	wordy, err := mutate.Config(good, v1.Config{Env: []string{strings.Repeat("a", 1<<20)}})
	must(t, err)

	for reason, image := range map[string]v1.Image{
		`built for "linux/s390x"`:   alien,
		"kept outside its registry": foreign,
		"its configuration has":     wordy,
		"unpacks to more than 1MiB": imagetest.Text(t, strings.Repeat("\x00", 2<<20)),
	} {
		s.wantRefusal(t, r.Push(t, fmt.Sprint("bad:", len(reason), reason[:3]), image), reason)
	}
	s.wantRefusal(t, r.Host+"/bad:absent", "MANIFEST_UNKNOWN")
	asked := r.Requests("")
	s.wantRefusal(t, r.Host+"/bad:absent", "MANIFEST_UNKNOWN")
	if r.Requests("") != asked || elsewhere.Requests("") > 0 {
		t.Error("a failure was tried again at once, or another host was asked")
	}

	layer, err := layers[0].Digest()
	must(t, err)
	size, err := layers[0].Size()
	must(t, err)
	r.Intercept(func(w http.ResponseWriter, request *http.Request) bool {
		if !strings.HasSuffix(request.URL.Path, layer.Hex) {
			return false
		}
		w.Header().Set("Content-Length", fmt.Sprint(size))
		_, _ = w.Write([]byte{0x1f, 0x8b})
		return true
	})
	s.wantRefusal(t, r.Push(t, "cut:1", good), "unexpected EOF")
	s.wantFiles(t, nothingStored)
}

func TestPullsAreBoundedAndDoNotDelayImagesAtHand(t *testing.T) {
	r := imagetest.NewRegistry(t)
	s := open(t, testConfig(t, r.Host+"/*"))
	atHand := r.Push(t, "first:1", imagetest.Text(t, "first"))
	s.wantText(t, atHand, "first")
	defer holdBlobs(r)()
	const extra = 3
	image, failures := imagetest.Text(t, "slow"), make(chan error, maxPulls+extra)
	for i := range maxPulls + extra {
		name := r.Push(t, fmt.Sprint("slow:", i), image)
		go func() { _, err := s.client.Pull(t.Context(), name); failures <- err }()
	}
	for range extra {
		wantError(t, <-failures, "too many images at once")
	}
	awaitRequests(t, r, "/slow/blobs/", maxDownloads)
	s.wantText(t, atHand, "first")
	if n := r.Requests("/slow/manifests/"); n != maxDownloads {
		t.Errorf("%d downloads have begun, want %d", n, maxDownloads)
	}
}
