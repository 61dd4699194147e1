package app_test

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"testing"

	"github.com/prometheus/procfs"

	"kindlab/internal/account"
	"kindlab/internal/app"
	"kindlab/internal/app/apptest"
	"kindlab/internal/testenv"
)

func shortLab(c *app.Config) { c.NoShippedLabs, c.Labs = true, []string{"testdata/labs"} }

// TestSoak counts what the whole process holds, so it is not parallel.
func TestSoak(t *testing.T) {
	a := apptest.Start(t, shortLab)
	cycle := func(n int) {
		learner := apptest.AddUser(t, a, fmt.Sprint("learner", n), account.Student)
		path := learner.Start(t, "short")
		if n%4 != 3 { // That one is stopped as it starts.
			learner.Type(t, path, "setsid sleep 600 & kubectl create cm a", "created")
			learner.Await(t, path, "ready "+atLook)
		}
		learner.Call(t, "DELETE "+path+"/sandbox", "", 200, `"sandbox":"stopped"`)
	}
	sockets := func() (n int) { // The other descriptors are SQLite's, which keeps a pool.
		for _, target := range must(must(procfs.Self()).FileDescriptorTargets()) {
			if filepath.Dir(target) != a.Config.Data {
				n++
			}
		}
		return n
	}
	goroutines, descriptors := runtime.NumGoroutine(), sockets()
	for n := range must(strconv.Atoi(cmp.Or(os.Getenv("KINDLAB_SOAK_CYCLES"), "4"))) {
		cycle(n)
	}
	testenv.Eventually(t, func() error {
		files := must(filepath.Glob(filepath.Join(a.Config.Data, "embedded", "*", "*")))
		process := descendant(os.Getpid(), "")
		if g, d := runtime.NumGoroutine(), sockets(); g > goroutines || d > descriptors || len(files) > 0 || process != 0 || a.Supply.Stats().Used > 0 {
			stacks := make([]byte, 1<<16)
			return fmt.Errorf("goroutines went from %d to %d and descriptors from %d to %d; left are files %v, process %d and %+v\n%s",
				goroutines, g, descriptors, d, files, process, a.Supply.Stats(), stacks[:runtime.Stack(stacks, true)])
		}
		return nil
	})
}
