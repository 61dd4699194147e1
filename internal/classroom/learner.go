package classroom

import (
	"slices"

	"kindlab/internal/attempt"
)

// Learner is one person's assignments, in all their classes, and their attempts.
type Learner struct {
	Tasks []Task
	// Attempts is newest first, and has no previews.
	Attempts []*attempt.Attempt
}

// Latest is the attempt that was started or resumed last, or nil. Boards show it.
func (r Record) Latest() (latest *Work) {
	for i, w := range r.Work {
		if latest == nil || w.usedSince(*latest) {
			latest = &r.Work[i]
		}
	}
	return latest
}

func (w Work) usedSince(other Work) bool {
	return !later(w.StartedAt, w.ResumedAt).Before(later(other.StartedAt, other.ResumedAt))
}

// InUse is the attempt that a start resumes, or nil if a start begins a new one. This is the only place that decides it.
func (r Record) InUse() *Work {
	if w := r.Latest(); w != nil && !w.StartedAt.Before(r.Extension.RetakeAfter) {
		return w
	}
	return nil
}

// AwaitsRetake is whether a retake has been granted and not yet begun.
func (r Record) AwaitsRetake() bool { return len(r.Work) > 0 && r.InUse() == nil }

// Resumes is InUse for a lab that is started under a task, or as free practice if task is nil.
func (l Learner) Resumes(labID string, task *Task) *attempt.Attempt {
	var record Record
	if task != nil {
		record = task.Record
	}
	for _, a := range slices.Backward(l.Attempts) {
		if task == nil && a.LabID == labID && a.AssignmentID == 0 {
			record.Work = append(record.Work, WorkOf(a))
		}
	}
	w := record.InUse()
	for _, a := range l.Attempts {
		if w != nil && a.ID == w.ID {
			return a
		}
	}
	return nil
}
