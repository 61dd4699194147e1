package app_test

import (
	"encoding/json"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"kindlab/internal/app/apptest"
	"kindlab/internal/testenv"
)

func TestOperatingAServerThatIsInUse(t *testing.T) {
	t.Parallel()
	i, metrics := install(t, t.TempDir()), freeAddress(t)
	i.serve("--metrics-listen", metrics, "--log-json", "--log-level", "debug")
	ana := i.student("ana")
	path := ana.Start(t, "short")
	ana.Type(t, path, "echo mine > note; kubectl create cm a", "created")
	ana.Await(t, path, "ready "+atLook)

	for _, line := range []string{`kindlab_verdicts_total{state="pass"} 1`, `kindlab_sandbox_start_seconds_count{driver="embedded"} 1`, "\nkindlab_sandboxes 1\n"} {
		apptest.Client{URL: "http://" + metrics}.Call(t, "GET /metrics", "", 200, line)
	}
	ana.Call(t, "GET /metrics", "", 404, "")

	link := strings.TrimPrefix(i.run("user", "link", "ana"), ana.URL)
	ok(t, must(http.Get(ana.URL+link)).Body.Close())
	for line := range strings.Lines(i.logged()) {
		if !json.Valid([]byte(line)) || strings.Contains(line, ana.Token) || strings.Contains(line, filepath.Base(link)) {
			t.Errorf("this line of the log is not JSON, or holds a secret: %s", line)
		}
	}

	// Stopping saves the learner's files at once.
	ana.Call(t, "DELETE "+path+"/sandbox", "", 200, "")
	ana.Start(t, "short")
	ana.Await(t, path, "ready "+atLook)
	backup := filepath.Join(t.TempDir(), "a backup?.db")
	i.run("backup", backup)
	i.refuses("file exists", "backup", backup)
	ana.Type(t, path, "kubectl get secrets", "No resources")
	ana.Await(t, path, "ready "+atRemove)
	bo := i.student("bo")

	junk := filepath.Join(t.TempDir(), "junk")
	whole := must(os.ReadFile(backup))
	for _, content := range [][]byte{nil, []byte("name,grade\n"), whole[:len(whole)/2]} {
		ok(t, os.WriteFile(junk, content, 0o600))
		i.refuses(junk, "restore", junk)
	}
	bo.Call(t, "GET /api/v1/labs", "", 200, "short")

	i.run("restore", backup)
	testenv.Eventually(t, func() error {
		response, err := http.Get(ana.URL + "/healthz")
		if err != nil {
			return err
		}
		return response.Body.Close()
	})
	bo.Call(t, "GET /api/v1/labs", "", 401, "")
	equal(t, "the attempt", ana.Start(t, "short"), path)
	ana.Await(t, path, "ready "+atLook)
	ana.Type(t, path, "echo $(cat note)$?", "mine0")
	equal(t, "sandboxes", sandboxesIn(i.data), 1)
	equal(t, "replaced databases kept", len(must(filepath.Glob(i.data+"/before-restore-*/kindlab.db"))), 1)

	equal(t, "prune", i.run("prune"), "Sandboxes destroyed: 1.")
	ana.AwaitText(t, path, `"sandbox":"stopped"`)
	equal(t, "the score", ana.View(t, "GET "+path, "").Score, 1)
}
