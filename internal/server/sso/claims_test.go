package sso

import (
	"strings"
	"testing"
	"time"

	"kindlab/internal/account"
	"kindlab/internal/store"
)

func TestGroupsDecideTheRole(t *testing.T) {
	config := Config{GroupsClaim: "groups", Roles: map[string]account.Role{"tas": account.Grader, "it": account.Admin}}
	for want, groups := range map[account.Role]any{account.Student: []any{"chess", 7}, account.Grader: "tas", account.Admin: []any{"it", "tas"}} {
		if got := config.identity("i", "s", claims{"groups": groups}).Role; got != want {
			t.Errorf("groups %v make a %q, want %q", groups, got, want)
		}
	}
	if got := (Config{GroupsClaim: "groups"}).identity("i", "s", claims{"groups": "it"}).Role; got != "" {
		t.Errorf("with no mapping the role is set to %q", got)
	}
}

func TestOnlyAVerifiedAddressClaimsAnAccount(t *testing.T) {
	db, err := store.Open(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	for _, seed := range []struct {
		name, hash string
		role       account.Role
	}{{"listed@example.com", "", account.Student}, {"claimed@example.com", "hash", account.Student}, {"admin@example.com", "", account.Admin}} {
		if _, err := db.AddUser(t.Context(), account.User{Username: seed.name, Role: seed.role, CreatedAt: time.Now()}, seed.hash); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct {
		issuer, subject, email string
		verified               bool
		// want is the username, or how it begins.
		want string
	}{
		{"a", "1", "listed@example.com", false, "listed"},
		{"a", "2", "Listed@example.com", true, "listed@example.com"},
		{"a", "2", "renamed@example.com", true, "listed@example.com"},
		{"b", "2", "listed@example.com", true, "listed@example.com-"},
		{"a", "3", "claimed@example.com", true, "claimed@example.com-"},
		{"a", "4", "admin@example.com", true, "admin@example.com-"},
	} {
		id := Config{}.identity(c.issuer, c.subject, claims{"email": c.email, "preferred_username": c.email, "email_verified": c.verified})
		u, err := db.UserForIdentity(t.Context(), id, time.Now())
		matches := u.Username == c.want || (strings.HasSuffix(c.want, "-") && strings.HasPrefix(u.Username, c.want))
		if err != nil || !matches || u.Role != account.Student {
			t.Errorf("%+v became %+v, %v", c, u, err)
		}
	}
}
