package engine_test

import (
	"testing"
	"time"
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
