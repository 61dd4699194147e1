package classes_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"kindlab/internal/account"
	"kindlab/internal/attempt"
	"kindlab/internal/classroom"
	"kindlab/internal/locale"
	"kindlab/internal/testenv"
)

// The route table supplies the routes, so a new one is searched too.
func TestNoRouteOrCommandTellsAStudentOfTheirExam(t *testing.T) {
	s := start(t)
	ines, sam := s.user("ines", account.Instructor), s.user("sam", account.Student)
	class := ines.newClass(sam)
	exam := ines.assign(class, `{"lab": "pair", "mode": "exam", "minutes": 30, "showResults": "released"}`)
	id := sam.begin()
	document := readDocument(sam)
	fill := strings.NewReplacer(
		":id", id, ":attempt", id, ":class", strings.TrimPrefix(class, "/api/v1/classes/"), ":user", fmt.Sprint(sam.ID),
		":assignment", strings.TrimPrefix(exam, "/api/v1/assignments/"), ":lab", "pair", ":revision", "1",
	)
	everything := func() string {
		var all strings.Builder
		for _, route := range s.Server.Routes() {
			if route.Method != http.MethodGet || rules["GET "+route.Path].who == anyone {
				continue
			}
			response := sam.send("GET "+fill.Replace(route.Path)+"?selector=a&kind=cm&name=spare", "")
			body := firstAnswer(response)
			if err := document.holds(route, response, body); err != nil {
				t.Errorf("%s does not fit the OpenAPI document: %v", route.Path, err)
			}
			fmt.Fprintf(&all, "%s\n", body)
		}
		return all.String()
	}

	sam.makeMaps(id, "spare")
	told := sam.expect(http.StatusOK, "POST /api/v1/attempts/"+id+"/answers", `{"check": "kind", "value": "pod"}`) +
		sam.shell(id, "lab answer kind map; lab check; lab hint; true") +
		sam.expect(http.StatusOK, "POST /api/v1/attempts/"+id+"/check", "")
	testenv.Eventually(t, func() error {
		if cells := get[classroom.Board](ines, "GET "+exam+"/board", "").Students[0].Cells; cells[0].Passing+cells[1].Passing != 2 {
			return fmt.Errorf("staff do not see two checks pass: %+v", cells)
		}
		return nil
	})
	told += everything()
	contains(t, told, "`spare` exists", `"name":"spare"`)
	verdicts := []string{`"state":"pass"`, `"state":"fail"`, `data-state="pass"`, `"score":3`, `"earned":3`, `"target"`, "There is no ConfigMap", "answer is right",
		locale.T(locale.English, "learn.score", "Score", 3, "Max", 4)}
	neverTold := []string{"Use kubectl create", "kubectl create configmap", `"correct"`}

	told += sam.expect(http.StatusOK, "POST /api/v1/attempts/"+id+"/finish", "")
	sam.await(id, "the end", func(v attempt.View) bool { return v.Finished })
	told += everything() + sam.expect(http.StatusOK, "POST /api/v1/attempts", `{"lab": "pair"}`) + sam.expect(http.StatusOK, "POST "+exam+"/attempts", "")
	sam.expect(http.StatusForbidden, "GET /api/v1/attempts/"+id+"/home.tar.gz", "")
	for _, secret := range append(append(verdicts, neverTold...), "✓", "✗", "not right", `"state":"passed"`, `"points":3`) {
		if at := strings.Index(told, secret); at >= 0 {
			t.Errorf("the exam gives away %s: %.300s", secret, told[max(0, at-150):])
		}
	}

	ines.expect(http.StatusOK, "PUT "+exam, `{"resultsReleased": true}`)
	contains(t, everything(), verdicts...)
}
