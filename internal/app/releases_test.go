package app_test

import (
	"database/sql"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"kindlab/internal/account"
	"kindlab/internal/app"
	"kindlab/internal/app/apptest"
	"kindlab/internal/store"
	"kindlab/internal/testenv"
)

var release = flag.String("release", "", "add a database made by this code to testdata/releases, under this name")

// keptAnswer is what a release answered from its own database.
type keptAnswer struct{ User, Path, Body string }

// TestEveryReleasesDatabaseOpensWhole holds today's code to each folder of testdata/releases. Those never change.
func TestEveryReleasesDatabaseOpensWhole(t *testing.T) {
	t.Parallel()
	if *release != "" {
		keepRelease(t, filepath.Join("testdata", "releases", *release))
	}
	folders := must(filepath.Glob("testdata/releases/*"))
	equal(t, "there are releases", len(folders) > 0, true)
	for _, folder := range folders {
		data := t.TempDir()
		ok(t, os.CopyFS(data, os.DirFS(folder)))
		db := openDatabase(t, data)
		before := countRows(t, db)
		a := apptest.Start(t, shortLab, func(c *app.Config) { c.Data, c.Classes.RecordingDays = data, 100*365 })
		after := countRows(t, db)
		for table, n := range before {
			if after[table] < n {
				t.Errorf("%s: %s had %d rows, and has %d", folder, table, n, after[table])
			}
		}
		as := func(name string) apptest.Client {
			user := must(a.Store.UserNamed(t.Context(), name))
			return apptest.Client{URL: a.URL, Token: must(a.Auth.NewToken(t.Context(), user.ID, ""))}
		}
		var answers []keptAnswer
		ok(t, json.Unmarshal(must(os.ReadFile(filepath.Join(folder, "answers.json"))), &answers))
		for _, kept := range answers {
			body := as(kept.User).Call(t, "GET "+kept.Path, "", 200, "")
			var was, is any = kept.Body, string(body)
			if json.Valid(body) {
				ok(t, json.Unmarshal([]byte(kept.Body), &was))
				ok(t, json.Unmarshal(body, &is))
			}
			holds(t, folder+": "+kept.Path, is, was)
		}
		ana := as("ana@example.com")
		path := ana.Start(t, "short")
		ana.Type(t, path, "echo $(cat note)$?; kubectl delete cm a; lab answer name a", "mine0")
		ana.Await(t, path, "ready passed(pass) passed(pass) passed(pass,pass)")
	}
}

// holds compares JSON. A later release may add fields, and reword its messages.
func holds(t *testing.T, at string, is, was any) {
	t.Helper()
	switch was := was.(type) {
	case map[string]any:
		is, _ := is.(map[string]any)
		for key := range was {
			if key == "notice" || key == "expected" || key == "observed" {
				text, _ := is[key].(string)
				equal(t, at+"."+key+" is empty", text == "", was[key] == "")
			} else {
				holds(t, at+"."+key, is[key], was[key])
			}
		}
	case []any:
		is, _ := is.([]any)
		equal(t, at+": length", len(is), len(was))
		for i := range min(len(is), len(was)) {
			holds(t, fmt.Sprintf("%s[%d]", at, i), is[i], was[i])
		}
	default:
		equal(t, at, fmt.Sprint(is), fmt.Sprint(was))
	}
}

func countRows(t *testing.T, db *sql.DB) map[string]int {
	var tables string
	ok(t, db.QueryRow(`SELECT group_concat(name, ' ') FROM sqlite_schema WHERE type = 'table' AND name != 'credentials'`).Scan(&tables))
	counts := map[string]int{}
	for table := range strings.FieldsSeq(tables) {
		var n int
		ok(t, db.QueryRow(`SELECT count(*) FROM `+table).Scan(&n))
		counts[table] = n
	}
	return counts
}

// keepRelease runs a small class, and saves its database with what the API says of it.
func keepRelease(t *testing.T, folder string) {
	ok(t, os.MkdirAll(filepath.Dir(folder), 0o755))
	ok(t, os.Mkdir(folder, 0o755))
	a := apptest.Start(t, shortLab)
	const class, seat = "/api/v1/classes/1", "/api/v1/assignments/1/students/2"
	teacher, ana := apptest.AddUser(t, a, "teacher", account.Instructor), apptest.AddUser(t, a, "ana@example.com", account.Student)
	teacher.Call(t, "POST /api/v1/classes", `{"name": "Turma Ж", "timeZone": "America/Sao_Paulo"}`, 200, "")
	teacher.Call(t, "POST "+class+"/roster", "email,name,student_id\nana@example.com,Ana Peña,007\nbo@example.com,=Бо,008\n", 200, "")
	teacher.Call(t, "POST "+class+"/assignments", `{"lab": "short", "dueAt": "2999-01-01T09:00"}`, 200, "")

	path := ana.Start(t, "short")
	ana.Await(t, path, "ready "+atMake)
	ana.Call(t, "POST "+path+"/steps/make/hint", "", 200, "")
	ana.Type(t, path, "echo mine > note; kubectl create cm a", "created")
	ana.Await(t, path, "ready "+atLook)
	ana.Type(t, path, "kubectl get secrets", "No resources")
	ana.Await(t, path, "ready "+atRemove)
	ana.Call(t, "POST "+path+"/answers", `{"check": "name", "value": "b"}`, 200, "")
	ana.Call(t, "PUT "+path+"/help", `{"message": "¿Y ahora?"}`, 204, "")
	testenv.Eventually(t, func() error {
		if len(must(a.Store.RecordedTabs(t.Context(), filepath.Base(path)))) == 0 {
			return errors.New("nothing is recorded")
		}
		return nil
	})
	ana.Call(t, "DELETE "+path+"/sandbox", "", 200, "")
	teacher.Call(t, "PUT "+seat+"/extension", `{"dueAt": "2999-02-01T09:00"}`, 200, "")
	teacher.Call(t, "POST "+seat+"/overrides", `{"points": 2.5, "reason": "An outage", "comment": "Well done"}`, 200, "")

	review := "/api/v1/reviews/" + filepath.Base(path)
	answers := []keptAnswer{
		{User: "ana@example.com", Path: path}, {User: "teacher", Path: class + "/roster.csv"}, {User: "teacher", Path: class + "/gradebook.csv"},
		{User: "teacher", Path: seat}, {User: "teacher", Path: review}, {User: "teacher", Path: review + "/recording.cast"},
	}
	for i, kept := range answers {
		client := map[string]apptest.Client{"teacher": teacher, "ana@example.com": ana}[kept.User]
		answers[i].Body = string(client.Call(t, "GET "+kept.Path, "", 200, ""))
	}
	ok(t, os.WriteFile(filepath.Join(folder, "answers.json"), must(json.MarshalIndent(answers, "", " ")), 0o644))
	ok(t, store.Backup(t.Context(), a.Config.Data, filepath.Join(folder, store.FileName)))
}
