-- +goose Up
-- The newest request when the learner last reset a step. Checks count only later ones.
ALTER TABLE attempts ADD COLUMN reset_mark INTEGER NOT NULL DEFAULT 0;

-- The passed step at which the sandbox's rebuild waits for the learner, because it has no solution. Empty if none.
ALTER TABLE sandboxes ADD COLUMN redo_step TEXT NOT NULL DEFAULT '';
