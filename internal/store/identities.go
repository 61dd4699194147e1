package store

import (
	"cmp"
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"strings"
	"time"

	"kindlab/internal/account"
	"kindlab/internal/locale"
)

// UserForIdentity finds or makes the account of someone whom a provider has signed in.
func (s *Store) UserForIdentity(ctx context.Context, id account.Identity, now time.Time) (u account.User, err error) {
	err = s.transact(ctx, func(tx *sql.Tx) error {
		u, err = queryOne(ctx, tx, userFields, `SELECT `+userColumns+` FROM identities i JOIN users u ON u.id = i.user_id
			WHERE i.issuer = ? AND i.subject = ?`, id.Issuer, id.Subject)
		if errors.Is(err, ErrNotFound) {
			u, err = enrolIdentity(ctx, tx, id, now)
		}
		if err != nil {
			return err
		}
		u.Role, u.Name = cmp.Or(id.Role, u.Role), cmp.Or(u.Name, id.Name)
		_, err = tx.ExecContext(ctx, `UPDATE users SET role = ?, name = ? WHERE id = ?`, u.Role, u.Name, u.ID)
		return err
	})
	return u, err
}

// enrolIdentity takes over a roster's unclaimed student with the same verified address. It never takes over anyone else.
func enrolIdentity(ctx context.Context, tx *sql.Tx, id account.Identity, now time.Time) (account.User, error) {
	u, err := queryOne(ctx, tx, userFields, `SELECT `+userColumns+` FROM users u
		WHERE ? AND username = ? AND role = 'student' AND password_hash = '' AND signed_in_at IS NULL
		AND id NOT IN (SELECT user_id FROM identities)`, id.Verified, id.Username)
	if errors.Is(err, ErrNotFound) {
		fresh := account.User{Username: id.Username, Role: account.Student, CreatedAt: now}
		if u, err = insertUser(ctx, tx, fresh, ""); locale.KindOf(err) == locale.Conflict {
			fresh.Username += "-" + strings.ToLower(rand.Text()[:6])
			u, err = insertUser(ctx, tx, fresh, "")
		}
	}
	if err != nil {
		return u, err
	}
	// A link that was handed out for the account would be a second way in.
	if _, err := tx.ExecContext(ctx, `DELETE FROM credentials WHERE user_id = ?`, u.ID); err != nil {
		return u, err
	}
	_, err = tx.ExecContext(ctx, `INSERT INTO identities (issuer, subject, user_id) VALUES (?, ?, ?)`, id.Issuer, id.Subject, u.ID)
	return u, err
}
