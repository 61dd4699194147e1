package check

import (
	"cmp"
	"errors"
	"net/http"
	"slices"
	"strings"

	"kindlab/internal/check/live"
	"kindlab/internal/check/verdict"
	"kindlab/internal/check/words"
	"kindlab/internal/lab"
	"kindlab/internal/locale"
)

// maxPods bounds how many Pods one check reads logs or answers from.
const maxPods = 20

func logPods(l lab.Log) podSet { return podSet{inNamespace(l.Namespace), l.Name, l.Selector} }

func expectLog(l lab.Log) locale.Msg {
	return logPods(l).say("check.log.expected", "Container", optional(l.Container), "Previous", flag(l.Previous), "Text", words.Code(l.Contains))
}

// log passes if any of the Pods has the text in the log of the container, or without one, of any container.
func (e *evaluation) log() error {
	want := *e.check.Log
	pods, err := e.pods(logPods(want))
	if err != nil {
		return err
	}
	e.conclude(false, logPods(want).say("check.pods.none"))
	best, unread := -1, error(nil)
	keep := func(rank int, ref verdict.Ref, observed ...locale.Msg) {
		if rank > best {
			best = rank
			e.conclude(false, observed...)
			e.point(ref)
		}
	}
	for _, pod := range pods[:min(len(pods), maxPods)] {
		ref := verdict.Ref{Kind: "Pod", Namespace: pod.Namespace, Name: pod.Name}
		keep(0, ref, about(ref, "check.log.noContainer", "Container", words.Code(want.Container)))
		for _, container := range slices.Concat(pod.Spec.Containers, pod.Spec.InitContainers) {
			if container.Name != cmp.Or(want.Container, container.Name) {
				continue
			}
			answer, err := e.reader.Log(e.ctx, pod.Namespace, pod.Name, container.Name, want.Previous)
			line, shared := nearestLine(answer.Body, want.Contains)
			switch {
			case err != nil:
				return err
			case answer.Status >= http.StatusInternalServerError: // The node did not answer.
				unread = &live.ReadError{Err: errors.New(answer.Refusal)}
			case answer.Status != http.StatusOK:
				keep(1, ref, about(ref, "check.log.none"), locale.M("check.error.said", "Detail", words.Code(answer.Refusal)))
			case strings.Contains(answer.Body, want.Contains):
				e.conclude(true, about(ref, "check.log.has"))
				e.point(ref)
				return nil
			case line == "":
				keep(2, ref, about(ref, "check.log.empty"))
			default:
				keep(3+shared, ref, about(ref, "check.log.lacks", "Line", words.Code(line)))
			}
		}
	}
	return unread
}

// nearestLine gives the first of the lines that have the most of the wanted words. So it stays the same while a log grows.
func nearestLine(text, want string) (nearest string, shared int) {
	wanted := strings.Fields(strings.ToLower(want))
	for line := range strings.Lines(text) {
		lower, n := strings.ToLower(line), 0
		for _, word := range wanted {
			if strings.Contains(lower, word) {
				n++
			}
		}
		if n > shared || nearest == "" {
			nearest, shared = strings.TrimSpace(line), n
		}
	}
	return nearest, shared
}
