package engine_test

import (
	"database/sql"
	"path/filepath"
	"testing"

	"kindlab/internal/locale"
	"kindlab/internal/store"
	"kindlab/internal/testenv"
)

// refusePasses makes the database refuse every commit that passes a step, until allow is called.
func (r *rig) refusePasses() (allow func()) {
	db := must(sql.Open("sqlite", "file:"+filepath.Join(r.dir, store.FileName)+"?_pragma=busy_timeout(30000)"))(r.t)
	r.t.Cleanup(func() { ok(r.t, db.Close()) })
	must(db.Exec(`CREATE TRIGGER refuse BEFORE UPDATE ON attempt_steps WHEN new.state = 'passed' BEGIN SELECT raise(ABORT, 'refused'); END`))(r.t)
	return func() { must(db.Exec(`DROP TRIGGER refuse`))(r.t) }
}

func TestAFailedCommitLeavesTheOpenStepItsSnapshotAndWatches(t *testing.T) {
	l := newRig(t).play(`
setup: kubectl create cm a
steps:
  - id: replace
    title: Replace
    text: Make a again.
    checks:
      - {says: It is new, object: {kind: cm, name: a}, expr: "self.metadata.uid != opening('ConfigMap', 'default', 'a').metadata.uid"}` + makeStep("b") + `
  - {id: c, title: C, text: C., checks: [{says: Seen, object: {kind: cm, name: early}, seen: true}]}
`)
	allow := l.refusePasses()
	l.sh("kubectl delete cm a; kubectl create cm a")
	testenv.Eventually(t, func() error {
		return differs(l.view().Notice, locale.T(locale.English, "engine.notice.unsaved"))
	})
	// Step b has not opened, so this is too early for step c.
	l.sh("kubectl create cm early; kubectl delete cm early")
	allow()
	l.settled("passed(pass) open(fail) locked(pending)")
	l.sh("kubectl create cm b")
	l.settled("passed(pass) passed(pass) open(fail)")
}
