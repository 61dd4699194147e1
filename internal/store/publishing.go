package store

import "context"

// Publish makes a revision the one that new attempts at its lab get. An older one rolls the lab back.
func (s *Store) Publish(ctx context.Context, labID string, revisionID int64) error {
	_, err := queryOne(ctx, s.write, column[string], `
		UPDATE labs SET published = ?2
		WHERE id = ?1 AND EXISTS (SELECT 1 FROM revisions WHERE id = ?2 AND lab_id = ?1) RETURNING id`, labID, revisionID)
	return err
}

// PublishLoaded publishes a revision read from a folder at start-up, unless the folder is as it was last time:
// what an instructor has since published or rolled back in the browser then stands.
func (s *Store) PublishLoaded(ctx context.Context, revisionID int64) error {
	return s.exec(ctx, `
		UPDATE labs SET published = r.id, loaded_digest = r.digest FROM revisions r
		WHERE r.id = ? AND labs.id = r.lab_id AND labs.loaded_digest != r.digest`, revisionID)
}

// UnpublishMissing takes labs whose folders are gone out of the catalogue. Attempts at them carry on.
func (s *Store) UnpublishMissing(ctx context.Context, present []string) error {
	return s.exec(ctx, `
		UPDATE labs SET published = NULL, loaded_digest = ''
		WHERE id NOT IN (SELECT value FROM json_each(?) WHERE value IS NOT NULL)
		AND published IN (SELECT id FROM revisions WHERE origin != 'browser')`, asJSON{present})
}
