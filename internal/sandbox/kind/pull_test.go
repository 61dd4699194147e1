//go:build kind

package kind

import (
	"context"
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"path"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"kindlab/internal/sandbox"
	"kindlab/internal/testenv"
)

// slowRegistry serves one image of 8 MB, and trickles the second half of it until released.
func slowRegistry(t *testing.T) (image string, release func()) {
	noise := make([]byte, 8e6)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	packed, err := archive(file{"noise", 0o644, noise})
	must(t, err)
	digest := func(b []byte) string { return fmt.Sprintf("sha256:%x", sha256.Sum256(b)) }
	layer := packed.Bytes()
	config := fmt.Appendf(nil, `{"architecture": %q, "os": "linux", "config": {"Labels": {"kindlab.image": "test"}},
		"rootfs": {"type": "layers", "diff_ids": [%q]}}`, runtime.GOARCH, digest(layer))
	const manifestType = "application/vnd.docker.distribution.manifest.v2+json"
	manifest := fmt.Appendf(nil, `{"schemaVersion": 2, "mediaType": %q,
		"config": {"mediaType": "application/vnd.docker.container.image.v1+json", "size": %d, "digest": %q},
		"layers": [{"mediaType": "application/vnd.docker.image.rootfs.diff.tar.gzip", "size": %d, "digest": %q}]}`,
		manifestType, len(config), digest(config), len(layer), digest(layer))

	released := make(chan struct{})
	registry := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body := map[string][]byte{"latest": manifest, digest(manifest): manifest, digest(config): config, digest(layer): layer}[path.Base(r.URL.Path)]
		w.Header().Set("Content-Type", manifestType)
		w.Header().Set("Content-Length", strconv.Itoa(len(body)))
		for piece := 4_000_000; len(body) > 0; piece = 20_000 {
			n, err := w.Write(body[:min(piece, len(body))])
			if body = body[n:]; err != nil || len(body) == 0 {
				return
			}
			select {
			case <-released:
			case <-time.After(200 * time.Millisecond):
			}
		}
	}))
	t.Cleanup(registry.Close)
	return strings.TrimPrefix(registry.URL, "http://") + "/slow", sync.OnceFunc(func() { close(released) })
}

func TestEveryoneWaitingSeesAPullAdvance(t *testing.T) {
	image, release := slowRegistry(t)
	d := newDriver(t, testConfig(t.TempDir()))
	var told [2]atomic.Value
	var learners sync.WaitGroup
	for i := range told {
		learners.Go(func() {
			_, present, err := d.images.prepare(context.Background(), []string{image}, func(p sandbox.Progress) { told[i].Store(p) })
			if err != nil || !slices.Contains(present, image) {
				t.Errorf("got %v, %v", present, err)
			}
		})
	}
	defer learners.Wait()
	defer release()
	testenv.Eventually(t, func() error {
		for i := range told {
			if p, _ := told[i].Load().(sandbox.Progress); p.Stage != sandbox.StagePull || p.Fetched < 3e6 || p.Fetched >= p.Size || p.Size/1e6 != 8 {
				return fmt.Errorf("learner %d was last told %+v", i, p)
			}
		}
		return nil
	})
}
