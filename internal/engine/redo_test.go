package engine_test

import (
	"testing"

	"kindlab/internal/attempt"
)

func TestARebuildPausesAtAPassedStepWithNoSolution(t *testing.T) {
	l := newRig(t).play(`
steps:
  - {id: note, title: Note, text: Note., checks: [{says: noted, file: {path: note}}]}
  - id: space
    title: Make a namespace
    text: Make it.
    checks: [{says: made, object: {kind: ns, name: shop}}, {says: asked, request: {verb: list, kind: Secret}}]
  - id: a
    title: A
    text: A.
    setup: kubectl -n shop create cm prepared
    checks: [{says: a, object: {kind: cm, namespace: shop, name: a}}]
    solution: kubectl -n shop create cm a; echo replayed > note` + makeStep("b"))
	ctx := t.Context()
	l.sh("echo mine > note; kubectl get secrets; kubectl create ns shop")
	l.await("passed(pass) passed(pass,pass) open(fail) locked(pending)")
	l.sh("kubectl -n shop create cm a")
	const reached = "passed(pass) passed(pass,pass) passed(pass) open(fail)"
	l.await(reached)
	history := len(must(l.store.Verdicts(ctx, l.id))(t))

	// The first step's work is in the learner's files, so only the second is asked for. The pause outlives a restart.
	ok(t, l.ResetStep(ctx, l.id))
	const paused = "passed(pass) open(fail,pass) passed(pass) locked(pending)"
	l.await(paused)
	contains(t, l.view().Notice, "step 2, “Make a namespace”")
	l.halt(false)
	l.boot()
	l.settled(paused)
	ok(t, differs(l.view().Steps[1].Redo, true))
	ok(t, differs(l.view().Score, 3))

	l.sh("kubectl create ns shop")
	l.await(reached)
	l.awaitSandbox(attempt.Ready)
	ok(t, differs(l.sh("echo $(kubectl -n shop get cm a prepared -o name) $(cat note)"), "configmap/a configmap/prepared mine"))
	ok(t, differs(l.view().Score, 3))
	ok(t, differs(len(must(l.store.Verdicts(ctx, l.id))(t)), history))
	l.sh("kubectl create cm b")
	l.await("passed(pass) passed(pass,pass) passed(pass) passed(pass)")
}
