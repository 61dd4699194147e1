package account

import "time"

// Credential is what is kept of a secret that was handed out.
type Credential struct {
	ID        int64
	Hash      []byte
	Kind      CredentialKind
	UserID    int64
	Label     string
	CreatedAt time.Time
	// ExpiresAt is zero for one that lasts until it is revoked.
	ExpiresAt time.Time
}

// CredentialKind is what a secret is good for.
type CredentialKind string

// The kinds. A Link sets its user's password, once; a Setup link makes the first admin.
const (
	Session CredentialKind = "session"
	Token   CredentialKind = "token"
	Link    CredentialKind = "link"
	Setup   CredentialKind = "setup"
)
