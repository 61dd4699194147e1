package engine_test

import (
	"context"
	"fmt"
	"log/slog"
	"strings"
	"testing"
	"time"

	"kindlab/internal/account"
	"kindlab/internal/attempt"
	"kindlab/internal/engine"
	"kindlab/internal/lab"
	"kindlab/internal/locale"
	"kindlab/internal/sandbox/drivers"
	"kindlab/internal/sandbox/supply"
	"kindlab/internal/store"
	"kindlab/internal/testenv"
)

// rig is an engine on real SQLite and real embedded sandboxes.
type rig struct {
	*engine.Engine
	t       *testing.T
	config  engine.Config
	rules   attempt.Rules
	room    int
	dir     string
	store   *store.Store
	drivers drivers.Set
	users   int
}

func newRig(t *testing.T, edits ...func(*rig)) *rig {
	t.Parallel()
	dir := t.TempDir()
	log := slog.New(slog.NewTextHandler(t.Output(), &slog.HandlerOptions{Level: slog.LevelWarn}))
	r := &rig{t: t, room: 4, dir: dir}
	r.store = must(store.Open(t.Context(), dir))(t)
	r.drivers = must(drivers.Open(t.Context(), drivers.Config{Names: []string{drivers.Embedded}, Programs: testenv.Programs(t)}, dir, log))(t)
	r.config = engine.Config{Store: r.store, Log: log}
	for _, edit := range edits {
		edit(r)
	}
	r.boot()
	t.Cleanup(func() {
		r.halt(true)
		if left := r.sandboxes(); len(left) > 0 {
			t.Errorf("sandboxes were left behind: %v", left)
		}
		ok(t, r.drivers.Close())
		ok(t, r.store.Close())
	})
	return r
}

func withRules(rules attempt.Rules) func(*rig) { return func(r *rig) { r.rules = rules } }

func (r *rig) boot() {
	r.config.Supply = supply.New(supply.Config{Drivers: r.drivers, Max: r.room, Starts: 2, Images: func() []string { return nil }, Log: r.config.Log})
	r.Engine = engine.New(r.config)
	ok(r.t, r.Recover(r.t.Context()))
}

func (r *rig) halt(destroy bool) {
	r.Close(destroy)
	r.config.Supply.Close()
}

func (r *rig) sandboxes() []string { return must(r.drivers[0].List(context.Background()))(r.t) }

// publish adds a lab from the text of its lab.yaml, less the format and title, and pairs of other files and their text.
func (r *rig) publish(id, yaml string, files ...string) {
	src := lab.Source{"lab.yaml": {Data: []byte("format: 1\ntitle: A lab\n" + yaml)}}
	for i := 0; i < len(files); i += 2 {
		src[files[i]] = lab.SourceFile{Data: []byte(files[i+1])}
	}
	l, problems := lab.Parse(id, src)
	ok(r.t, problems.Err())
	ok(r.t, r.store.Publish(r.t.Context(), id, must(r.store.AddRevision(r.t.Context(), l, src, store.Browser, 0))(r.t)))
}

func (r *rig) user() int64 {
	r.users++
	return must(r.store.AddUser(r.t.Context(), account.User{Username: fmt.Sprint("learner", r.users), Role: account.Student, CreatedAt: time.Now()}, ""))(r.t).ID
}

// learner is one attempt, from its owner's side.
type learner struct {
	*rig
	id     string
	userID int64
}

func (r *rig) start(userID int64, labID string) learner {
	r.t.Helper()
	return learner{r, must(r.Start(r.t.Context(), engine.StartRequest{UserID: userID, LabID: labID, Rules: r.rules}))(r.t).ID, userID}
}

func (l learner) resume() learner {
	l.t.Helper()
	ok(l.t, l.Resume(l.t.Context(), l.id))
	return l
}

// play publishes a lab, and starts it as a new user.
func (r *rig) play(yaml string, files ...string) learner {
	r.t.Helper()
	r.publish("lab", yaml, files...)
	l := r.start(r.user(), "lab")
	l.awaitSandbox(attempt.Ready)
	return l
}

func (l learner) view() *attempt.View { return must(l.View(l.t.Context(), l.id, locale.English))(l.t) }

func (l learner) sh(script string) string {
	l.t.Helper()
	ctx, release := context.WithCancel(l.t.Context())
	defer release()
	return strings.TrimSpace(must(must(l.Use(ctx, l.id))(l.t).Shell.Exec(ctx, script))(l.t).Text)
}

// summary is each step's state with its checks': "passed(pass) open(fail,pending) locked()".
func (l learner) summary() string {
	var steps []string
	for _, step := range l.view().Steps {
		var checks []string
		for _, c := range step.Checks {
			checks = append(checks, string(c.State))
		}
		steps = append(steps, fmt.Sprintf("%s(%s)", step.State, strings.Join(checks, ",")))
	}
	return strings.Join(steps, " ")
}

// await waits, doing nothing, for the summary to be as wanted.
func (l learner) await(want string) {
	l.t.Helper()
	testenv.Eventually(l.t, func() error { return differs(l.summary(), want) })
}

// settled grades on everything done so far, so that it can show what does not happen.
func (l learner) settled(want string) {
	l.t.Helper()
	ok(l.t, l.CheckNow(l.t.Context(), l.id))
	ok(l.t, differs(l.summary(), want))
}

func (l learner) awaitSandbox(want attempt.SandboxState) {
	l.t.Helper()
	testenv.Eventually(l.t, func() error { return differs(l.view().Sandbox, want) })
}

func (l learner) noticed(key string) {
	l.t.Helper()
	ok(l.t, differs(l.view().Notice, locale.T(locale.English, key)))
}

func (l learner) sandboxID() string { return must(l.store.SandboxOf(l.t.Context(), l.id))(l.t).ID }

func (l learner) event(kind attempt.EventKind) attempt.Event {
	l.t.Helper()
	for _, e := range must(l.store.Events(l.t.Context(), l.id))(l.t) {
		if e.Kind == kind {
			return e
		}
	}
	l.t.Fatalf("no %s event", kind)
	return attempt.Event{}
}

func differs[T comparable](got, want T) error {
	if got != want {
		return fmt.Errorf("got %v, want %v", got, want)
	}
	return nil
}

func ok(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func must[T any](v T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		ok(t, err)
		return v
	}
}

func refused(t *testing.T, err error, key string) {
	t.Helper()
	if want := locale.T(locale.English, key); err == nil || err.Error() != want {
		t.Fatalf("got %v, want %q", err, want)
	}
}

func contains(t *testing.T, text, part string) {
	t.Helper()
	if !strings.Contains(text, part) {
		t.Fatalf("%q does not contain %q", text, part)
	}
}

// makeStep is a step that asks for a ConfigMap of its own name.
func makeStep(name string) string {
	return fmt.Sprintf(`
  - id: %[1]s
    title: Make %[1]s
    text: Make ConfigMap %[1]s.
    checks: [{says: It exists, object: {kind: cm, name: %[1]s}}]
    solution: kubectl create cm %[1]s
`, name)
}
