package killercoda

import (
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"kindlab/internal/lab"
)

// scenario is one conversion under way.
type scenario struct {
	fsys   fs.FS
	dir    string
	lab    lab.Lab
	source lab.Source
	size   int // of source
	paths  relocation
	notes  []string
}

// content is a page with its files read.
type content struct {
	where, title, textDir                        string
	text, answer, verify, background, foreground string
}

func (s *scenario) note(format string, args ...any) {
	// A note is also a comment in lab.yaml, so it stays on one line.
	if note := strings.Join(strings.Fields(fmt.Sprintf(format, args...)), " "); !slices.Contains(s.notes, note) {
		s.notes = append(s.notes, note)
	}
}

var lastNumber = regexp.MustCompile(`(\d+)\D*$`)

func (s *scenario) convert(id string) error {
	x, err := s.readIndex()
	if err != nil {
		return err
	}
	if len(x.Details.Steps) >= lab.MaxSteps {
		return fmt.Errorf("%d steps and an intro are over the limit of %d steps a lab", len(x.Details.Steps), lab.MaxSteps)
	}
	s.lab.Title, s.lab.Summary = cmp.Or(strings.TrimSpace(x.Title), id), x.Description
	if m := lastNumber.FindStringSubmatch(fmt.Sprint(x.Time)); m != nil {
		s.lab.Minutes, _ = strconv.Atoi(m[1][:min(len(m[1]), 4)])
		if strings.Contains(m[0], "h") {
			s.lab.Minutes *= 60
		}
	}
	s.backend(x.Backend.ImageID)

	intro, finish := s.read("intro", x.Details.Intro), s.read("finish", x.Details.Finish)
	var steps []content
	for i, p := range x.Details.Steps {
		steps = append(steps, s.read(fmt.Sprint("step ", i+1), p))
	}
	s.paths = relocationOf(slices.Concat([]content{intro, finish}, steps), x.Details.Assets)
	placing := s.assets(x.Details.Assets)

	scripts := s.setup(intro)
	if intro.text != "" {
		intro.background, intro.foreground = "", ""
		s.lab.Steps = append(s.lab.Steps, s.step("intro", "Introduction", intro))
	}
	for i, c := range steps {
		s.lab.Steps = append(s.lab.Steps, s.step(fmt.Sprint("step-", i+1), fmt.Sprint("Step ", i+1), c))
	}
	s.lab.Closing, _ = s.markdown(finish, finish.text)
	if finish.background+finish.foreground != "" {
		s.note("finish: its scripts are left out: nothing runs after the last step")
	}
	s.lab.Setup = s.paths.preparation() + placing + scripts
	return nil
}

func (s *scenario) backend(image string) {
	switch {
	case strings.Contains(image, "2node"), strings.HasPrefix(image, "kubernetes-cluster"):
		s.lab.Nodes = 2
	case !strings.HasPrefix(image, "kubernetes"):
		s.note("backend %q is a machine without a cluster; here the learner has a cluster and a shell, but is not root and cannot install packages", image)
	}
}

func (s *scenario) read(where string, p page) content {
	file := func(name string) string {
		if name == "" {
			return ""
		}
		data, err := readFile(s.fsys, path.Join(s.dir, name), lab.MaxYAMLBytes)
		if err != nil {
			s.note("%s: %s is left out: %v", where, name, err)
		}
		return strings.TrimSpace(strings.ToValidUTF8(lab.Text(data), "\uFFFD"))
	}
	return content{
		where: where, title: strings.TrimSpace(p.Title), textDir: path.Dir(path.Join(s.dir, p.Text)),
		text: file(p.Text), answer: file(p.Answer), verify: file(p.Verify),
		background: file(cmp.Or(p.Background, p.CourseData)), foreground: file(cmp.Or(p.Foreground, p.Code)),
	}
}

func (s *scenario) step(id, title string, c content) lab.Step {
	step := lab.Step{ID: id, Title: cmp.Or(c.title, title), Setup: s.setup(c)}
	text, asides := c.text, []aside(nil)
	if c.verify != "" {
		if s.inspect(c.where+", verify", c.verify).needsNode {
			s.note("%s: its verify script could never pass here, so the step has no check", c.where)
		} else {
			step.Checks = []lab.Check{{ID: "verify", Says: "The task of this step is done", Script: asBash(s.paths.script(c.verify))}}
			// A hint is recorded when it is revealed, and an exam hides it.
			text, asides = cutAsides(text)
		}
	}
	if c.answer != "" {
		asides = append(asides, aside{text: c.answer, solution: true})
	}
	var commands, solution []string
	step.Text, commands = s.markdown(c, text)
	step.Text = cmp.Or(step.Text, step.Title)
	for _, a := range asides {
		hint, itsCommands := s.markdown(c, a.text)
		if hint != "" {
			step.Hints = append(step.Hints, hint)
		}
		if a.solution {
			solution = append(solution, itsCommands...)
		}
	}
	s.solve(&step, c.where, commands, solution)
	return step
}

// solve makes a solution of the commands that the learner would click.
func (s *scenario) solve(step *lab.Step, where string, commands, solution []string) {
	all := slices.Concat(commands, solution)
	unattended := slices.DeleteFunc(slices.Clone(all), interactive.MatchString)
	step.Solution = strings.Join(unattended, "\n")
	switch {
	case len(step.Checks) == 0:
	case len(unattended) == 0:
		s.note("%s: no solution: write one, or lab test fails the step", where)
	case len(unattended) < len(all):
		s.note("%s: the solution lacks the commands that need a person, such as an editor: complete it", where)
	case len(solution) == 0:
		s.note("%s: no solution was marked, so the step's clickable commands stand in for one: confirm with lab test", where)
	}
}
