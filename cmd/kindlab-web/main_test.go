package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptrace"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/prometheus/procfs"

	"kindlab/internal/testenv"
)

// web is the built program, with the given variables.
type web struct {
	*exec.Cmd
	t        *testing.T
	log, url string
}

func launch(t *testing.T, env []string, args ...string) *web {
	w := &web{Cmd: exec.CommandContext(t.Context(), testenv.Programs(t).Web(), args...), t: t, log: filepath.Join(t.TempDir(), "log")}
	log, err := os.Create(w.log)
	must(t, err)
	w.Env, w.Stdout = append(env, "PORT=0", "KINDLAB_WEB_VERSION=1"), log
	must(t, errors.Join(w.Start(), log.Close()))
	t.Cleanup(func() { _ = w.Wait() })
	return w
}

func start(t *testing.T, env []string, args ...string) *web {
	w := launch(t, env, args...)
	w.url = "http://127.0.0.1:" + w.logs(`listening on port (\d+)`)[1]
	return w
}

func (w *web) logs(pattern string) (match []string) {
	w.t.Helper()
	testenv.Eventually(w.t, func() error {
		content, err := os.ReadFile(w.log)
		if match = regexp.MustCompile(pattern).FindStringSubmatch(string(content)); match == nil {
			return fmt.Errorf("the log has no %q: %s (%w)", pattern, content, err)
		}
		return nil
	})
	return match
}

func (w *web) get(ctx context.Context, path string) string {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, w.url+path, nil)
	must(w.t, err)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err.Error()
	}
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(response.Body)
	must(w.t, err)
	return fmt.Sprintf("%d %s", response.StatusCode, body)
}

func (w *web) want(path, pattern string) {
	w.t.Helper()
	if got := w.get(w.t.Context(), path); !regexp.MustCompile(pattern).MatchString(got) {
		w.t.Errorf("%s: got %q, want %q", path, got, pattern)
	}
}

func (w *web) exits(code int) {
	w.t.Helper()
	if _ = w.Wait(); w.ProcessState.ExitCode() != code {
		w.t.Errorf("got %v, want the exit code %d", w.ProcessState, code)
	}
}

func TestThePageFollowsReadinessItsFileAndItsUpstream(t *testing.T) {
	file := filepath.Join(t.TempDir(), "text")
	back := start(t, []string{"UNREADY=true", "MESSAGE_FILE=" + file})
	front := start(t, []string{"MESSAGE=variable"}, "--message=flag", "--upstream="+back.url)
	back.want("/readyz", "^503")
	back.want("/healthz", "^200")
	front.want("/", "(?s)^502 .*answered 503")
	back.want("/ready", "^200")
	back.want("/", "(?s)^500 .*no such file")
	must(t, os.WriteFile(file, []byte("from a file"), 0o644))
	front.want("/", `^200 web 1 on \S+\nflag\nweb 1 on \S+\nfrom a file\n$`)
	front.want("/unready", "^200")
	front.want("/", "^503")
	front.want("/slow/x", "^400")
	front.want("/health?a=1", "^404")
	front.logs(`GET /health\?a=1 404 from 127.0.0.1`)
}

func TestItCrashesAndRefusesBadOptions(t *testing.T) {
	w := start(t, nil, "--exit-code=3")
	w.want("/crash", "^200 .* now crashes\n$")
	w.exits(3)
	launch(t, []string{"CRASH_AFTER=1ms"}).exits(1)
	launch(t, nil, "sh").exits(2)
	w = launch(t, []string{"MEMORY=lots"})
	w.exits(2)
	w.logs("the variable MEMORY")
}

func TestItHangsButStillStops(t *testing.T) {
	w := start(t, nil, "--hang-after=1ms")
	w.logs("hanging")
	sent, answer := make(chan struct{}, 1), make(chan string)
	trace := &httptrace.ClientTrace{WroteHeaders: func() { sent <- struct{}{} }}
	go func() { answer <- w.get(httptrace.WithClientTrace(t.Context(), trace), "/healthz") }()
	<-sent
	brief, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
	defer cancel()
	if got := w.get(brief, "/healthz"); !strings.Contains(got, "deadline exceeded") {
		t.Errorf("a hung server answered %q", got)
	}
	must(t, w.Process.Signal(syscall.SIGTERM))
	w.exits(0)
	if got := <-answer; strings.HasPrefix(got, "200") {
		t.Errorf("a hung request got %q", got)
	}
}

func TestItDelaysItsStartAndItsShutdown(t *testing.T) {
	w := launch(t, []string{"START_DELAY=1h"})
	w.logs("starting")
	must(t, w.Process.Signal(syscall.SIGTERM))
	w.exits(0)
	w.logs("stopped before listening")

	w = start(t, []string{"SHUTDOWN_DELAY=1h"})
	must(t, w.Process.Signal(syscall.SIGTERM))
	w.logs("shutting down")
	w.want("/", "^200")
}

func TestItUsesMemoryAndCPU(t *testing.T) {
	w := start(t, []string{"MEMORY=64"})
	usage := func() (mib int, seconds float64) {
		process, err := procfs.NewProc(w.Process.Pid)
		must(t, err)
		stat, err := process.Stat()
		must(t, err)
		return stat.ResidentMemory() >> 20, stat.CPUTime()
	}
	held, _ := usage()
	w.want("/memory/0", "^200")
	freed, before := usage()
	w.want("/work/100", "^200")
	_, worked := usage()
	if held < 64 || freed > 32 || worked-before < 0.07 {
		t.Errorf("it held %d MiB, then %d, and worked for %.2f s", held, freed, worked-before)
	}
	w.want("/cpu/5000", "1000 millicores")
	testenv.Eventually(t, func() error {
		if _, now := usage(); now-worked < 0.1 {
			return errors.New("it uses no CPU")
		}
		return nil
	})
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
