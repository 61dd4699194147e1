package store

import (
	"context"

	"kindlab/internal/attempt"
)

const addEvent = `INSERT INTO events (attempt_id, kind, step_id, detail, at) VALUES (?, ?, ?, ?, ?)`

// AddEvent appends to an attempt's timeline.
func (s *Store) AddEvent(ctx context.Context, id string, e attempt.Event) error {
	return s.exec(ctx, addEvent, id, e.Kind, e.Step, e.Detail, millis{&e.At})
}

// Events lists an attempt's events, oldest first.
func (s *Store) Events(ctx context.Context, id string) ([]attempt.Event, error) {
	return queryAll(ctx, s.read, func(e *attempt.Event) []any { return []any{&e.Kind, &e.Step, &e.Detail, millis{&e.At}} },
		`SELECT kind, step_id, detail, at FROM events WHERE attempt_id = ? ORDER BY id`, id)
}

// Verdicts lists every verdict of an attempt, oldest first.
func (s *Store) Verdicts(ctx context.Context, id string) ([]attempt.Verdict, error) {
	return readVerdicts(ctx, s.read, `attempt_id = ?`, id)
}

func readVerdicts(ctx context.Context, q querier, where string, args ...any) ([]attempt.Verdict, error) {
	return queryAll(ctx, q, func(v *attempt.Verdict) []any { return []any{&v.Step, &v.Check, asJSON{&v.Result}, millis{&v.At}} },
		`SELECT step_id, check_id, result, at FROM verdicts WHERE `+where+` ORDER BY id`, args...)
}

// AddAnswer records an answer.
func (s *Store) AddAnswer(ctx context.Context, id string, a attempt.Answer) error {
	return s.exec(ctx, `INSERT INTO answers (attempt_id, step_id, check_id, value, at) VALUES (?, ?, ?, ?, ?)`,
		id, a.Step, a.Check, a.Value, millis{&a.At})
}

// Answers lists every answer of an attempt, oldest first.
func (s *Store) Answers(ctx context.Context, id string) ([]attempt.Answer, error) {
	return readAnswers(ctx, s.read, id)
}

func readAnswers(ctx context.Context, q querier, id string) ([]attempt.Answer, error) {
	return queryAll(ctx, q, func(a *attempt.Answer) []any { return []any{&a.Step, &a.Check, &a.Value, millis{&a.At}} },
		`SELECT step_id, check_id, value, at FROM answers WHERE attempt_id = ? ORDER BY id`, id)
}
