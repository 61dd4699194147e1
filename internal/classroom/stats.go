package classroom

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"kindlab/internal/attempt"
	"kindlab/internal/check/verdict"
	"kindlab/internal/lab"
	"kindlab/internal/locale"
)

// Stats is where a lab is hard, from each student's newest attempt.
type Stats struct {
	Assignment Titled      `json:"assignment"`
	Students   int         `json:"students"`
	Started    int         `json:"started"`
	Finished   int         `json:"finished"`
	Steps      []StepStats `json:"steps"`
	// Failing has the checks that most students got wrong first.
	Failing []CheckStats `json:"failing"`
}

// StepStats is one stage of the funnel.
type StepStats struct {
	ID            string `json:"id"`
	Title         string `json:"title"`
	Reached       int    `json:"reached"`
	Passed        int    `json:"passed"`
	Skipped       int    `json:"skipped"`
	UsedHints     int    `json:"usedHints"`
	MedianSeconds int    `json:"medianSeconds"`
	P90Seconds    int    `json:"p90Seconds"`
}

// CheckStats is a check that students got wrong.
type CheckStats struct {
	Step  string `json:"step"`
	Check string `json:"check"`
	Says  string `json:"says"`
	// Students is how many ever had it wrong, and Now how many still do.
	Students int `json:"students"`
	Now      int `json:"now"`
	// Observed has the commonest first.
	Observed []Observation `json:"observed"`
}

// Observation is one way of being wrong.
type Observation struct {
	Text     string `json:"text"`
	Students int    `json:"students"`
}

// Miss is a failed verdict that says something about the student: it came after the check's first verdict, or it
// still stands. Every check fails when its step opens, and that is nobody's mistake.
type Miss struct {
	AttemptID string
	attempt.Key
	Observed locale.Text
	// Answer is what they had answered, if the check is a question.
	Answer string
}

// How much of the long tail is shown.
const (
	topChecks       = 10
	topObservations = 4
)

// Stats counts the funnel, the times and the misses.
func (e Evidence) Stats(misses []Miss) Stats {
	s := Stats{Assignment: e.Assignment, Started: len(e.Runs), Steps: []StepStats{}, Failing: []CheckStats{}}
	for _, m := range e.Members {
		if m.Role == Student {
			s.Students++
		}
	}
	params, failingNow := map[string]map[string]string{}, map[attempt.Key]int{}
	for _, r := range e.Runs {
		params[r.ID] = r.Params
		if r.Finished() {
			s.Finished++
		}
		for _, v := range r.Verdicts {
			if v.State == verdict.Fail {
				failingNow[v.Key]++
			}
		}
	}
	byCheck := map[attempt.Key][]Miss{}
	for _, m := range misses {
		if _, newest := params[m.AttemptID]; newest {
			byCheck[m.Key] = append(byCheck[m.Key], m)
		}
	}
	times := stepTimes(e.Assignment.Assignment, e.Runs)
	for _, step := range e.Labs[e.Assignment.RevisionID].Steps {
		stage := e.funnel(step.ID)
		stage.Title = step.Title
		stage.MedianSeconds, stage.P90Seconds = int(quantile(times[step.ID], 50).Seconds()), int(quantile(times[step.ID], 90).Seconds())
		s.Steps = append(s.Steps, stage)
		for _, c := range step.Checks {
			if key := (attempt.Key{Step: step.ID, Check: c.ID}); byCheck[key] != nil {
				students, observed := e.observations(c, byCheck[key], params)
				s.Failing = append(s.Failing, CheckStats{step.Title, c.ID, c.Says, students, failingNow[key], observed})
			}
		}
	}
	slices.SortStableFunc(s.Failing, func(a, b CheckStats) int { return cmp.Compare(b.Students, a.Students) })
	s.Failing = s.Failing[:min(len(s.Failing), topChecks)]
	return s
}

func (e Evidence) funnel(stepID string) StepStats {
	stage := StepStats{ID: stepID}
	for _, r := range e.Runs {
		for _, step := range r.Steps {
			if step.ID != stepID || step.State == attempt.Locked {
				continue
			}
			stage.Reached++
			stage.UsedHints += min(1, step.Hints)
			switch step.State {
			case attempt.Passed:
				stage.Passed++
			case attempt.Skipped:
				stage.Skipped++
			}
		}
	}
	return stage
}

// observations counts each student once for each thing that was observed of them.
func (e Evidence) observations(c lab.Check, misses []Miss, params map[string]map[string]string) (int, []Observation) {
	everyone, by := map[string]bool{}, map[string]map[string]bool{}
	for _, m := range misses {
		if m.Answer != "" {
			m.Observed = locale.Text{locale.M("classroom.answered", "Answer", spell(c, m.Answer))}
		}
		text := generalise(m.Observed, params[m.AttemptID]).In(e.Lang)
		if by[text] == nil {
			by[text] = map[string]bool{}
		}
		everyone[m.AttemptID], by[text][m.AttemptID] = true, true
	}
	var all []Observation
	for text, students := range by {
		all = append(all, Observation{text, len(students)})
	}
	slices.SortFunc(all, func(a, b Observation) int { return cmp.Or(b.Students-a.Students, strings.Compare(a.Text, b.Text)) })
	return len(everyone), all[:min(len(all), topObservations)]
}

// spell gives chosen ids as their choices' text, and a typed answer as code.
func spell(c lab.Check, answer string) string {
	if c.Ask == nil || c.Ask.Choices == nil {
		return "`" + strings.ReplaceAll(answer, "`", "'") + "`"
	}
	var chosen []string
	for _, choice := range c.Ask.Choices {
		if slices.Contains(strings.Split(answer, ","), choice.ID) {
			chosen = append(chosen, choice.Text)
		}
	}
	return strings.Join(chosen, " + ")
}

// generalise puts params' names back for their values, so that one mistake in different students' namespaces is
// counted as one. Numbers and short values are left alone: they could be anything.
func generalise(text locale.Text, params map[string]string) locale.Text {
	general := slices.Clone(text)
	for _, name := range slices.Sorted(maps.Keys(params)) {
		if value := params[name]; len(strings.Trim(value, "0123456789")) > 2 {
			for i, m := range general {
				general[i].Args = make(map[string]string, len(m.Args))
				for arg, v := range m.Args {
					general[i].Args[arg] = strings.ReplaceAll(v, value, "$"+name)
				}
			}
		}
	}
	return general
}
