package classes_test

import (
	"archive/zip"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"kindlab/internal/account"
	"kindlab/internal/classroom"
	"kindlab/internal/server/classes"
)

func TestRosterImport(t *testing.T) {
	s := start(t)
	ines := s.user("ines", account.Instructor)
	class := ines.newClass()
	importing, exporting := "POST "+class+"/roster", "GET "+class+"/roster.csv"
	const file = "\uFEFFE-mail;Name;Role\r\nA@x.test ;=1+1;\r\n;;\r\nb@x.test;Peña, Inês;TA\r\n"
	empty := ines.expect(http.StatusOK, exporting, "")

	equal(t, "previewed", get[classes.Import](ines, importing+"/preview", file).Created, 2)
	contains(t, ines.expect(http.StatusBadRequest, importing, file+"nobody;;\r\na@x.test;Another;\r\n"), `"row":5`, `"row":6`, "already in row 2")
	contains(t, ines.expect(http.StatusRequestEntityTooLarge, importing, strings.Repeat("x", 5<<20+1)), "5 MiB")
	equal(t, "the roster after a preview and two refusals", ines.expect(http.StatusOK, exporting, ""), empty)

	link := get[classes.Import](ines, importing, file).Rows[0].Link
	exported := ines.expect(http.StatusOK, exporting, "")
	equal(t, "export", exported, "\uFEFFemail,name,role,student id\r\na@x.test,'=1+1,student,\r\nines,,instructor,\r\nb@x.test,\"Peña, Inês\",grader,\r\n")
	equal(t, "rows unchanged by importing the export", get[classes.Import](ines, importing, exported).Unchanged, 3)
	equal(t, "rows unchanged by lower roles and empty names", get[classes.Import](ines, importing, "email,role\nines,student\nb@x.test,student").Unchanged, 2)
	contains(t, caller{site: s}.expect(http.StatusOK, "GET "+strings.TrimPrefix(link, s.URL), ""), "a@x.test")
	ines.expect(http.StatusConflict, fmt.Sprint("DELETE ", class, "/members/", ines.ID), "")
}

func TestTheLargestRosterImports(t *testing.T) {
	ines := start(t).user("ines", account.Instructor)
	var file strings.Builder
	for i := range 20_000 {
		fmt.Fprintf(&file, "s%d@x.test\n", i)
	}
	class := ines.newClass()
	equal(t, "created", get[classes.Import](ines, "POST "+class+"/roster", file.String()).Created, 20_000)
	contains(t, ines.expect(http.StatusRequestEntityTooLarge, "POST "+class+"/roster", file.String()+"more@x.test"), "20000")
}

func TestARosterIsNoWayIntoAnAccount(t *testing.T) {
	s := start(t)
	visitor, admin := caller{site: s}, s.user("admin@x.test", account.Admin)
	ines, omar := s.user("ines", account.Instructor), s.user("omar", account.Instructor)
	mine, theirs := ines.newClass(), omar.newClass()
	admin.expect(http.StatusOK, "POST /api/v1/users", `{"username": "unused@x.test", "role": "admin"}`)
	made := get[classes.Import](omar, "POST "+theirs+"/roster", "held@x.test\nclaimed@x.test").Rows
	visitor.expect(http.StatusSeeOther, "POST "+strings.TrimPrefix(made[1].Link, s.URL), "password="+password)

	for _, row := range get[classes.Import](ines, "POST "+mine+"/roster", "email,name\nadmin@x.test,Renamed\nunused@x.test,\nheld@x.test,").Rows {
		equal(t, "the link of "+row.Username, row.Link, "")
		ines.expect(http.StatusForbidden, fmt.Sprint("POST ", mine, "/links?user=", row.ID), "")
	}
	equal(t, "links for all", len(get[classes.LinkList](ines, "POST "+mine+"/links", "").Links), 0)
	equal(t, "the admin's account", get[account.User](admin, "GET /api/v1/me", ""), must(s.Store.User(t.Context(), admin.ID)))
	equal(t, "the admin's name", get[account.User](admin, "GET /api/v1/me", "").Name, "")
	omar.expect(http.StatusForbidden, fmt.Sprint("POST ", theirs, "/links?user=", made[1].ID), "")

	// Whoever holds an account's link must not gain what others then give the account.
	ines.expect(http.StatusBadRequest, "POST "+mine+"/roster", "email,role\nheld@x.test,grader")
	ines.expect(http.StatusConflict, fmt.Sprint("PUT ", mine, "/members/", made[0].ID), `{"role": "grader"}`)
	held := "GET " + strings.TrimPrefix(made[0].Link, s.URL)
	visitor.expect(http.StatusOK, held, "")
	admin.expect(http.StatusOK, fmt.Sprint("PUT /api/v1/users/", made[0].ID), `{"role": "admin"}`)
	visitor.expect(http.StatusNotFound, held, "")
	equal(t, "links once promoted", len(get[classes.LinkList](omar, "POST "+theirs+"/links", "").Links), 0)
}

