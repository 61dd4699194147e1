package check

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"strings"

	"kindlab/internal/agent"
	"kindlab/internal/check/words"
	"kindlab/internal/lab"
	"kindlab/internal/locale"
)

func expectFile(want lab.File) locale.Msg {
	path := words.Code(want.Path)
	switch {
	case want.Equals != nil:
		return locale.M("check.file.equals", "Path", path, "Text", words.Code(plain(*want.Equals)))
	case want.Contains != nil:
		return locale.M("check.file.contains", "Path", path, "Text", words.Code(plain(*want.Contains)))
	}
	return locale.M("check.file.exists", "Path", path)
}

func (e *evaluation) file(machine Machine) error {
	want := e.check.File
	path := words.Code(want.Path)
	data, err := machine.ReadFile(e.ctx, want.Path)
	// A dialer that finds no socket says ErrNotExist too, and that is not about the learner's file.
	_, unreachable := errors.AsType[*net.OpError](err)
	for key, learners := range map[string]error{
		"check.file.missing": fs.ErrNotExist, "check.file.unreadable": fs.ErrPermission,
		"check.file.irregular": agent.ErrNotRegular, "check.file.large": agent.ErrTooLarge,
	} {
		if errors.Is(err, learners) && !unreachable {
			e.conclude(false, locale.M(key, "Path", path))
			return nil
		}
	}
	if err != nil {
		return fmt.Errorf("%w: %w", errMachine, err)
	}
	got := plain(string(data))
	switch {
	case want.Equals != nil && got != plain(*want.Equals):
		e.conclude(false, firstDifference(plain(*want.Equals), got)...)
	case want.Contains != nil && !strings.Contains(got+"\n", strings.ReplaceAll(*want.Contains, "\r\n", "\n")):
		e.conclude(false, locale.M("check.file.lacks"))
		if strings.Contains(strings.ToLower(got), strings.ToLower(plain(*want.Contains))) && !strings.Contains(got, plain(*want.Contains)) {
			e.observe(locale.M("check.near.case"))
		}
	default:
		e.conclude(true, locale.M("check.file.good"))
	}
	return nil
}

// plain takes away what editors add unseen: a byte order mark, carriage returns, and blank space at the end.
func plain(text string) string {
	return strings.TrimRight(strings.ReplaceAll(strings.TrimPrefix(text, "\uFEFF"), "\r\n", "\n"), " \t\n")
}

func firstDifference(want, got string) locale.Text {
	if got == "" {
		return locale.Text{locale.M("check.file.empty")}
	}
	wantLines, gotLines := strings.Split(want, "\n"), strings.Split(got, "\n")
	i := 0
	for i < len(wantLines) && i < len(gotLines) && wantLines[i] == gotLines[i] {
		i++
	}
	switch {
	case i == len(gotLines):
		return locale.Text{locale.M("check.file.short", "Line", i, "Want", words.Code(wantLines[i]))}
	case i == len(wantLines):
		return locale.Text{locale.M("check.file.long", "Line", i+1, "Got", words.Code(gotLines[i]))}
	}
	return locale.Text{locale.M("check.file.line", "Line", i+1, "Got", words.Code(gotLines[i]), "Want", words.Code(wantLines[i]))}
}

// script gives the script all of the evaluation's time, and takes more from outer for what follows.
func (e *evaluation) script(outer context.Context, machine Machine) error {
	code, output, err := machine.Script(e.ctx, e.check.Script)
	if err != nil {
		return fmt.Errorf("%w: %w", errMachine, err)
	}
	// With the cluster down, `kubectl get` fails and `! kubectl get` succeeds, and neither says anything of the learner.
	ctx, cancel := context.WithTimeout(outer, timeout)
	defer cancel()
	if err := e.reader.Ping(ctx); err != nil {
		return err
	}
	if code == 0 {
		e.conclude(true, locale.M("check.script.passed"))
		return nil
	}
	e.conclude(false, locale.M("check.script.failed", "Code", code))
	if lines := strings.Split(strings.TrimSpace(plain(output)), "\n"); lines[0] != "" {
		e.observe(locale.M("check.script.said", "Output", words.LongCode(strings.Join(lines[max(0, len(lines)-3):], " ⏎ "), 400)))
	}
	return nil
}
