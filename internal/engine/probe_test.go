package engine_test

import (
	"testing"
	"time"

	"kindlab/internal/sandbox"
)

func TestAHangingAPIServerShowsWithinTenSecondsAndCheckingResumes(t *testing.T) {
	onFakeClock(t, func(t *testing.T, r *rig, d *fakeDriver) {
		l := r.ready("steps:" + makeStep("a"))
		// The pauses begin each hang at another moment between two probes.
		for pause := time.Millisecond; pause < 4*time.Second; pause += time.Second {
			elapse(pause)
			ok(t, differs(l.summary(), "open(fail)"))
			d.change(func() { d.hangs = true })
			go func() { _ = l.CheckNow(t.Context(), l.id) }()
			elapse(10 * time.Second)
			ok(t, differs(l.summary(), "open(error)"))
			d.change(func() { d.hangs = false })
			elapse(10 * time.Second)
		}
		// Nobody asks for a check this time, and no watch says anything.
		d.change(func() { d.hangs = true })
		elapse(10 * time.Second)
		ok(t, differs(l.summary(), "open(error)"))
	})
}

func TestCheckingResumesAfterARealAPIServerHangs(t *testing.T) {
	l := newRig(t).play("steps:" + makeStep("a"))
	l.await("open(fail)")
	// The engine does not know of this freeze, so it sees a server that keeps its connections and says nothing.
	box, frozenAt := must(l.Use(t.Context(), l.id))(t).Sandbox.(sandbox.Sleeper), time.Now()
	ok(t, box.Freeze(t.Context()))
	l.await("open(error)")
	t.Log("the error showed after", time.Since(frozenAt))
	ok(t, box.Thaw(t.Context()))
	l.sh("kubectl create cm a")
	l.await("passed(pass)")
}
