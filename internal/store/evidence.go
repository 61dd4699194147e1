package store

import (
	"context"
	"database/sql"

	"kindlab/internal/sandbox/audit"
)

// AddRequests copies a stretch of the audit log and moves the cursor past it, in one transaction,
// so that a crash neither drops nor repeats a request.
func (s *Store) AddRequests(ctx context.Context, id string, batch audit.Batch) error {
	return s.transactLightly(ctx, func(tx *sql.Tx) error {
		if batch.Gap {
			if _, err := tx.ExecContext(ctx, `INSERT INTO requests (attempt_id) VALUES (?)`, id); err != nil {
				return err
			}
		}
		for _, r := range batch.Requests {
			if _, err := tx.ExecContext(ctx, `INSERT INTO requests (attempt_id, request) VALUES (?, ?)`, id, asJSON{r}); err != nil {
				return err
			}
		}
		_, err := tx.ExecContext(ctx, `UPDATE sandboxes SET audit_cursor = ? WHERE attempt_id = ?`, batch.Cursor, id)
		return err
	})
}

// Requests lists the learner's requests after a mark (0 is all), and whether any among them were lost.
func (s *Store) Requests(ctx context.Context, id string, afterMark int64) (requests []audit.Request, lost bool, err error) {
	rows, err := queryAll(ctx, s.read, func(r **audit.Request) []any { return []any{asJSON{r}} },
		`SELECT request FROM requests WHERE attempt_id = ? AND id > ? ORDER BY id`, id, afterMark)
	for _, r := range rows {
		if r == nil {
			lost = true
		} else {
			requests = append(requests, *r)
		}
	}
	return requests, lost, err
}

// DropOldRequests keeps an attempt's newest requests, and marks the others as lost.
func (s *Store) DropOldRequests(ctx context.Context, id string, keep int) error {
	return s.transact(ctx, func(tx *sql.Tx) error {
		edge, err := queryAll(ctx, tx, column[int64], `SELECT id FROM requests WHERE attempt_id = ? ORDER BY id DESC LIMIT 1 OFFSET ?`, id, keep)
		if err != nil || len(edge) == 0 {
			return err
		}
		if _, err := tx.ExecContext(ctx, `DELETE FROM requests WHERE attempt_id = ? AND id < ?`, id, edge[0]); err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, `UPDATE requests SET request = NULL WHERE id = ?`, edge[0])
		return err
	})
}

// ForgetEvidence makes an attempt's requests and sightings so far count for no check. The requests stay on its timeline.
func (s *Store) ForgetEvidence(ctx context.Context, id string) error {
	return s.transact(ctx, func(tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, `DELETE FROM sightings WHERE attempt_id = ?`, id); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, `UPDATE attempts SET reset_mark = (SELECT coalesce(max(id), 0) FROM requests WHERE attempt_id = ?1) WHERE id = ?1`, id)
		return err
	})
}

// AddSighting records that a `seen` check has held.
func (s *Store) AddSighting(ctx context.Context, id, key string) error {
	return s.exec(ctx, `INSERT OR IGNORE INTO sightings VALUES (?, ?)`, id, key)
}

// Sightings lists the keys of the `seen` checks that have held.
func (s *Store) Sightings(ctx context.Context, id string) ([]string, error) {
	return queryAll(ctx, s.read, column[string], `SELECT check_key FROM sightings WHERE attempt_id = ?`, id)
}