func TestJoiningByCode(t *testing.T) {
	s := start(t)
	visitor, ines := caller{site: s}, s.user("ines", account.Instructor)
	class := ines.newClass()
	join := "POST /join/" + get[classroom.Enrolment](ines, "GET "+class, "").JoinCode
	visitor.expect(http.StatusConflict, join, "username=Ines&password="+password)
	visitor.expect(http.StatusBadRequest, join, "username=new")
	visitor.expect(http.StatusSeeOther, join, "username=new&password="+password)
	ines.expect(http.StatusSeeOther, join, "")
	equal(t, "roster", ines.expect(http.StatusOK, "GET "+class+"/roster.csv", ""), "\uFEFFemail,name,role,student id\r\nines,,instructor,\r\nnew,,student,\r\n")
	ines.expect(http.StatusOK, "DELETE "+class+"/join-code", "")
	visitor.expect(http.StatusNotFound, join, "username=late&password="+password)
}

func TestADemotedInstructorLosesTheirClasses(t *testing.T) {
	s := start(t)
	admin, ines := s.user("admin", account.Admin), s.user("ines", account.Instructor)
	class, change := ines.newClass(), fmt.Sprint("PUT /api/v1/users/", ines.ID)
	admin.expect(http.StatusOK, change, `{"role": "grader"}`)
	ines.expect(http.StatusOK, "GET "+class+"/gradebook", "")
	ines.expect(http.StatusForbidden, "PUT "+class, "{}")
	admin.expect(http.StatusOK, change, `{"role": "student"}`)
	ines.expect(http.StatusNotFound, "GET "+class+"/gradebook", "")
}

func TestExportAndErase(t *testing.T) {
	w := newWorld(start(t))
	admin, grader := w.callers["admin"], w.callers["grader"]
	seat := w.fill.Replace("/api/v1/assignments/:assignment/students/:user")
	grader.expect(http.StatusOK, "POST "+seat+"/overrides", `{"points": 3, "reason": "Shown in class"}`)

	export := admin.expect(http.StatusOK, w.fill.Replace("GET /api/v1/users/:user/export.zip"), "")
	archive := must(zip.NewReader(strings.NewReader(export), int64(len(export))))
	for name, want := range map[string]string{
		"person.json": "Shown in class", "attempts/pair-:id/attempt.json": "Two maps", "attempts/pair-:id/home.tar.gz": "archive", "attempts/pair-:id/terminal-1.cast": `"$"`,
	} {
		contains(t, string(must(io.ReadAll(must(archive.Open(w.fill.Replace(name)))))), want)
	}

	admin.expect(http.StatusNoContent, fmt.Sprint("DELETE /api/v1/users/", grader.ID), "")
	equal(t, "the grade once its grader is erased", *get[classroom.Report](admin, "GET "+seat, "").Grade.Points, 3)
	admin.expect(http.StatusNoContent, w.fill.Replace("DELETE /api/v1/users/:user"), "")
	w.callers["student"].expect(http.StatusUnauthorized, "GET /api/v1/me", "")
	admin.expect(http.StatusNotFound, w.fill.Replace("GET /api/v1/reviews/:attempt"), "")
	equal(t, "recordings", len(must(w.Store.RecordedTabs(t.Context(), w.fill.Replace(":id")))), 0)
	equal(t, "grades", len(must(w.Store.UserRecords(t.Context(), w.callers["student"].ID))), 0)
	admin.expect(http.StatusConflict, fmt.Sprint("DELETE /api/v1/users/", admin.ID), "")
}
