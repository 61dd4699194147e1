package auth

import (
	"context"
	"crypto/rand"
	"errors"

	"kindlab/internal/account"
	"kindlab/internal/locale"
	"kindlab/internal/store"
)

// A one-time link is the site's URL, one of these, and its secret.
const (
	LinkPath  = "/welcome/"
	SetupPath = "/setup/"
)

// NewLinks gives, for each user, the path of a one-time link that sets their password and signs them in.
// Whoever holds it becomes that user, so the caller must be entitled to that.
func (s *Service) NewLinks(ctx context.Context, userIDs ...int64) ([]string, error) {
	now := s.now()
	paths, links := make([]string, len(userIDs)), make([]account.Credential, len(userIDs))
	for i, id := range userIDs {
		secret := rand.Text()
		paths[i] = LinkPath + secret
		links[i] = account.Credential{Hash: digest(secret), Kind: account.Link, UserID: id, ExpiresAt: now.Add(LinkLife)}
	}
	return paths, s.store.AddCredentials(ctx, now, links...)
}

// LinkUser says whose link this is without spending it, since mail and chat programs open links to preview them.
func (s *Service) LinkUser(ctx context.Context, secret string) (account.User, error) {
	u, err := s.store.Holder(ctx, account.Link, digest(secret), s.now())
	return u, linkError(err)
}

// RedeemLink spends a link on a new password.
func (s *Service) RedeemLink(ctx context.Context, secret, password string) (account.User, error) {
	if _, err := s.LinkUser(ctx, secret); err != nil {
		return account.User{}, err
	}
	hash, err := s.hashPassword(ctx, password)
	if err != nil {
		return account.User{}, err
	}
	u, err := s.store.RedeemLink(ctx, digest(secret), hash, s.now())
	return u, linkError(err)
}

// NewSetupLink gives the path of a one-time link that makes the first admin, or "" if there is one.
func (s *Service) NewSetupLink(ctx context.Context) (string, error) {
	if has, err := s.store.HasAdmin(ctx); has || err != nil {
		return "", err
	}
	secret, err := s.issue(ctx, rand.Text(), account.Credential{Kind: account.Setup, ExpiresAt: s.now().Add(LinkLife)})
	return SetupPath + secret, err
}

// CheckSetupLink says whether the link can still be used, without spending it.
func (s *Service) CheckSetupLink(ctx context.Context, secret string) error {
	return linkError(s.store.CheckSetupLink(ctx, digest(secret), s.now()))
}

// RedeemSetupLink spends the link on the first admin.
func (s *Service) RedeemSetupLink(ctx context.Context, secret string, n NewUser) (account.User, error) {
	if err := s.CheckSetupLink(ctx, secret); err != nil {
		return account.User{}, err
	}
	n.Role = account.Admin
	u, err := s.clean(n)
	if err != nil {
		return account.User{}, err
	}
	hash, err := s.hashPassword(ctx, n.Password)
	if err != nil {
		return account.User{}, err
	}
	u, err = s.store.RedeemSetupLink(ctx, digest(secret), u, hash)
	return u, linkError(err)
}

func linkError(err error) error {
	if errors.Is(err, store.ErrNotFound) {
		return locale.Err(locale.NotFound, "account.link_spent")
	}
	return err
}
