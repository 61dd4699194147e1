package lint_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"kindlab/internal/app"
	"kindlab/internal/app/apptest"
	"kindlab/internal/authoring/killercoda"
	"kindlab/internal/authoring/labtest"
	"kindlab/internal/authoring/lint"
	"kindlab/internal/authoring/starter"
	"kindlab/internal/lab"
	"kindlab/internal/testenv"
)

func clean(t *testing.T, id string, src lab.Source) labtest.Lab {
	t.Helper()
	l, problems := lint.Lab(id, src)
	if len(problems) > 0 {
		t.Fatalf("%s:\n%v\n%s", id, problems, src["lab.yaml"].Data)
	}
	return labtest.Lab{Lab: l, Source: src}
}

func manual(t *testing.T, name string) string {
	page, err := os.ReadFile(filepath.Join(testenv.Root(), "docs/instructor", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(page)
}

// recipes makes a lab of each recipe on the manual's page, which shows that each stands alone.
func recipes(t *testing.T) (labs []labtest.Lab) {
	page := manual(t, "recipes.md")
	for _, fence := range regexp.MustCompile("(?ms)^```yaml\n(- id: (\\S+).*?)^```$").FindAllStringSubmatch(page, -1) {
		head := "title: A recipe\n"
		if strings.Contains(fence[1], "kindlab.local/") {
			head += "needs: [containers]\n"
		}
		labs = append(labs, clean(t, fence[2], lab.Source{"lab.yaml": {Data: []byte(head + "steps:\n" + fence[1])}}))
	}
	if headings := strings.Count(page, "\n## "); len(labs) != headings {
		t.Fatalf("the page has %d headings, but %d recipes", headings, len(labs))
	}
	return labs
}

func imported(t *testing.T) labtest.Lab {
	dest := t.TempDir()
	if _, err := killercoda.Import(filepath.Join(testenv.Root(), "internal/authoring/killercoda/testdata/repo"), dest); err != nil {
		t.Fatal(err)
	}
	id, src, err := lab.ReadDir(filepath.Join(dest, "basics"))
	if err != nil {
		t.Fatal(err)
	}
	return clean(t, id, src)
}

func TestTheTutorialsStepFailsAndIsMendedAsItSays(t *testing.T) {
	fences := regexp.MustCompile("(?ms)^```yaml\n(.*?)^```$").FindAllStringSubmatch(manual(t, "tutorial.md"), -1)
	firstSteps, _, _ := strings.Cut(string(starter.Source("tutorial")["lab.yaml"].Data), "  - id: owner\n")
	loose := firstSteps + fences[0][1]
	mended := loose[:strings.LastIndex(loose, "        match:")] + fences[1][1] + loose[strings.LastIndex(loose, "    solution:"):]
	labs := []labtest.Lab{
		clean(t, "loose", lab.Source{"lab.yaml": {Data: []byte(loose)}}), clean(t, "mended", lab.Source{"lab.yaml": {Data: []byte(mended)}}),
	}
	a := apptest.Start(t, func(c *app.Config) { c.NoShippedLabs = true })
	results, err := labtest.Run(t.Context(), a.Supply, labs, labtest.Options{Seed: 1, Parallel: 2, Step: "expose"})
	if err != nil || len(results) != 4 {
		t.Fatal(results, err)
	}
	for _, r := range results {
		if fails := r.Lab == "loose" && r.Case == labtest.Mistake; (r.Status == labtest.Passed) == fails {
			t.Errorf("%s: %s %s: %s", r.Lab, r.Name(), r.Status, r.Detail())
		}
	}
}

func TestRecipesAndAnImportedScenarioReallyRun(t *testing.T) {
	labs := append(recipes(t), imported(t))
	a := apptest.Start(t, func(c *app.Config) { c.NoShippedLabs = true })
	results, err := labtest.Run(t.Context(), a.Supply, labs, labtest.Options{Seed: 1, Parallel: 2})
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range results {
		if r.Status != labtest.Passed {
			t.Errorf("%s: %s: %s", r.Lab, r.Name(), r.Detail())
		}
	}
}
