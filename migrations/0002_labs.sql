-- +goose Up
CREATE TABLE labs (
    id            TEXT PRIMARY KEY,
    published     INTEGER REFERENCES revisions (id), -- NULL keeps the lab out of the catalogue.
    loaded_digest TEXT NOT NULL DEFAULT ''           -- What its folder held at the last start.
) STRICT;

CREATE TABLE revisions (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    lab_id     TEXT NOT NULL REFERENCES labs (id),
    digest     TEXT NOT NULL,
    definition TEXT NOT NULL, -- JSON: the steps, their expected results and every translation.
    origin     TEXT NOT NULL CHECK (origin IN ('shipped', 'folder', 'browser')),
    author_id  INTEGER REFERENCES users (id) ON DELETE SET NULL,
    created_at INTEGER NOT NULL,
    UNIQUE (lab_id, digest)
) STRICT;

CREATE TABLE revision_files (
    revision_id INTEGER NOT NULL REFERENCES revisions (id) ON DELETE CASCADE,
    path        TEXT NOT NULL,
    data        BLOB NOT NULL,
    executable  INTEGER NOT NULL,
    PRIMARY KEY (revision_id, path)
) STRICT;

-- +goose StatementBegin
CREATE TRIGGER revisions_are_immutable BEFORE UPDATE OF lab_id, digest, definition ON revisions
BEGIN SELECT RAISE(ABORT, 'a revision never changes'); END;
-- +goose StatementEnd
