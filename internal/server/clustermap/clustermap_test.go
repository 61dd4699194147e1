package clustermap_test

import (
	"bufio"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"kindlab/internal/account"
	"kindlab/internal/account/auth"
	"kindlab/internal/app/apptest"
	"kindlab/internal/attempt"
	"kindlab/internal/engine"
	"kindlab/internal/testenv"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestWhoMayLook(t *testing.T) {
	a, ctx := apptest.Start(t), t.Context()
	owner := must(a.Auth.AddUser(ctx, auth.NewUser{Username: "owner", Role: account.Student}))
	other := must(a.Auth.AddUser(ctx, auth.NewUser{Username: "other", Role: account.Student}))
	id := must(a.Engine.Start(ctx, engine.StartRequest{UserID: owner.ID, LabID: "playground"})).ID
	must(a.Engine.Use(ctx, id))

	get := func(user account.User, path string) *http.Response {
		request := must(http.NewRequestWithContext(ctx, http.MethodGet, a.URL+"/api/v1/attempts/"+id+"/map"+path, nil))
		request.Header.Set("Authorization", "Bearer "+must(a.Auth.NewToken(ctx, user.ID, "test")))
		response := must(http.DefaultClient.Do(request))
		t.Cleanup(func() { _ = response.Body.Close() })
		return response
	}
	everyRoute := func(user account.User, want int) error {
		for _, path := range []string{"", "/lens?selector=a", "/object?kind=ns&name=default"} {
			response := get(user, path)
			if _ = response.Body.Close(); response.StatusCode != want {
				return fmt.Errorf("%s gets %d for %q, not %d", user.Username, response.StatusCode, path, want)
			}
		}
		return nil
	}
	expect := func(user account.User, want int) {
		t.Helper()
		if err := everyRoute(user, want); err != nil {
			t.Error(err)
		}
	}
	hide := func(on bool) {
		if err := a.Store.SetRules(ctx, id, attempt.Rules{HideMap: on}); err != nil {
			t.Fatal(err)
		}
	}

	stream := bufio.NewReader(get(owner, "").Body)
	if line := must(stream.ReadString('\n')); !strings.Contains(line, `"reset":true`) || !strings.Contains(line, `"name":"default"`) {
		t.Errorf("the stream starts with %s", line)
	}
	expect(owner, http.StatusOK)
	expect(other, http.StatusNotFound)

	hide(true)
	expect(owner, http.StatusForbidden)
	must(must(a.Engine.Use(ctx, id)).Shell.Exec(ctx, "kubectl create configmap unseen"))
	if rest := must(io.ReadAll(stream)); strings.Contains(string(rest), "unseen") {
		t.Errorf("an open stream went on: %s", rest)
	}

	hide(false)
	last := get(owner, "")
	if err := a.Engine.Stop(ctx, id); err != nil {
		t.Fatal(err)
	}
	must(io.ReadAll(last.Body)) // It ends with the sandbox.
	testenv.Eventually(t, func() error { return everyRoute(owner, http.StatusConflict) })
}
