package store

import (
	"context"
	"database/sql"
	"errors"
	"testing"
)

func TestALightWriteLeavesTheNextOneDurable(t *testing.T) {
	s, err := Open(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = s.Close() }()
	const normal, full = 1, 2
	expect := func(when string, q querier, want int) {
		if got, err := queryOne(t.Context(), q, column[int], `PRAGMA synchronous`); err != nil || got != want {
			t.Errorf("%s, synchronous is %d, %v; want %d", when, got, err, want)
		}
	}
	for how, end := range map[string]func(cancel func()) error{
		"committed": func(func()) error { return nil },
		"failed":    func(func()) error { return errors.New("refused") },
		"cancelled": func(cancel func()) error { cancel(); return nil },
	} {
		ctx, cancel := context.WithCancel(t.Context())
		err := s.transactLightly(ctx, func(tx *sql.Tx) error {
			expect("within", tx, normal)
			return end(cancel)
		})
		if cancel(); (err == nil) != (how == "committed") {
			t.Errorf("one that %s gave %v", how, err)
		}
		expect("after one that "+how, s.write, full)
	}
}
