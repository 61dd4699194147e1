-- +goose Up
-- Every time in the database is Unix milliseconds.
CREATE TABLE users (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    username      TEXT NOT NULL UNIQUE, -- Lower case. A roster's students have their address here.
    name          TEXT NOT NULL DEFAULT '',
    role          TEXT NOT NULL CHECK (role IN ('student', 'grader', 'instructor', 'admin')),
    password_hash TEXT NOT NULL DEFAULT '', -- Empty until they choose a password.
    disabled      INTEGER NOT NULL DEFAULT 0,
    created_at    INTEGER NOT NULL,
    signed_in_at  INTEGER
) STRICT;

-- Sessions, API tokens and one-time links. Only a secret's SHA-256 is kept.
CREATE TABLE credentials (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    hash       BLOB NOT NULL UNIQUE,
    kind       TEXT NOT NULL CHECK (kind IN ('session', 'token', 'link', 'setup')),
    user_id    INTEGER REFERENCES users (id) ON DELETE CASCADE, -- NULL for the link that makes the first admin.
    label      TEXT NOT NULL DEFAULT '',
    created_at INTEGER NOT NULL,
    expires_at INTEGER
) STRICT;
CREATE INDEX credentials_by_user ON credentials (user_id, kind);
CREATE INDEX credentials_by_expiry ON credentials (expires_at);

-- Accounts that sign in through an OpenID provider.
CREATE TABLE identities (
    issuer  TEXT NOT NULL,
    subject TEXT NOT NULL,
    user_id INTEGER NOT NULL UNIQUE REFERENCES users (id) ON DELETE CASCADE,
    PRIMARY KEY (issuer, subject)
) STRICT;

-- Where the server last said it was, so that commands can print links.
CREATE TABLE site (
    only INTEGER PRIMARY KEY CHECK (only = 1),
    url  TEXT NOT NULL
) STRICT;
