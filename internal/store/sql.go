package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"errors"
	"fmt"
	"time"
)

// querier is a database or a transaction.
type querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// transact runs do in one write transaction. Inside it, use tx and never s.write, whose one connection tx holds.
func (s *Store) transact(ctx context.Context, do func(tx *sql.Tx) error) error {
	return inTransaction(ctx, s.write, do)
}

// transactLightly is transact without the wait for the disk, for frequent writes that nobody is told of. A power cut
// can undo the last of them, but none from before a full commit, which syncs the whole journal.
func (s *Store) transactLightly(ctx context.Context, do func(tx *sql.Tx) error) error {
	conn, err := s.write.Conn(ctx)
	if err != nil {
		return err
	}
	defer func() {
		if _, err := conn.ExecContext(context.WithoutCancel(ctx), `PRAGMA synchronous = FULL`); err != nil {
			_ = conn.Raw(func(any) error { return driver.ErrBadConn }) // The next writer gets a new one.
		}
		_ = conn.Close()
	}()
	if _, err := conn.ExecContext(ctx, `PRAGMA synchronous = NORMAL`); err != nil {
		return err
	}
	return inTransaction(ctx, conn, do)
}

// execLightly is exec with transactLightly's promise.
func (s *Store) execLightly(ctx context.Context, query string, args ...any) error {
	return s.transactLightly(ctx, func(tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, query, args...)
		return err
	})
}

// snapshot runs several reads on one state of the database. Inside it, use tx and never s.read, which may have no more to give.
func (s *Store) snapshot(ctx context.Context, do func(tx *sql.Tx) error) error {
	return inTransaction(ctx, s.read, do)
}

// beginner is a database or one of its connections.
type beginner interface {
	BeginTx(ctx context.Context, options *sql.TxOptions) (*sql.Tx, error)
}

func inTransaction(ctx context.Context, db beginner, do func(tx *sql.Tx) error) error {
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	if err := do(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// exec runs one write.
func (s *Store) exec(ctx context.Context, query string, args ...any) error {
	_, err := s.write.ExecContext(ctx, query, args...)
	return err
}

// queryAll reads every row into a T, whose fields lists the destinations in the query's order.
func queryAll[T any](ctx context.Context, q querier, fields func(*T) []any, query string, args ...any) ([]T, error) {
	rows, err := q.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var all []T
	for rows.Next() {
		var one T
		if err := rows.Scan(fields(&one)...); err != nil {
			return nil, err
		}
		all = append(all, one)
	}
	return all, rows.Err()
}

// queryOne is queryAll for the first row, or ErrNotFound.
func queryOne[T any](ctx context.Context, q querier, fields func(*T) []any, query string, args ...any) (T, error) {
	all, err := queryAll(ctx, q, fields, query, args...)
	if err == nil && len(all) == 0 {
		err = ErrNotFound
	}
	if err != nil {
		var none T
		return none, err
	}
	return all[0], nil
}

// column is the fields function of a query with one column.
func column[T any](v *T) []any { return []any{v} }

// millis writes or scans a time as Unix milliseconds. The zero time is NULL.
type millis struct{ t *time.Time }

// latestMillis is 9999-12-29. JSON cannot encode a year after 9999, and an earlier release could store one. A later
// time is read as this one, which leaves room for extra minutes and a time zone.
const latestMillis = 253_402_041_600_000

func (m millis) Value() (driver.Value, error) {
	if m.t.IsZero() {
		return nil, nil
	}
	return m.t.UnixMilli(), nil
}

func (m millis) Scan(src any) error {
	switch v := src.(type) {
	case nil:
		*m.t = time.Time{}
	case int64:
		*m.t = time.UnixMilli(min(v, latestMillis)).UTC()
	default:
		return fmt.Errorf("a time is stored as %T", src)
	}
	return nil
}

// asJSON writes v, or scans into the pointer v, as JSON text. Scanning NULL leaves it alone.
type asJSON struct{ v any }

func (j asJSON) Value() (driver.Value, error) {
	data, err := json.Marshal(j.v)
	return string(data), err
}

func (j asJSON) Scan(src any) error {
	switch v := src.(type) {
	case nil:
		return nil
	case string:
		return json.Unmarshal([]byte(v), j.v)
	}
	return errors.New("JSON is not stored as text")
}
