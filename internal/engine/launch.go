package engine

import (
	"context"
	"slices"
	"time"

	"kindlab/internal/attempt"
	"kindlab/internal/lab"
)

// mayLaunch refuses a lab that no driver can run, and any other attempt while the learner sits an exam.
func (e *Engine) mayLaunch(a *attempt.Attempt, l *lab.Lab) error {
	if !e.CanRun(l) {
		return errNeedsContainers
	}
	if slices.ContainsFunc(e.otherRuns(a), func(r *run) bool { return r.exam }) {
		return errExamRunning
	}
	return nil
}

// launch starts a run, unless the attempt has one. The caller holds the learner's lock.
func (e *Engine) launch(a *attempt.Attempt, l *lab.Lab, reason startReason) error {
	if e.closing.Err() != nil {
		return errShuttingDown
	}
	w, release := e.retain(a.ID)
	defer release()
	r := &run{
		engine: e, writer: w, store: e.store, log: w.log.With("lab", a.LabID), done: make(chan struct{}),
		id: a.ID, userID: a.UserID, exam: a.Mode == attempt.Exam, lab: l.With(a.Params), reason: reason, started: time.Now(),
	}
	r.ctx, r.cancel = context.WithCancel(context.Background())
	if shape, ok := e.config.Supply.ShapeFor(l); ok {
		r.expected = sandboxFacts{driver: shape.Driver.Info().Name, simulated: !shape.Containers}
	}
	if reason != forRecovery {
		r.after = e.makeRoom(a)
	}
	return w.start(r)
}

// makeRoom stops the learner's least recently used sandboxes until one more is allowed. An exam stops them all.
func (e *Engine) makeRoom(a *attempt.Attempt) (stopping []<-chan struct{}) {
	others, lastActive := e.otherRuns(a), map[*run]time.Time{}
	for _, r := range others {
		lastActive[r], _, _ = r.writer.activity.read()
	}
	slices.SortFunc(others, func(x, y *run) int { return lastActive[y].Compare(lastActive[x]) })
	keep := min(len(others), e.config.PerLearner-1)
	if a.Mode == attempt.Exam {
		keep = 0
	}
	for _, r := range others[keep:] {
		stopping = append(stopping, r.writer.stop(stopOrder{disposal: sleepSandbox, notice: "engine.notice.other_lab"}))
	}
	return stopping
}

// otherRuns lists the active runs of the same learner's other attempts.
func (e *Engine) otherRuns(a *attempt.Attempt) []*run {
	var runs []*run
	for _, w := range e.allWriters() {
		if r := w.read().active(); r != nil && r.userID == a.UserID && r.id != a.ID {
			runs = append(runs, r)
		}
	}
	return runs
}
