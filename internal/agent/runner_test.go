package agent_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/prometheus/procfs"

	"kindlab/internal/agent"
	"kindlab/internal/agent/agenttest"
	"kindlab/internal/testenv"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// learner runs a script that has to succeed.
func learner(t *testing.T, a agenttest.Agents, script string) string {
	t.Helper()
	out, err := a.Shell.Exec(t.Context(), "set -e; "+script)
	if err != nil || out.Code != 0 {
		t.Fatalf("%s: %+v, %v", script, out, err)
	}
	return out.Text
}

func awaitEnd(t *testing.T, a agenttest.Agents, pidFile string) {
	t.Helper()
	pid, err := strconv.Atoi(strings.TrimSpace(learner(t, a, "cat "+pidFile)))
	if err != nil {
		t.Fatal(err)
	}
	testenv.Eventually(t, func() error {
		process, err := procfs.NewProc(pid)
		if err != nil {
			return nil
		}
		if stat, err := process.Stat(); err == nil && stat.State != "Z" {
			return fmt.Errorf("%s is still running", stat.Comm)
		}
		return nil
	})
}

func TestRun(t *testing.T) {
	a := agenttest.Start(t)
	learner(t, a, `echo 'def length: 99;' >.jq; echo 'echo rc' | tee .bashrc .profile >.bash_profile
		mkdir -p .local/bin; ln -s /bin/true .local/bin/kubectl-x`)
	for script, want := range map[string]agent.Output{
		`echo out; echo err >&2; exit 3`: {Code: 3, Text: "out\nerr\n"},
		`kill -9 $$`:                     {Code: 137},
		`nosuch`:                         {Code: 127, Text: "bash: line 1: nosuch: command not found\n"},
		`cat; echo "$PWD" ~`:             {Text: a.Home + " " + a.Home + "\n"},
		`cat "$KUBECONFIG"`:              {Text: "grader-secret"},
		`grep -c learner-s "$LEARNER_KUBECONFIG"`:  {Text: "1\n"},
		`env | grep -c secret`:                     {Code: 1, Text: "0\n"},
		`lab answer q 1`:                           {},
		`echo '[1]' | timeout 60 jq length`:        {Text: "1\n"},
		`type -t kubectl-x`:                        {Code: 1},
		"#" + strings.Repeat("x", 1<<19) + "\npwd": {Text: a.Home + "\n"},
	} {
		if got, err := a.Runner.Run(t.Context(), agent.AsGrader, script); err != nil || got != want {
			t.Errorf("%.60s: got %+v, %v; want %+v", script, got, err, want)
		}
	}
	if _, err := a.Runner.Run(t.Context(), "stranger", "true"); err == nil {
		t.Error("an unknown identity ran a script")
	}
}

func TestLongOutputKeepsBothEnds(t *testing.T) {
	out, err := agenttest.Start(t).Runner.Run(t.Context(), agent.AsSetup, `echo first; head -c 5000000 /dev/zero; echo last`)
	must(t, err)
	if len(out.Text) > 65<<10 || !strings.HasPrefix(out.Text, "first\n") || !strings.HasSuffix(out.Text, "last\n") {
		t.Errorf("got %d bytes: %.20q...", len(out.Text), out.Text)
	}
}

func TestCancellingKillsTheProcessGroup(t *testing.T) {
	a := agenttest.Start(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	result := make(chan error)
	go func() {
		_, err := a.Runner.Run(ctx, agent.AsSetup, `trap '' TERM; sleep 600 & echo $! >p; mv p pid; wait`)
		result <- err
	}()
	testenv.Eventually(t, func() error { _, err := os.Stat(filepath.Join(a.Home, "pid")); return err })
	cancel()
	if err := <-result; !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	awaitEnd(t, a, "pid")
}

func TestOnlyASetupLeavesBackgroundProcesses(t *testing.T) {
	a := agenttest.Start(t)
	out, err := a.Runner.Run(t.Context(), agent.AsSetup,
		`mkfifo go; (read -t 120 <>go; seq 100000; cp "$KUBECONFIG" k; mv k late) & echo started`)
	if err != nil || out.Text != "started\n" {
		t.Fatalf("got %+v, %v", out, err)
	}
	learner(t, a, "echo >go")
	testenv.Eventually(t, func() error { _, err := a.Runner.ReadFile(t.Context(), "late"); return err })

	_, err = a.Runner.Run(t.Context(), agent.AsGrader, `sleep 600 & echo $! >pid`)
	must(t, err)
	awaitEnd(t, a, "pid")
}
