-- +goose Up
-- When the students of an exam see their results, and whether staff have released them already.
ALTER TABLE assignments ADD COLUMN show_results TEXT NOT NULL DEFAULT 'hand-in' CHECK (show_results IN ('hand-in', 'closed', 'released'));
ALTER TABLE assignments ADD COLUMN results_released INTEGER NOT NULL DEFAULT 0;

-- An exam's revision_id is now the revision that its students sit. Until now they sat the published one.
UPDATE assignments SET revision_id = coalesce((SELECT published FROM labs WHERE id = lab_id), revision_id) WHERE mode = 'exam';
