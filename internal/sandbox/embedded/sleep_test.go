package embedded

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"

	"kindlab/internal/agent/agenttest"
	"kindlab/internal/sandbox"
	"kindlab/internal/sandbox/embedded/keeper"
	"kindlab/internal/sandbox/sandboxtest"
	"kindlab/internal/testenv"
)

func sleeper(box *sandboxtest.Box) sandbox.Sleeper { return box.Sandbox.(sandbox.Sleeper) }

func testFreeze(t *testing.T, d *Driver, box *sandboxtest.Box) {
	tab := agenttest.Attach(t, box.Shell, "freeze")
	tab.Type(t, "sh -c 'echo up$?; exec sleep 500'\r", "up0")
	tab.Type(t, "\x1a", "Stopped")
	tab.Type(t, "sh -c 'echo reading$?; exec sed s/^/foreground:/'\r", "reading0")
	for i := range 10 {
		must(t, sleeper(box).Freeze(t.Context()))
		for _, p := range processesOf(d, box.ID()) {
			if p.state != "T" && !strings.HasPrefix(p.command, d.bwrap) && !strings.HasPrefix(p.command, agentPath+" "+keeper.Command) {
				t.Fatalf("not frozen: %+v", p)
			}
		}
		_, err := box.Health(t.Context())
		must(t, err)
		box.Attach(t, d)
		tab.Type(t, fmt.Sprintf("%d\r", i), fmt.Sprintf("foreground:%d", i))
	}
	equal(t, "the job that the learner stopped", processOf(t, d, box.ID(), "sleep 500").state, "T")
	box.Learner(t, "kubectl get nodes")
}

func testSleep(t *testing.T, d *Driver, box *sandboxtest.Box) {
	const listing = `find ~/kept /tmp/kept -printf '%p %y %m %s %l\n' -name shut -prune | grep -v ' d 7' | sort; cat ~/kept/f; kubectl get configmap kept -o 'jsonpath={.metadata.uid}'`
	before := box.Learner(t, `kubectl create namespace chosen >/dev/null; kubectl config set-context --current --namespace chosen >/dev/null
		kubectl create configmap kept >/dev/null; mkdir -p kept/shut; cd kept; echo text | tee f shut/f >/tmp/kept
		ln -s /etc/passwd link; mkfifo fifo; truncate -s 100G sparse; chmod 0 shut/f shut; `+listing)
	_, cursor := sandboxtest.Requests(t, box, "")

	// With nowhere to save the files, it stays awake.
	obstacle := d.folder(box.ID()).path(savedDir, keeper.SavedFiles+".part")
	must(t, os.MkdirAll(obstacle+"/in the way", 0o700))
	if err := sleeper(box).Sleep(t.Context()); err == nil || errors.Is(err, sandbox.ErrGone) {
		t.Fatalf("got %v", err)
	}
	box.Learner(t, "true")
	must(t, os.RemoveAll(obstacle))

	processes := processesOf(d, box.ID())
	must(t, sleeper(box).Freeze(t.Context()))
	must(t, sleeper(box).Sleep(t.Context()))
	awaitEnd(t, processes)
	if _, err := box.Health(t.Context()); errors.Is(err, sandbox.ErrGone) {
		t.Error("asleep, it is taken for lost")
	}
	if ids, err := d.List(t.Context()); err != nil || !slices.Contains(ids, box.ID()) {
		t.Errorf("asleep, the list is %v, %v", ids, err)
	}
	var wakers sync.WaitGroup
	for range 3 {
		wakers.Go(func() {
			if _, err := d.Attach(t.Context(), box.ID()); err != nil {
				t.Error(err)
			}
		})
	}
	wakers.Wait()
	box.Attach(t, d)
	equal(t, "after sleep", box.Learner(t, listing), before)
	equal(t, "a shut file", box.Learner(t, "chmod 700 kept/shut kept/shut/f; cat kept/shut/f"), "text")
	sandboxtest.AwaitRequest(t, box, cursor, "kept")
}

func testDeadControlPlane(t *testing.T, d *Driver, box *sandboxtest.Box) {
	const uid = ` -o 'jsonpath={.metadata.uid}'`
	_, cursor := sandboxtest.Requests(t, box, "")
	before := box.Learner(t, "kubectl create configmap survivor"+uid)
	cluster := processOf(t, d, box.ID(), clusterPath)
	must(t, syscall.Kill(cluster.pid, syscall.SIGKILL))
	awaitEnd(t, []hostProcess{cluster})
	testenv.Eventually(t, func() error {
		_, err := box.Health(t.Context())
		must(t, err)
		if out, err := box.Shell.Exec(t.Context(), "kubectl get configmap survivor"+uid); out.Text != before {
			return errors.Join(errors.New(out.Text), err)
		}
		return nil
	})
	sandboxtest.AwaitRequest(t, box, cursor, "survivor")
}
