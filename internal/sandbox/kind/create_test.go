//go:build kind

package kind

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"kindlab/internal/locale"
	"kindlab/internal/sandbox"
	"kindlab/internal/testenv"
)

// parts names everything of an installation's, without relying on the labels that the driver does.
func parts(t *testing.T, d *Driver) []string {
	t.Helper()
	var found []string
	for _, query := range [][]string{
		{"ps", "--all", "--format", "{{.Names}}"}, {"network", "ls", "--format", "{{.Name}}"}, {"volume", "ls", "--quiet"},
	} {
		out, err := docker(context.Background(), query...)
		must(t, err)
		found = append(found, slices.DeleteFunc(strings.Fields(out), func(name string) bool { return !strings.HasPrefix(name, d.prefix()) })...)
	}
	return found
}

func expectNothing(t *testing.T, d *Driver) {
	t.Helper()
	ids, err := d.List(context.Background())
	if left := parts(t, d); err != nil || len(ids)+len(left) > 0 {
		t.Errorf("listed %v, %v; the engine still has %v", ids, err, left)
	}
}

func awaitNode(t *testing.T, d *Driver, id string) {
	t.Helper()
	testenv.Eventually(t, func() error {
		if !slices.Contains(parts(t, d), d.prefix()+id+"-control-plane") {
			return errors.New("no node yet")
		}
		return nil
	})
}

func TestACancelledCreateIsRolledBackAndOthersWaitTheirTurn(t *testing.T) {
	config := testConfig(t.TempDir())
	config.Parallel = 1
	d := newDriver(t, config)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	results := make(chan error)
	start := func(id string, progress func(sandbox.Progress)) {
		_, err := d.Create(ctx, sandbox.Spec{ID: id, Nodes: 1}, progress)
		results <- err
	}
	go start("first", nil)
	testenv.Eventually(t, func() error { _, err := os.Stat(config.Dir + "/first"); return err })
	go start("second", func(p sandbox.Progress) {
		if ctx.Err() == nil {
			t.Errorf("the second reached %q while the first had the only turn", p.Stage)
		}
	})
	awaitNode(t, d, "first")
	cancel()
	for range 2 {
		if err := <-results; !errors.Is(err, context.Canceled) {
			t.Errorf("got %v, want it cancelled", err)
		}
	}
	expectNothing(t, d)
}

func TestAFailedCreateSaysWhyAndLeavesNothing(t *testing.T) {
	const old = "kindlab-testbed/old-node"
	_, err := dockerWith(t.Context(), strings.NewReader("FROM "+os.Getenv("KINDLAB_NODE_IMAGE")+
		"\nRUN printf v1.34.3 >/kind/version\n"), "build", "--label", "kindlab.image=test", "--tag", old, "-")
	must(t, err)
	for image, want := range map[string][]string{
		"absent.invalid/node": {"could not download", "absent.invalid/node"},
		busybox:               {"Your cluster did not start", "/kind/version"},
		old:                   {"Your cluster did not start", "needs 1.37 or later"},
	} {
		config := testConfig(t.TempDir())
		config.NodeImage = image
		d := newDriver(t, config)
		_, err := d.Create(t.Context(), sandbox.Spec{ID: "failing", Nodes: 1}, nil)
		if locale.KindOf(err) != locale.Unavailable || !strings.Contains(err.Error(), want[0]) || !strings.Contains(err.Error(), want[1]) {
			t.Errorf("with %s got %v, want %q", image, err, want)
		}
		expectNothing(t, d)
	}
}

const envDoomedDir = "KINDLAB_TEST_DOOMED_DIR"

func TestAfterAKillInMidCreateOnlyOurOrphansGo(t *testing.T) {
	if dir := os.Getenv(envDoomedDir); dir != "" { // This is the server that gets killed.
		_, err := newDriver(t, testConfig(dir)).Create(t.Context(), sandbox.Spec{ID: "doomed", Nodes: 1}, nil)
		t.Fatalf("not killed in time: %v", err)
	}
	d, stranger := newDriver(t, testConfig(t.TempDir())), newDriver(t, testConfig(t.TempDir()))
	theirs, err := stranger.names("doomed")
	must(t, err)
	_, err = stranger.createNetwork(t.Context(), theirs)
	must(t, errors.Join(err, createFolders(t.Context(), theirs),
		dockerMake(t.Context(), nil, "create", "--name", theirs.controlPlane(), "--label", kindLabel+"="+theirs.full, busybox)))
	before := parts(t, stranger)

	server := exec.Command(os.Args[0], "-test.run", "^"+t.Name()+"$")
	server.Env = append(os.Environ(), envDoomedDir+"="+d.config.Dir)
	must(t, server.Start())
	defer func() { _ = server.Wait() }()
	defer func() { _ = server.Process.Kill() }()
	awaitNode(t, d, "doomed")
	must(t, server.Process.Kill())

	if ids, err := d.List(t.Context()); err != nil || !slices.Equal(ids, []string{"doomed"}) {
		t.Fatalf("listed %v, %v", ids, err)
	}
	if _, err := d.Attach(t.Context(), "doomed"); !errors.Is(err, sandbox.ErrGone) {
		t.Errorf("attaching to half a sandbox: %v", err)
	}
	must(t, d.Destroy(t.Context(), "doomed"))
	expectNothing(t, d)
	if after := parts(t, stranger); len(before) != 4 || !slices.Equal(before, after) {
		t.Errorf("another installation had %v and now has %v", before, after)
	}
}

func TestFortyNetworksFit(t *testing.T) {
	config := testConfig(t.TempDir())
	config.Subnets = "10.214.0.0/22" // Only 64, so that they collide.
	d := newDriver(t, config)
	var group errgroup.Group
	group.SetLimit(4)
	for i := range 40 {
		group.Go(func() error {
			n, err := d.names(fmt.Sprint("n", i))
			if err == nil {
				_, err = d.createNetwork(t.Context(), n)
			}
			return err
		})
	}
	must(t, group.Wait())
	networks := parts(t, d)
	if len(networks) != 40 {
		t.Errorf("made %d networks", len(networks))
	}

	config.Dir, config.Subnets = t.TempDir(), inspect(t, "network", networks[0], "{{(index .IPAM.Config 0).Subnet}}")
	full := newDriver(t, config)
	if _, err := full.Create(t.Context(), sandbox.Spec{ID: "extra", Nodes: 1}, nil); err == nil || !strings.Contains(err.Error(), "--kind-subnets") {
		t.Errorf("with no subnet free: %v", err)
	}
	expectNothing(t, full)
}
