package auth

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"

	"kindlab/internal/account"
	"kindlab/internal/locale"
	"kindlab/internal/store"
)

// A password's length, in characters.
const (
	MinPassword = 8
	MaxPassword = 256
)

// cost is argon2id's. Each hash records its own, so it can be raised.
type cost struct {
	memoryKiB, passes uint32
	threads           uint8
}

const costFormat = "m=%d,t=%d,p=%d"

// SignIn checks a password that came from a network address.
func (s *Service) SignIn(ctx context.Context, username, password, address string) (account.User, error) {
	forgive, err := s.throttle.admit(s.now(), account.FoldUsername(username), address)
	if err != nil {
		return account.User{}, err
	}
	var hash string
	u, err := s.store.UserNamed(ctx, username)
	if err == nil {
		hash, err = s.store.PasswordHash(ctx, u.ID)
	}
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return account.User{}, err
	}
	right, err := s.matches(ctx, password, hash)
	if err != nil {
		return account.User{}, err
	}
	if !right {
		return account.User{}, locale.Err(locale.Unauthenticated, "account.wrong_password")
	}
	forgive()
	if u.Disabled {
		return account.User{}, locale.Err(locale.Forbidden, "account.disabled")
	}
	return u, nil
}

// ChangePassword replaces the password of a user who knows it, and ends all their sessions.
func (s *Service) ChangePassword(ctx context.Context, u account.User, current, next, address string) error {
	if _, err := s.SignIn(ctx, u.Username, current, address); locale.KindOf(err) == locale.Unauthenticated {
		return locale.Err(locale.Invalid, "account.wrong_current")
	} else if err != nil {
		return err
	}
	hash, err := s.hashPassword(ctx, next)
	if err != nil {
		return err
	}
	return s.store.SetPassword(ctx, u.ID, hash)
}

// hashPassword checks a new password and gives its hash as a PHC string.
func (s *Service) hashPassword(ctx context.Context, password string) (string, error) {
	if n := utf8.RuneCountInString(password); n < MinPassword || n > MaxPassword {
		return "", locale.Err(locale.Invalid, "account.bad_password", "Min", MinPassword, "Max", MaxPassword)
	}
	return s.derive(ctx, password, []byte(rand.Text()), currentCost())
}

func currentCost() cost { return cost{memoryKiB: 19 << 10, passes: 2, threads: 1} }

// matches does the same work with no hash, so that its time does not tell which usernames exist.
func (s *Service) matches(ctx context.Context, password, hash string) (bool, error) {
	c, salt := currentCost(), []byte("no such user")
	if parts := strings.Split(hash, "$"); len(parts) == 6 {
		_, err := fmt.Sscanf(parts[3], costFormat, &c.memoryKiB, &c.passes, &c.threads)
		if err == nil {
			salt, err = base64.RawStdEncoding.DecodeString(parts[4])
		}
		if err != nil {
			return false, fmt.Errorf("read a stored password hash: %w", err)
		}
	}
	derived, err := s.derive(ctx, password, salt, c)
	return err == nil && subtle.ConstantTimeCompare([]byte(derived), []byte(hash)) == 1, err
}

func (s *Service) derive(ctx context.Context, password string, salt []byte, c cost) (string, error) {
	select {
	case s.hashing <- struct{}{}:
		defer func() { <-s.hashing }()
	case <-ctx.Done():
		return "", ctx.Err()
	}
	// Keyboards differ in how they compose an accented letter.
	key := argon2.IDKey([]byte(norm.NFC.String(password)), salt, c.passes, c.memoryKiB, c.threads, 32)
	encode := base64.RawStdEncoding.EncodeToString
	return fmt.Sprintf("$argon2id$v=%d$"+costFormat+"$%s$%s", argon2.Version, c.memoryKiB, c.passes, c.threads, encode(salt), encode(key)), nil
}
