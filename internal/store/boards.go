package store

import (
	"context"
	"database/sql"

	"kindlab/internal/attempt"
	"kindlab/internal/classroom"
)

// newest names each student's newest attempt at the assignment ?1. Beside max(), SQLite takes a bare column from the
// row that has the maximum.
const newest = `WITH newest AS (
	SELECT a.id, max(a.rowid) FROM attempts a JOIN members m ON m.user_id = a.user_id AND m.role = 'student'
	WHERE a.assignment_id = ?1 AND m.class_id = (SELECT class_id FROM assignments WHERE id = ?1) GROUP BY a.user_id) `

// lastVerdict holds of a verdict v that no later one has replaced.
const lastVerdict = `NOT EXISTS (SELECT 1 FROM verdicts WHERE attempt_id = v.attempt_id AND step_id = v.step_id AND check_id = v.check_id AND id > v.id)`

// unchecked holds of an exam x that ended with a check that could not be made.
const unchecked = `(x.mode = 'exam' AND EXISTS (SELECT 1 FROM events WHERE attempt_id = x.id AND kind = 'exam-ended' AND detail != ''))`

// Runs gives each student's newest attempt at an assignment.
func (s *Store) Runs(ctx context.Context, assignmentID int64) (runs []classroom.Run, err error) {
	type step struct {
		attemptID string
		attempt.Step
	}
	type verdict struct {
		attemptID string
		attempt.Verdict
	}
	err = s.snapshot(ctx, func(tx *sql.Tx) error {
		runs, err = queryAll(ctx, tx, func(r *classroom.Run) []any {
			r.Help = &classroom.Help{}
			return append(workFields(&r.Work), &r.UserID, &r.RevisionID, asJSON{&r.Params}, millis{&r.ReadyAt}, &r.Unchecked, &r.Help.Message, millis{&r.Help.At})
		}, newest+`
			SELECT `+workColumns+`, x.user_id, x.revision_id, x.params,
				(SELECT max(at) FROM events WHERE attempt_id = x.id AND kind IN ('ready', 'rebuilt')), `+unchecked+`, coalesce(h.message, ''), h.at
			FROM newest n JOIN attempts x ON x.id = n.id LEFT JOIN help_requests h ON h.attempt_id = x.id`, assignmentID)
		if err != nil {
			return err
		}
		byID := make(map[string]*classroom.Run, len(runs))
		for i := range runs {
			if byID[runs[i].ID] = &runs[i]; runs[i].Help.At.IsZero() {
				runs[i].Help = nil
			}
		}
		steps, err := queryAll(ctx, tx, func(r *step) []any {
			return []any{&r.attemptID, &r.ID, (*string)(&r.State), millis{&r.OpenedAt}, millis{&r.ClosedAt}, &r.Hints}
		}, newest+`
			SELECT n.id, s.step_id, s.state, s.opened_at, s.closed_at, s.hints
			FROM newest n CROSS JOIN attempt_steps s ON s.attempt_id = n.id ORDER BY s.position`, assignmentID)
		if err != nil {
			return err
		}
		for _, r := range steps {
			byID[r.attemptID].Steps = append(byID[r.attemptID].Steps, r.Step)
		}
		verdicts, err := queryAll(ctx, tx, func(r *verdict) []any {
			return []any{&r.attemptID, &r.Step, &r.Check, asJSON{&r.Result}, (*string)(&r.State), millis{&r.At}}
		}, newest+`
			SELECT n.id, v.step_id, v.check_id, iif(v.state = 'pass', NULL, v.result), v.state, v.at
			FROM newest n CROSS JOIN attempt_steps s ON s.attempt_id = n.id AND s.state = 'open'
			CROSS JOIN verdicts v ON v.attempt_id = n.id AND v.step_id = s.step_id WHERE `+lastVerdict, assignmentID)
		for _, r := range verdicts {
			byID[r.attemptID].Verdicts = append(byID[r.attemptID].Verdicts, r.Verdict)
		}
		return err
	})
	return runs, err
}

// Misses gives the failed verdicts of those attempts that say something about the student.
func (s *Store) Misses(ctx context.Context, assignmentID int64) ([]classroom.Miss, error) {
	return queryAll(ctx, s.read, func(m *classroom.Miss) []any {
		return []any{&m.AttemptID, &m.Step, &m.Check, asJSON{&m.Observed}, &m.Answer}
	}, newest+`
		SELECT DISTINCT n.id, v.step_id, v.check_id, v.result -> 'observed', coalesce((
			SELECT value FROM answers WHERE attempt_id = n.id AND step_id = v.step_id AND check_id = v.check_id AND at <= v.at ORDER BY id DESC), '')
		FROM newest n CROSS JOIN verdicts v ON v.attempt_id = n.id
		WHERE v.state = 'fail' AND (`+lastVerdict+`
			OR EXISTS (SELECT 1 FROM verdicts WHERE attempt_id = v.attempt_id AND step_id = v.step_id AND check_id = v.check_id AND id < v.id))`, assignmentID)
}

// ActiveAssignments lists a class's assignments on which someone may need attention: a sandbox is up or has failed,
// a hand is raised, or an exam met a fault.
func (s *Store) ActiveAssignments(ctx context.Context, classID int64) ([]int64, error) {
	return queryAll(ctx, s.read, column[int64], `
		SELECT g.id FROM assignments g WHERE g.class_id = ? AND NOT g.withdrawn AND EXISTS (
			SELECT 1 FROM attempts x WHERE x.assignment_id = g.id
			AND (x.sandbox != 'stopped' AND x.finished_at IS NULL OR x.lost OR `+unchecked+` OR x.id IN (SELECT attempt_id FROM help_requests)))`, classID)
}
