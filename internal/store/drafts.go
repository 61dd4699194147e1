package store

import (
	"bytes"
	"context"
	"database/sql"
	"time"

	"kindlab/internal/lab"
)

// Draft is a lab being edited in the browser. A lab has one at most.
type Draft struct {
	LabID  string
	Digest string
	// BaseID is the revision that it began as, or 0.
	BaseID    int64
	AuthorID  int64
	UpdatedAt time.Time
}

// Draft reads a lab's draft, without its files.
func (s *Store) Draft(ctx context.Context, labID string) (Draft, error) {
	return queryOne(ctx, s.read, func(d *Draft) []any {
		return []any{&d.LabID, &d.Digest, &d.BaseID, &d.AuthorID, millis{&d.UpdatedAt}}
	}, `SELECT lab_id, digest, coalesce(base_id, 0), coalesce(author_id, 0), updated_at FROM drafts WHERE lab_id = ?`, labID)
}

// DraftSource reads a draft's files.
func (s *Store) DraftSource(ctx context.Context, labID string) (lab.Source, error) {
	return draftSource(ctx, s.read, labID)
}

func draftSource(ctx context.Context, q querier, labID string) (lab.Source, error) {
	type row struct {
		path string
		file lab.SourceFile
	}
	rows, err := queryAll(ctx, q, func(r *row) []any { return []any{&r.path, &r.file.Data, &r.file.Executable} },
		`SELECT path, data, executable FROM draft_files WHERE lab_id = ?`, labID)
	src := make(lab.Source, len(rows))
	for _, r := range rows {
		src[r.path] = r.file
	}
	return src, err
}

// SaveDraft makes src a lab's draft. It writes only the files that differ, since it runs as an author types.
func (s *Store) SaveDraft(ctx context.Context, labID string, src lab.Source, baseID, authorID int64) error {
	digest, now := src.Digest(), time.Now()
	return s.transact(ctx, func(tx *sql.Tx) error {
		old, err := draftSource(ctx, tx, labID)
		if err != nil {
			return err
		}
		if _, err := tx.ExecContext(ctx, `
			INSERT INTO drafts VALUES (?1, ?2, nullif(?3, 0), nullif(?4, 0), ?5)
			ON CONFLICT DO UPDATE SET digest = ?2, author_id = nullif(?4, 0), updated_at = ?5`,
			labID, digest, baseID, authorID, millis{&now}); err != nil {
			return err
		}
		for path, file := range src {
			if was, ok := old[path]; ok && was.Executable == file.Executable && bytes.Equal(was.Data, file.Data) {
				continue
			}
			if _, err := tx.ExecContext(ctx, `REPLACE INTO draft_files VALUES (?, ?, coalesce(?, x''), ?)`, labID, path, file.Data, file.Executable); err != nil {
				return err
			}
		}
		_, err = tx.ExecContext(ctx, `
			DELETE FROM draft_files WHERE lab_id = ? AND path NOT IN (SELECT value FROM json_each(?) WHERE value IS NOT NULL)`,
			labID, asJSON{src.Names()})
		return err
	})
}

// DeleteDraft discards a lab's draft, if it has one.
func (s *Store) DeleteDraft(ctx context.Context, labID string) error {
	return s.exec(ctx, `DELETE FROM drafts WHERE lab_id = ?`, labID)
}
