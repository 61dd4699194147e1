// Package classes serves classes to their staff and students, and people and sandboxes to an admin.
// A page and its API route share one function that loads what they show, and the pages' forms call the API.
package classes

import (
	"net/http"
	"slices"
	"time"

	"github.com/a-h/templ"

	"kindlab/internal/account/auth"
	"kindlab/internal/classroom/roster"
	"kindlab/internal/engine"
	"kindlab/internal/server"
	"kindlab/internal/store"
	views "kindlab/web/views/classes"
)

// Handlers are the routes' needs.
type Handlers struct {
	Store  *store.Store
	Auth   *auth.Service
	Engine *engine.Engine
	Now    func() time.Time
	// KeepDays is how long terminal recordings are kept; 0 is not at all.
	KeepDays int

	room room
}

// Routes is this package's part of the route table. Most admit anyone who is signed in, because rights come from
// a class and not from the account: each handler begins by asking access.go.
func (h *Handlers) Routes() []server.Route { return slices.Concat(h.pages(), h.api()) }

func (h *Handlers) pages() []server.Route {
	const anyone = server.SignedIn
	return []server.Route{
		server.GET("/classes", anyone, page(h.classes, func(l ClassList) templ.Component { return views.Classes(l.Classes) })),
		server.GET("/classes/:class", anyone, page(h.overviewPage, views.Overview)),
		server.GET("/classes/:class/live", anyone, live(h, h.overviewPage, views.OverviewLive)),
		server.GET("/classes/:class/people", anyone, page(h.peoplePage, views.People)),
		server.POST("/classes/:class/roster", anyone, h.rosterForm).Limit(2 * roster.MaxBytes),
		server.POST("/classes/:class/links", anyone, page(h.linksPage, views.Links)),
		server.GET("/classes/:class/gradebook", anyone, page(h.gradebookPage, views.Gradebook)),
		server.GET("/assignments/:assignment", anyone, page(h.boardPage, views.Board)),
		server.GET("/assignments/:assignment/live", anyone, live(h, h.boardPage, views.BoardLive)),
		server.GET("/assignments/:assignment/stats", anyone, page(h.statsPage, views.Stats)),
		server.GET("/assignments/:assignment/students/:user", anyone, page(h.studentPage, views.Student)),
		server.GET("/assignments/:assignment/students/:user/live", anyone, live(h, h.studentPage, views.StudentLive)),
		server.GET("/join", server.Public, h.codePage),
		server.GET("/join/:code", server.Public, h.joinPage),
		server.POST("/join/:code", server.Public, h.joinForm),
		server.GET("/results", anyone, page(h.results, func(r Results) templ.Component { return views.Results(r.Results) })),
		server.GET("/admin", server.Admins, page(h.usersPage, views.Users)),
		server.GET("/admin/sandboxes", server.Admins, page(h.sandboxes, func(l SandboxList) templ.Component { return views.Sandboxes(l.Sandboxes) })),
		server.GET("/admin/sandboxes/live", server.Admins, live(h, h.sandboxes, func(l SandboxList) templ.Component { return views.SandboxesLive(l.Sandboxes) })),
		server.GET("/admin/attempts/:attempt", server.Admins, page(h.review, views.LoneReview)),
	}
}

