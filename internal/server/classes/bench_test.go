package classes_test

import (
	"database/sql"
	"fmt"
	"net/http"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"

	"kindlab/internal/account"
	"kindlab/internal/app/apptest"
	"kindlab/internal/app/demo"
	"kindlab/internal/store"
)

// BenchmarkDashboards times whole requests over loopback, for a synthetic class with 12 of the shipped labs.
func BenchmarkDashboards(b *testing.B) {
	s := site{apptest.Start(b), b}
	ines := s.user("ines", account.Instructor)
	labs := slices.DeleteFunc(must(s.Store.PublishedLabs(b.Context())), func(r *store.Revision) bool { return len(r.Lab.Steps) == 0 })
	class := must(demo.Seed(b.Context(), s.Store, ines.ID, 30, labs[:12], time.Now()))
	today := class.Assignments[len(class.Assignments)-1].ID
	for _, students := range []int{300, 3000} {
		multiplyByTen(s, students)
		for _, page := range [][2]string{
			{"board", fmt.Sprint("/assignments/", today)},
			{"board.json", fmt.Sprint("/api/v1/assignments/", today, "/board")},
			{"overview", fmt.Sprint("/classes/", class.ID)},
			{"stats", fmt.Sprint("/assignments/", today, "/stats")},
			{"gradebook", fmt.Sprint("/classes/", class.ID, "/gradebook")},
			{"gradebook.csv", fmt.Sprint("/api/v1/classes/", class.ID, "/gradebook.csv")},
		} {
			b.Run(fmt.Sprint(page[0], "/", students), func(b *testing.B) {
				ines.t = b
				before := cpuTime()
				for b.Loop() {
					ines.expect(http.StatusOK, "GET "+page[1], "")
				}
				b.ReportMetric((cpuTime()-before).Seconds()*1000/float64(b.N), "cpu-ms/op")
			})
		}
	}
}

func cpuTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // It fails only for a bad argument.
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// multiplyByTen copies each student and their work nine times in SQL. Seeding them a commit at a time would take an hour.
func multiplyByTen(s site, students int) {
	db := must(sql.Open("sqlite", filepath.Join(s.Config.Data, store.FileName)))
	defer db.Close()
	script := fmt.Sprintf(`CREATE TEMP TABLE copies AS SELECT value * %d AS n FROM json_each('[1,2,3,4,5,6,7,8,9]');`, students*10)
	const attemptID, newID = `attempt_id = attempt_id || '-' || n`, `, id = NULL`
	for _, table := range [][3]string{
		{"users", `id = id + n, username = n || username`, `role = 'student'`},
		{"members", `user_id = user_id + n`, `role = 'student'`},
		{"attempts", `id = id || '-' || n, user_id = user_id + n`, `true`},
		{"attempt_steps", attemptID, `true`},
		{"help_requests", attemptID, `true`},
		{"events", attemptID + newID, `true`},
		{"verdicts", attemptID + newID, `true`},
	} {
		script += fmt.Sprintf(`
			CREATE TEMP TABLE c AS SELECT * FROM copies CROSS JOIN %[1]s WHERE %[3]s;
			UPDATE c SET %[2]s; ALTER TABLE c DROP COLUMN n; INSERT INTO %[1]s SELECT * FROM c; DROP TABLE c;`, table[0], table[1], table[2])
	}
	must(db.Exec(script))
	equal(s.t, "students", must(s.Store.Enrolment(s.t.Context(), 1, 0)).Students, students)
}
