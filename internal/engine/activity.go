package engine

import (
	"sync"
	"time"
)

// idleWarning is how long before an idle stop the learner is warned, at most.
const idleWarning = 2 * time.Minute

// activity is what the learner's connections report. It has a lock of its own, so that a keystroke never waits for
// the writer.
type activity struct {
	mu         sync.Mutex
	lastActive time.Time
	// idleStopAt is set while the learner is being warned of an idle stop.
	idleStopAt time.Time
	language   string
}

func (a *activity) read() (lastActive, idleStopAt time.Time, language string) {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.lastActive, a.idleStopAt, a.language
}

// Touch notes that the learner is active, which puts off an idle stop.
func (e *Engine) Touch(id string) {
	if w := e.find(id); w != nil {
		w.touch()
	}
}

// SetLanguage sets the language in which `lab` answers in the shell.
func (e *Engine) SetLanguage(id, lang string) {
	if w := e.find(id); w != nil {
		w.activity.mu.Lock()
		defer w.activity.mu.Unlock()
		w.activity.language = lang
	}
}

func (w *writer) touch() {
	a := &w.activity
	a.mu.Lock()
	defer a.mu.Unlock()
	if !a.idleStopAt.IsZero() {
		defer w.publish()
	}
	a.lastActive, a.idleStopAt = time.Now(), time.Time{}
}

// stopIfIdle warns a learner who has done nothing for long. A later call stops their sandbox, so nobody is stopped
// without a warning.
func (w *writer) stopIfIdle() {
	after := w.engine.config.IdleAfter
	if after == 0 {
		return
	}
	a := &w.activity
	a.mu.Lock()
	stopAt, warned := a.lastActive.Add(after), !a.idleStopAt.IsZero()
	if !warned && time.Until(stopAt) <= min(idleWarning, after/2) {
		a.idleStopAt = stopAt
		w.publish()
	}
	a.mu.Unlock()
	if warned && time.Now().After(stopAt) {
		w.end(stopOrder{disposal: sleepSandbox, notice: "engine.notice.idle"})
	}
}
