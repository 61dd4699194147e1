-- +goose Up
CREATE TABLE attempts (
    id            TEXT PRIMARY KEY,
    user_id       INTEGER NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    lab_id        TEXT NOT NULL REFERENCES labs (id),
    revision_id   INTEGER NOT NULL REFERENCES revisions (id),
    params        TEXT NOT NULL,
    mode          TEXT NOT NULL CHECK (mode IN ('practice', 'exam', 'preview')),
    assignment_id INTEGER NOT NULL, -- 0 where the lab was not assigned.
    allow_skip    INTEGER NOT NULL,
    hide_map      INTEGER NOT NULL,
    time_limit    INTEGER NOT NULL, -- Milliseconds.
    closes_at     INTEGER,
    started_at    INTEGER NOT NULL,
    deadline      INTEGER,          -- Set when an exam's sandbox is first ready.
    finished_at   INTEGER,
    score         REAL NOT NULL DEFAULT 0, -- The sum of its steps' earned. An exam's stays 0 until it ends.
    max_score     REAL NOT NULL,
    lost          INTEGER NOT NULL DEFAULT 0, -- An exam ended because its sandbox was lost.
    sandbox       TEXT NOT NULL DEFAULT 'stopped',
    notice        TEXT -- JSON: what last happened to the sandbox, for the learner.
) STRICT;
CREATE INDEX attempts_by_user ON attempts (user_id, lab_id, started_at);
CREATE INDEX attempts_by_assignment ON attempts (assignment_id);

CREATE TABLE attempt_steps (
    attempt_id   TEXT NOT NULL REFERENCES attempts (id) ON DELETE CASCADE,
    position     INTEGER NOT NULL,
    step_id      TEXT NOT NULL,
    state        TEXT NOT NULL CHECK (state IN ('locked', 'open', 'passed', 'skipped')),
    opened_at    INTEGER,
    closed_at    INTEGER,
    earned       REAL NOT NULL DEFAULT 0,
    hints        INTEGER NOT NULL DEFAULT 0,
    request_mark INTEGER NOT NULL DEFAULT 0, -- The newest request when the step opened.
    PRIMARY KEY (attempt_id, position)
) STRICT, WITHOUT ROWID;

-- Objects as they were when the open steps opened, for opening().
CREATE TABLE openings (
    attempt_id TEXT PRIMARY KEY REFERENCES attempts (id) ON DELETE CASCADE,
    snapshot   TEXT NOT NULL
) STRICT;

-- A row is added whenever a check's result changes.
CREATE TABLE verdicts (
    id         INTEGER PRIMARY KEY,
    attempt_id TEXT NOT NULL REFERENCES attempts (id) ON DELETE CASCADE,
    step_id    TEXT NOT NULL,
    check_id   TEXT NOT NULL,
    state      TEXT NOT NULL CHECK (state IN ('pass', 'fail', 'error', 'pending')),
    result     TEXT NOT NULL, -- JSON: expected and observed, in no language yet.
    at         INTEGER NOT NULL
) STRICT;
CREATE INDEX verdicts_by_check ON verdicts (attempt_id, step_id, check_id, id);

-- +goose StatementBegin
CREATE TRIGGER verdicts_are_append_only BEFORE UPDATE ON verdicts
BEGIN SELECT RAISE(ABORT, 'a verdict never changes'); END;
-- +goose StatementEnd

CREATE TABLE answers (
    id         INTEGER PRIMARY KEY,
    attempt_id TEXT NOT NULL REFERENCES attempts (id) ON DELETE CASCADE,
    step_id    TEXT NOT NULL,
    check_id   TEXT NOT NULL,
    value      TEXT NOT NULL,
    at         INTEGER NOT NULL
) STRICT;
CREATE INDEX answers_by_attempt ON answers (attempt_id, id);

-- The `seen` checks that have held.
CREATE TABLE sightings (
    attempt_id TEXT NOT NULL REFERENCES attempts (id) ON DELETE CASCADE,
    check_key  TEXT NOT NULL,
    PRIMARY KEY (attempt_id, check_key)
) STRICT, WITHOUT ROWID;

-- The learner's API requests, copied from the audit log.
CREATE TABLE requests (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    attempt_id TEXT NOT NULL REFERENCES attempts (id) ON DELETE CASCADE,
    request    TEXT -- JSON. NULL marks lost records.
) STRICT;
CREATE INDEX requests_by_attempt ON requests (attempt_id, id);

CREATE TABLE events (
    id         INTEGER PRIMARY KEY,
    attempt_id TEXT NOT NULL REFERENCES attempts (id) ON DELETE CASCADE,
    kind       TEXT NOT NULL,
    step_id    TEXT NOT NULL,
    detail     TEXT NOT NULL,
    at         INTEGER NOT NULL
) STRICT;
CREATE INDEX events_by_attempt ON events (attempt_id, id);

CREATE TABLE homes (
    attempt_id TEXT PRIMARY KEY REFERENCES attempts (id) ON DELETE CASCADE,
    archive    BLOB NOT NULL
) STRICT;

-- Sandboxes that are prepared for an attempt. Any other that a driver lists is an orphan.
CREATE TABLE sandboxes (
    attempt_id   TEXT PRIMARY KEY REFERENCES attempts (id) ON DELETE CASCADE,
    id           TEXT NOT NULL UNIQUE,
    driver       TEXT NOT NULL,
    audit_cursor TEXT NOT NULL DEFAULT '',
    asleep_since INTEGER
) STRICT;
