package auth_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"kindlab/internal/account"
	"kindlab/internal/account/auth"
	"kindlab/internal/locale"
	"kindlab/internal/store"
)

const password = "correct horse"

type fixture struct {
	*auth.Service
	db  *store.Store
	dir string
	now time.Time
	ana account.User
}

func setUp(t *testing.T) *fixture {
	t.Helper()
	f := &fixture{dir: t.TempDir(), now: time.Now()}
	f.db = must(store.Open(t.Context(), f.dir))
	t.Cleanup(func() { _ = f.db.Close() })
	f.Service = auth.New(f.db, func() time.Time { return f.now })
	f.ana = must(f.AddUser(t.Context(), auth.NewUser{Username: " Ana@Example.com ", Password: password, Role: account.Student}))
	return f
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func errorOf[T any](_ T, err error) error { return err }

func wantKind(t *testing.T, what string, err error, want locale.Kind) {
	t.Helper()
	if err == nil || locale.KindOf(err) != want {
		t.Errorf("%s: got %v, want an error of kind %d", what, err, want)
	}
}

func wantOK(t *testing.T, what string, err error) {
	t.Helper()
	if err != nil {
		t.Errorf("%s: %v", what, err)
	}
}

func (f *fixture) link(t *testing.T, id int64) string {
	return strings.TrimPrefix(must(f.NewLinks(t.Context(), id))[0], auth.LinkPath)
}

func TestSignIn(t *testing.T) {
	f, ctx := setUp(t), t.Context()
	must(f.AddUser(ctx, auth.NewUser{Username: "unclaimed", Role: account.Student}))
	must(f.AddUser(ctx, auth.NewUser{Username: "josé", Password: "contrasen\u0303a", Role: account.Student}))
	if u := must(f.SignIn(ctx, "ANA@example.com", password, "a")); u.ID != f.ana.ID {
		t.Errorf("signed in as %+v", u)
	}
	wantOK(t, "a letter composed another way", errorOf(f.SignIn(ctx, "JOSÉ", "contrase\u00f1a", "a")))
	for _, wrong := range [][2]string{{"ana@example.com", "Correct horse"}, {"ana@example.com", ""}, {"nobody", password}, {"unclaimed", ""}} {
		wantKind(t, wrong[0], errorOf(f.SignIn(ctx, wrong[0], wrong[1], "a")), locale.Unauthenticated)
	}
}

func TestBadAccountsAreRefused(t *testing.T) {
	f := setUp(t)
	for _, n := range []auth.NewUser{
		{Username: "", Role: account.Student},
		{Username: "two words", Role: account.Student},
		{Username: "zero\u200bwidth", Role: account.Student},
		{Username: strings.Repeat("a", account.MaxUsername+1), Role: account.Student},
		{Username: "bo", Role: "owner"},
		{Username: "bo", Role: account.Student, Password: "short"},
		{Username: "bo", Role: account.Student, Name: "bell\a"},
	} {
		wantKind(t, n.Username, errorOf(f.AddUser(t.Context(), n)), locale.Invalid)
	}
	wantKind(t, "a taken name", errorOf(f.AddUser(t.Context(), auth.NewUser{Username: "ANA@example.com", Role: account.Admin})), locale.Conflict)
}

func TestGuessesAreThrottled(t *testing.T) {
	f, ctx := setUp(t), t.Context()
	var judged atomic.Int32
	var guesses sync.WaitGroup
	for range 20 {
		guesses.Go(func() {
			if _, err := f.SignIn(ctx, f.ana.Username, "guess", "prankster"); locale.KindOf(err) == locale.Unauthenticated {
				judged.Add(1)
			}
		})
	}
	guesses.Wait()
	if judged.Load() != 5 {
		t.Errorf("%d parallel guesses were judged, want 5", judged.Load())
	}
	wantKind(t, "the right password, too late", errorOf(f.SignIn(ctx, "ANA@example.com", password, "prankster")), locale.Throttled)
	for range 7 {
		wantOK(t, "the owner, elsewhere", errorOf(f.SignIn(ctx, f.ana.Username, password, "home")))
	}
	f.now = f.now.Add(5 * time.Minute)
	wantOK(t, "after the wait", errorOf(f.SignIn(ctx, f.ana.Username, password, "prankster")))
}

func TestALinkWorksOnce(t *testing.T) {
	f, ctx := setUp(t), t.Context()
	session := must(f.NewSession(ctx, f.ana.ID))
	replaced, link := f.link(t, f.ana.ID), f.link(t, f.ana.ID)
	wantKind(t, "a replaced link", errorOf(f.LinkUser(ctx, replaced)), locale.NotFound)
	wantKind(t, "a link as a session", errorOf(f.Identify(ctx, account.Session, link)), locale.Unauthenticated)
	wantOK(t, "looking at it", errorOf(f.LinkUser(ctx, link)))
	wantKind(t, "a short password", errorOf(f.RedeemLink(ctx, link, "short")), locale.Invalid)
	wantOK(t, "using it", errorOf(f.RedeemLink(ctx, link, "a new password")))
	wantKind(t, "using it again", errorOf(f.RedeemLink(ctx, link, "another password")), locale.NotFound)
	wantOK(t, "the new password", errorOf(f.SignIn(ctx, f.ana.Username, "a new password", "a")))
	wantKind(t, "the old password", errorOf(f.SignIn(ctx, f.ana.Username, password, "a")), locale.Unauthenticated)
	wantKind(t, "the old session", errorOf(f.Identify(ctx, account.Session, session)), locale.Unauthenticated)
}

func TestSecretsExpire(t *testing.T) {
	f, ctx := setUp(t), t.Context()
	link, session, token := f.link(t, f.ana.ID), must(f.NewSession(ctx, f.ana.ID)), must(f.NewToken(ctx, f.ana.ID, ""))
	f.now = f.now.Add(auth.LinkLife)
	wantKind(t, "the link", errorOf(f.LinkUser(ctx, link)), locale.NotFound)
	wantOK(t, "the session, early", errorOf(f.Identify(ctx, account.Session, session)))
	f.now = f.now.Add(auth.SessionLife)
	wantKind(t, "the session", errorOf(f.Identify(ctx, account.Session, session)), locale.Unauthenticated)
	wantOK(t, "the token", errorOf(f.Identify(ctx, account.Token, token)))
}

func TestTheFirstAdmin(t *testing.T) {
	f, ctx := setUp(t), t.Context()
	link := strings.TrimPrefix(must(f.NewSetupLink(ctx)), auth.SetupPath)
	wantKind(t, "a guess", errorOf(f.RedeemSetupLink(ctx, "guess", auth.NewUser{Username: "x", Password: password})), locale.NotFound)
	wantKind(t, "no password", errorOf(f.RedeemSetupLink(ctx, link, auth.NewUser{Username: "root"})), locale.Invalid)
	root := must(f.RedeemSetupLink(ctx, link, auth.NewUser{Username: "root", Password: password}))
	if root.Role != account.Admin || must(f.NewSetupLink(ctx)) != "" {
		t.Errorf("after making %+v, there is still a link to offer", root)
	}
	wantKind(t, "a second", errorOf(f.RedeemSetupLink(ctx, link, auth.NewUser{Username: "x", Password: password})), locale.NotFound)
	wantKind(t, "demoting them", f.db.SetRole(ctx, root.ID, account.Grader), locale.Conflict)
	wantKind(t, "disabling them", f.db.SetDisabled(ctx, root.ID, true), locale.Conflict)
	wantKind(t, "erasing them", f.db.DeleteUser(ctx, root.ID), locale.Conflict)
	wantOK(t, "promoting another", f.db.SetRole(ctx, f.ana.ID, account.Admin))
	wantOK(t, "erasing one of two", f.db.DeleteUser(ctx, root.ID))
}

func TestASetupLinkDiesWhenAnAdminIsAddedAnotherWay(t *testing.T) {
	f, ctx := setUp(t), t.Context()
	link := strings.TrimPrefix(must(f.NewSetupLink(ctx)), auth.SetupPath)
	must(f.AddUser(ctx, auth.NewUser{Username: "root", Role: account.Admin}))
	wantKind(t, "the link", f.CheckSetupLink(ctx, link), locale.NotFound)
}

func TestADisabledUserIsShutOutEverywhere(t *testing.T) {
	f, ctx := setUp(t), t.Context()
	link, session, token := f.link(t, f.ana.ID), must(f.NewSession(ctx, f.ana.ID)), must(f.NewToken(ctx, f.ana.ID, ""))
	wantOK(t, "disabling", f.db.SetDisabled(ctx, f.ana.ID, true))
	wantKind(t, "password", errorOf(f.SignIn(ctx, f.ana.Username, password, "a")), locale.Forbidden)
	wantKind(t, "link", errorOf(f.RedeemLink(ctx, link, password)), locale.NotFound)
	wantKind(t, "session", errorOf(f.Identify(ctx, account.Session, session)), locale.Unauthenticated)
	wantKind(t, "token", errorOf(f.Identify(ctx, account.Token, token)), locale.Unauthenticated)
}

func TestNoSecretIsStored(t *testing.T) {
	f, ctx := setUp(t), t.Context()
	secrets := []string{password, f.link(t, f.ana.ID), must(f.NewSession(ctx, f.ana.ID)), must(f.NewToken(ctx, f.ana.ID, ""))}
	var stored []byte
	for _, name := range must(filepath.Glob(filepath.Join(f.dir, "*"))) {
		stored = append(stored, must(os.ReadFile(name))...)
	}
	if !bytes.Contains(stored, []byte("$argon2id$v=19$")) {
		t.Error("the data folder holds no argon2id hash")
	}
	for _, secret := range secrets {
		if bytes.Contains(stored, []byte(secret)) {
			t.Errorf("the data folder holds %q", secret)
		}
	}
}
