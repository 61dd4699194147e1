-- +goose Up
-- When the learner last went back to the attempt. The one that was started or resumed last is the one in use.
ALTER TABLE attempts ADD COLUMN resumed_at INTEGER;

-- JSON: the terms that the assignment had each time that it was withdrawn, oldest first. NULL if it never was.
ALTER TABLE assignments ADD COLUMN earlier_terms TEXT;
UPDATE assignments
SET earlier_terms = json_array(json_object('Until', unixepoch() * 1000, 'DueAt', due_at, 'LateCredit', late_credit, 'Counts', counts))
WHERE withdrawn;

-- What a roster said of someone who has been removed from a class. It returns with them.
CREATE TABLE former_members (
    class_id   INTEGER NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    user_id    INTEGER NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    name       TEXT NOT NULL,
    student_id TEXT NOT NULL,
    PRIMARY KEY (user_id, class_id)
) STRICT, WITHOUT ROWID;

-- People join by a code or by a roster, and both must have this effect.
-- +goose StatementBegin
CREATE TRIGGER members_return AFTER INSERT ON members
BEGIN
    UPDATE members SET name = coalesce(nullif(new.name, ''), f.name), student_id = coalesce(nullif(new.student_id, ''), f.student_id)
    FROM former_members f
    WHERE f.class_id = new.class_id AND f.user_id = new.user_id AND members.class_id = new.class_id AND members.user_id = new.user_id;
    DELETE FROM former_members WHERE class_id = new.class_id AND user_id = new.user_id;
END;
-- +goose StatementEnd
