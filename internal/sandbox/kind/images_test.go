//go:build kind

package kind

import (
	"slices"
	"testing"

	"kindlab/internal/sandbox"
	"kindlab/internal/sandbox/images/builtin"
)

func TestTheEngineGetsTheBuiltInImagesAndPullsNoOtherOfTheirKind(t *testing.T) {
	d := newDriver(t, testConfig(t.TempDir()))
	_, present, err := d.images.prepare(t.Context(), []string{builtin.Web1, "kindlab.local/web:3"}, func(sandbox.Progress) {})
	if err != nil || !slices.Equal(present, builtin.Names()) || len(d.images.failed) > 0 {
		t.Fatalf("got %v (%v), after failed pulls of %v", present, err, d.images.failed)
	}
	name, err := docker(t.Context(), "run", "--rm", "--network", "none", "--entrypoint", "whoami", builtin.Web2)
	if err != nil || name != "web" {
		t.Errorf("got %q (%v), want web", name, err)
	}
}
