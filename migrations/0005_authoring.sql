-- +goose Up
-- A lab as it is being edited in the browser. It need not be valid, and no learner sees it.
CREATE TABLE drafts (
    lab_id     TEXT PRIMARY KEY,
    digest     TEXT NOT NULL,
    base_id    INTEGER REFERENCES revisions (id) ON DELETE SET NULL, -- What it began as; NULL for a new lab.
    author_id  INTEGER REFERENCES users (id) ON DELETE SET NULL,
    updated_at INTEGER NOT NULL
) STRICT;

CREATE TABLE draft_files (
    lab_id     TEXT NOT NULL REFERENCES drafts (lab_id) ON DELETE CASCADE,
    path       TEXT NOT NULL,
    data       BLOB NOT NULL,
    executable INTEGER NOT NULL,
    PRIMARY KEY (lab_id, path)
) STRICT;

-- Revisions that were published in the browser. One that was made there and is not here was only previewed.
CREATE TABLE publications (
    revision_id INTEGER PRIMARY KEY REFERENCES revisions (id) ON DELETE CASCADE
) STRICT;
