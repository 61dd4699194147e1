package classroom

import (
	"errors"
	"fmt"
	"testing"

	"kindlab/internal/attempt"
	"kindlab/internal/locale"
)

func task(id int64, mode attempt.Mode, opens, due float64, edits ...func(*Task)) Task {
	t := Task{Assignment: Assignment{ID: id, LabID: "lab", Mode: mode, OpensAt: at(opens), DueAt: at(due), Minutes: 30}, LastDue: at(due)}
	for _, edit := range edits {
		edit(&t)
	}
	return t
}

func sat(t *Task) { t.Work = []Work{finished("a", 5, 4)} }

func TestAdmit(t *testing.T) {
	const practice, exam = attempt.Practice, attempt.Exam
	for name, c := range map[string]struct {
		tasks  []Task
		chosen int64
		want   string
	}{
		"not assigned":                  {nil, 0, "practice 0 0s"},
		"assigned":                      {[]Task{task(1, practice, 0, 20)}, 0, "practice 1 0s"},
		"late work is taken":            {[]Task{task(1, practice, 0, 5)}, 0, "practice 1 0s"},
		"not open yet":                  {[]Task{task(1, practice, 15, 20)}, 0, "classroom.not_open"},
		"archived":                      {[]Task{task(1, exam, 15, 20, func(t *Task) { t.Class.Archived = true })}, 0, "practice 0 0s"},
		"two classes: due first":        {[]Task{task(1, practice, 0, 30), task(2, practice, 0, 20)}, 0, "practice 2 0s"},
		"two classes: then the other":   {[]Task{task(1, practice, 0, 30), task(2, practice, 0, 20, sat)}, 0, "practice 1 0s"},
		"two classes: the open one":     {[]Task{task(1, practice, 0, 30), task(2, practice, 15, 20)}, 0, "practice 1 0s"},
		"two classes: chosen":           {[]Task{task(1, practice, 0, 30), task(2, practice, 0, 20)}, 1, "practice 1 0s"},
		"another class's is not chosen": {[]Task{task(1, practice, 0, 30)}, 7, "classroom.ended"},
		"exam":                          {[]Task{task(1, exam, 0, 20)}, 0, "exam 1 30m0s"},
		"extra time":                    {[]Task{task(1, exam, 0, 20, func(t *Task) { t.Extension.ExtraMinutes = 15 })}, 0, "exam 1 45m0s"},
		"a coming exam bars practice":   {[]Task{task(1, practice, 0, 20), task(2, exam, 15, 20)}, 0, "classroom.exam_not_open"},
		"and choosing practice":         {[]Task{task(1, practice, 0, 20), task(2, exam, 0, 20)}, 1, "classroom.locked"},
		"closed while others have time": {[]Task{task(1, exam, 0, 5, func(t *Task) { t.LastDue = at(12) })}, 0, "classroom.exam_closed"},
		"closed for all is practice":    {[]Task{task(1, exam, 0, 5, sat)}, 0, "practice 0 0s"},
	} {
		task, err := Admit(c.tasks, "lab", c.chosen, at(10))
		rules := attempt.Rules{Mode: practice}
		if task != nil {
			rules = task.Assignment.RulesFor(task.Extension)
		}
		got := fmt.Sprint(rules.Mode, " ", rules.AssignmentID, " ", rules.TimeLimit)
		if e, ok := errors.AsType[*locale.Error](err); ok {
			got = e.Msg.Key
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestEarlierAttemptsAreSealedByAnExam(t *testing.T) {
	practice := &attempt.Attempt{LabID: "lab", Rules: attempt.Rules{Mode: attempt.Practice}}
	sitting := &attempt.Attempt{LabID: "lab", Rules: attempt.Rules{Mode: attempt.Exam}, FinishedAt: at(6)}
	retake := func(t *Task) { t.Extension.RetakeAfter = at(7) }
	for name, c := range map[string]struct {
		task   Task
		a      *attempt.Attempt
		sealed bool
	}{
		"before the exam":       {task(1, attempt.Exam, 15, 20), practice, true},
		"after it closes":       {task(1, attempt.Exam, 0, 5), practice, false},
		"assigned as practice":  {task(1, attempt.Practice, 15, 20), practice, false},
		"one's own marked exam": {task(1, attempt.Exam, 0, 20, sat), sitting, false},
		"with a retake ahead":   {task(1, attempt.Exam, 0, 20, sat, retake), sitting, true},
	} {
		if err := MayOpen([]Task{c.task}, c.a, at(10)); (err != nil) != c.sealed {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
