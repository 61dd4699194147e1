-- +goose Up
-- Every time in the database is Unix milliseconds.
CREATE TABLE users (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    username   TEXT NOT NULL UNIQUE, -- Lower case. A roster's students have their address here.
    name       TEXT NOT NULL DEFAULT '',
    role       TEXT NOT NULL CHECK (role IN ('student', 'grader', 'instructor', 'admin')),
    created_at INTEGER NOT NULL
) STRICT;