func (h *Handlers) api() []server.Route {
	const (
		anyone     = server.SignedIn
		class      = "/api/v1/classes/:class"
		assignment = "/api/v1/assignments/:assignment"
		student    = assignment + "/students/:user"
		review     = "/api/v1/reviews/:attempt"
	)
	return []server.Route{
		server.GET("/api/v1/classes", anyone, answer(h.classes)),
		server.POST("/api/v1/classes", server.Instructors, answer(h.addClass)),
		server.GET(class, anyone, answer(h.showClass)),
		server.PUT(class, anyone, answer(h.changeClass)),
		server.POST(class+"/join-code", anyone, answer(h.renewCode)),
		server.DELETE(class+"/join-code", anyone, answer(h.closeCode)),
		server.POST("/api/v1/join", anyone, answer(h.join)),
		server.GET(class+"/members", anyone, answer(h.members)),
		server.PUT(class+"/members/:user", anyone, h.act(h.changeMember)),
		server.DELETE(class+"/members/:user", anyone, h.act(h.removeMember)),
		server.POST(class+"/roster", anyone, h.rosterAPI(true)).Limit(roster.MaxBytes),
		server.POST(class+"/roster/preview", anyone, h.rosterAPI(false)).Limit(roster.MaxBytes),
		server.GET(class+"/roster.csv", anyone, h.rosterCSV),
		server.POST(class+"/links", anyone, answer(h.links)),
		server.GET(class+"/overview", anyone, answer(h.overview)),
		server.GET(class+"/gradebook", anyone, answer(h.gradebook)),
		server.GET(class+"/gradebook.csv", anyone, h.gradebookCSV),
		server.DELETE(class+"/sandboxes", anyone, answer(h.stopClass)),
		server.GET(class+"/assignments", anyone, answer(h.assignments)),
		server.POST(class+"/assignments", anyone, answer(h.assign)),
		server.PUT(assignment, anyone, answer(h.changeAssignment)),
		server.DELETE(assignment, anyone, h.act(h.withdraw)),
		server.POST(assignment+"/warm", anyone, h.act(h.warm)),
		server.POST(assignment+"/attempts", anyone, answer(h.start)),
		server.GET(assignment+"/board", anyone, answer(h.board)),
		server.GET(assignment+"/stats", anyone, answer(h.stats)),
		server.GET(student, anyone, answer(h.report)),
		server.POST(student+"/overrides", anyone, answer(h.override)),
		server.PUT(student+"/extension", anyone, answer(h.extend)),
		server.POST(student+"/retake", anyone, answer(h.grantRetake)),
		server.GET(review, anyone, answer(h.review)),
		server.GET(review+"/tabs", anyone, answer(h.tabs)),
		server.GET(review+"/recording.cast", anyone, h.cast),
		server.GET(review+"/terminal", anyone, h.watch),
		server.DELETE(review+"/help", anyone, h.act(h.answerHelp)),
		server.GET("/api/v1/attempts/:id/class", anyone, answer(h.presence)),
		server.PUT("/api/v1/attempts/:id/help", anyone, h.act(h.askForHelp)),
		server.DELETE("/api/v1/attempts/:id/help", anyone, h.act(h.lowerHand)),
		server.GET("/api/v1/results", anyone, answer(h.results)),
		server.GET("/api/v1/users", server.Admins, answer(h.users)),
		server.POST("/api/v1/users", server.Admins, answer(h.addUser)),
		server.PUT("/api/v1/users/:user", server.Admins, answer(h.changeUser)),
		server.DELETE("/api/v1/users/:user", server.Admins, h.act(h.erase)),
		server.POST("/api/v1/users/:user/link", server.Admins, answer(h.resetPassword)),
		server.GET("/api/v1/users/:user/export.zip", server.Admins, h.export),
		server.GET("/api/v1/sandboxes", server.Admins, answer(h.sandboxes)),
		server.DELETE("/api/v1/sandboxes/:attempt", server.Admins, h.act(h.stopSandbox)),
	}
}

type loader[T any] = func(*server.Context) (T, error)

// answer serves what load gives as JSON.
func answer[T any](load loader[T]) func(*server.Context) error {
	return func(c *server.Context) error {
		value, err := load(c)
		if err != nil {
			return err
		}
		return c.JSON(http.StatusOK, value)
	}
}

// act serves a change that has nothing to say, and has open dashboards look again.
func (h *Handlers) act(do func(*server.Context) error) func(*server.Context) error {
	return func(c *server.Context) error {
		if err := do(c); err != nil {
			return err
		}
		h.room.changed()
		return c.NoContent(http.StatusNoContent)
	}
}

// page serves what load gives through a view.
func page[T any](load loader[T], view func(T) templ.Component) func(*server.Context) error {
	return func(c *server.Context) error {
		value, err := load(c)
		if err != nil {
			return err
		}
		return c.Render(view(value))
	}
}

// orEmpty keeps a list from being null in JSON.
func orEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}
