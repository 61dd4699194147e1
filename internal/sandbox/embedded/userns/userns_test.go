package userns

import (
	"errors"
	"testing"

	"github.com/moby/sys/user"
)

func TestChoose(t *testing.T) {
	uids := []user.SubID{{Name: "ann", SubID: 100_000, Count: Size}, {Name: "bo", SubID: 200_000, Count: 10}, {Name: "1002", SubID: 300_000, Count: Size}}
	gids := []user.SubID{{Name: "ann", SubID: 500_000, Count: Size}, {Name: "bo", SubID: 600_000, Count: Size}, {Name: "cy", SubID: 400_000, Count: Size}}
	for who, want := range map[[2]string]Range{{"ann", "1000"}: {100_000, 500_000}, {"cy", "1002"}: {300_000, 400_000}} {
		if got, err := choose(uids, gids, who[0], who[1]); got != want || err != nil {
			t.Errorf("%v: got %v, %v, want %v", who, got, err, want)
		}
	}
	_, err := choose(uids, gids, "bo", "1001")
	if missing, _ := errors.AsType[*NoRangeError](err); missing == nil || *missing != (NoRangeError{"bo", 600_000 + Size}) {
		t.Errorf("with too few user ids: got %#v", err)
	}
}
