package store

import (
	"context"
	"slices"
	"time"

	"kindlab/internal/agent/recording"
)

// AddRecording appends to an attempt's recording.
func (s *Store) AddRecording(ctx context.Context, attemptID string, c recording.Chunk) error {
	return s.execLightly(ctx, `INSERT INTO recordings (attempt_id, tab, next_byte, size, at, frames) VALUES (?, ?, ?, ?, ?, ?)`,
		attemptID, c.Tab, c.NextByte, c.Size, millis{&c.At}, asJSON{c.Frames})
}

// RecordedTabs lists the tabs of an attempt that have a recording.
func (s *Store) RecordedTabs(ctx context.Context, attemptID string) ([]recording.Tab, error) {
	// Beside max(), SQLite takes a bare column from the row that has the maximum.
	return queryAll(ctx, s.read, func(t *recording.Tab) []any { return []any{&t.Name, &t.NextByte, &t.Size, new(int64)} },
		`SELECT tab, next_byte, sum(size), max(id) FROM recordings WHERE attempt_id = ? GROUP BY tab ORDER BY tab`, attemptID)
}

// Recording gives one tab's frames, oldest first.
func (s *Store) Recording(ctx context.Context, attemptID, tab string) ([]recording.Frame, error) {
	chunks, err := queryAll(ctx, s.read, func(f *[]recording.Frame) []any { return []any{asJSON{f}} },
		`SELECT frames FROM recordings WHERE attempt_id = ? AND tab = ? ORDER BY id`, attemptID, tab)
	return slices.Concat(chunks...), err
}

// DropRecordings deletes, whole, each recording that was last added to before a time.
func (s *Store) DropRecordings(ctx context.Context, before time.Time) error {
	return s.exec(ctx, `
		DELETE FROM recordings WHERE attempt_id IN (
			SELECT attempt_id FROM recordings WHERE at < ?1 EXCEPT SELECT attempt_id FROM recordings WHERE at >= ?1)`, millis{&before})
}
