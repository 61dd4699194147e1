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

// InUse is the attempt that a start resumes, or nil if a start begins a new one. This is the only place that decides it.
func (r Record) InUse() *Work {
	if n := len(r.Work); n > 0 && !r.Work[n-1].StartedAt.Before(r.Extension.RetakeAfter) {
		return &r.Work[n-1]
	}
	return nil
}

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
