-- +goose Up
CREATE TABLE classes (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    name      TEXT NOT NULL,
    time_zone TEXT NOT NULL,
    join_code TEXT UNIQUE, -- NULL while nobody can join.
    archived  INTEGER NOT NULL DEFAULT 0,
    synthetic INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE members (
    class_id   INTEGER NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    user_id    INTEGER NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    role       TEXT NOT NULL CHECK (role IN ('student', 'grader', 'instructor')),
    name       TEXT NOT NULL DEFAULT '', -- From the roster, which never renames an account.
    student_id TEXT NOT NULL DEFAULT '',
    joined_at  INTEGER NOT NULL,
    PRIMARY KEY (class_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX members_by_user ON members (user_id);

-- The class whose roster made an account. Only its instructors can make a link for it, and only until it is claimed.
CREATE TABLE invitations (
    user_id  INTEGER PRIMARY KEY REFERENCES users (id) ON DELETE CASCADE,
    class_id INTEGER NOT NULL REFERENCES classes (id) ON DELETE CASCADE
) STRICT;

-- A role changes by a page, a command or single sign-on, and each must have these effects.
-- +goose StatementBegin
CREATE TRIGGER roles_reach_classes AFTER UPDATE OF role ON users WHEN new.role != old.role
BEGIN
    -- The instructor whose roster made the account may still hold its link, and must not rise with it.
    DELETE FROM credentials WHERE kind = 'link' AND user_id IN (SELECT user_id FROM invitations WHERE user_id = new.id);
    DELETE FROM invitations WHERE user_id = new.id;
    -- Someone who is demoted loses what they could do in classes beyond their new role.
    DELETE FROM members WHERE user_id = new.id AND role != 'student' AND new.role = 'student';
    UPDATE members SET role = 'grader' WHERE user_id = new.id AND role = 'instructor' AND new.role = 'grader' AND old.role != 'student';
END;
-- +goose StatementEnd

CREATE TABLE assignments (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id    INTEGER NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    lab_id      TEXT NOT NULL REFERENCES labs (id),
    revision_id INTEGER NOT NULL REFERENCES revisions (id), -- Names the steps if the lab leaves the catalogue.
    mode        TEXT NOT NULL CHECK (mode IN ('practice', 'exam')),
    opens_at    INTEGER,
    due_at      INTEGER,
    minutes     INTEGER NOT NULL,
    points      REAL NOT NULL,
    counts      TEXT NOT NULL CHECK (counts IN ('best', 'first', 'last')),
    late_credit INTEGER NOT NULL,
    allow_skip  INTEGER NOT NULL,
    hide_map    INTEGER NOT NULL,
    withdrawn   INTEGER NOT NULL DEFAULT 0, -- Kept with its grades, which return if the lab is assigned again.
    UNIQUE (class_id, lab_id, mode)
) STRICT;
CREATE UNIQUE INDEX assignments_in_force ON assignments (class_id, lab_id) WHERE NOT withdrawn;

CREATE TABLE extensions (
    assignment_id INTEGER NOT NULL REFERENCES assignments (id) ON DELETE CASCADE,
    user_id       INTEGER NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    due_at        INTEGER,
    extra_minutes INTEGER NOT NULL DEFAULT 0,
    retake_after  INTEGER,
    PRIMARY KEY (assignment_id, user_id)
) STRICT, WITHOUT ROWID;

-- Rows are only added. The newest is in force.
CREATE TABLE overrides (
    id            INTEGER PRIMARY KEY,
    assignment_id INTEGER NOT NULL REFERENCES assignments (id) ON DELETE CASCADE,
    user_id       INTEGER NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    points        REAL, -- NULL leaves the earned grade in force.
    original      REAL NOT NULL,
    out_of        REAL NOT NULL, -- What the assignment was worth then.
    reason        TEXT NOT NULL,
    comment       TEXT NOT NULL,
    author_id     INTEGER REFERENCES users (id) ON DELETE SET NULL,
    at            INTEGER NOT NULL
) STRICT;
CREATE INDEX overrides_by_student ON overrides (assignment_id, user_id, id);

CREATE TABLE help_requests (
    attempt_id TEXT PRIMARY KEY REFERENCES attempts (id) ON DELETE CASCADE,
    message    TEXT NOT NULL,
    at         INTEGER NOT NULL
) STRICT;

-- Terminal recordings, a few seconds of one tab a row.
CREATE TABLE recordings (
    id         INTEGER PRIMARY KEY,
    attempt_id TEXT NOT NULL REFERENCES attempts (id) ON DELETE CASCADE,
    tab        TEXT NOT NULL,
    next_byte  INTEGER NOT NULL, -- Where to carry on after a restart.
    size       INTEGER NOT NULL,
    at         INTEGER NOT NULL,
    frames     TEXT NOT NULL     -- JSON.
) STRICT;
CREATE INDEX recordings_by_attempt ON recordings (attempt_id, id, size);
CREATE INDEX recordings_by_age ON recordings (at);
