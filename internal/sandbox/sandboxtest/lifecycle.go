package sandboxtest

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"kindlab/internal/agent/agenttest"
	"kindlab/internal/sandbox"
	"kindlab/internal/testenv"
)

func testCreate(t *testing.T, d sandbox.Driver, spec sandbox.Spec, box *Box) {
	// No waiting: this is the learner's first kubectl.
	got := box.Learner(t, `kubectl get serviceaccount default -o name
		kubectl get nodes -o 'jsonpath={.items[*].status.conditions[?(@.type=="Ready")].status}'`)
	equal(t, "a new cluster", got, "serviceaccount/default\n"+strings.TrimSpace(strings.Repeat("True ", spec.Nodes)))
	equal(t, "id", box.ID(), spec.ID)
	if !listed(t, d, spec.ID) {
		t.Error("it is not listed")
	}
	order := []sandbox.Stage{sandbox.StagePull, sandbox.StageCluster, sandbox.StageNodes, sandbox.StageShell}
	if !slices.Contains(box.stages, sandbox.StageCluster) ||
		!slices.IsSortedFunc(box.stages, func(a, b sandbox.Stage) int { return slices.Index(order, a) - slices.Index(order, b) }) {
		t.Errorf("the stages were %v", box.stages)
	}
	must(t, box.Alive(t.Context()))
	if caps, err := box.Health(t.Context()); err != nil || len(caps) > 0 {
		t.Errorf("its health is %v, %v", caps, err)
	}
}

func testAttach(t *testing.T, d sandbox.Driver, box *Box) {
	agenttest.Attach(t, box.Shell, "attach").Type(t, "n=5; echo before$n\r", "before5")
	_, cursor := Requests(t, box, "")
	box.Attach(t, d)
	tab := agenttest.Attach(t, box.Shell, "attach")
	tab.Await(t, "before5")
	tab.Type(t, "kubectl create configmap attached-$n\r", "attached-5 created")
	AwaitRequest(t, box, cursor, "attached-5")
}

func testCancel(t *testing.T, d sandbox.Driver, spec sandbox.Spec) {
	spec.ID = NewID()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	result := make(chan error, 1)
	go func() {
		_, err := d.Create(ctx, spec, func(sandbox.Progress) {})
		result <- err
	}()
	t.Cleanup(func() { must(t, d.Destroy(context.Background(), spec.ID)) })
	testenv.Eventually(t, func() error {
		if !listed(t, d, spec.ID) {
			return errors.New("the half-made sandbox is not listed")
		}
		return nil
	})
	cancel()
	if err := <-result; !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want context.Canceled", err)
	}
	gone(t, d, spec.ID)
}

func testDestroy(t *testing.T, d sandbox.Driver, box *Box) {
	for range 2 {
		must(t, d.Destroy(t.Context(), box.ID()))
	}
	gone(t, d, box.ID())
	testenv.Eventually(t, func() error {
		if _, err := box.Health(t.Context()); !errors.Is(err, sandbox.ErrGone) {
			return fmt.Errorf("its health is not ErrGone: %w", err)
		}
		return nil
	})
	if err := box.Alive(t.Context()); !errors.Is(err, sandbox.ErrGone) {
		t.Errorf("asked if it is alive: %v", err)
	}
	if box.Shell.Ping(t.Context()) == nil || box.Runner.Ping(t.Context()) == nil {
		t.Error("an agent still answers")
	}
}
