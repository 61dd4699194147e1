package bench

import (
	"context"
	"errors"
	"fmt"
	"time"

	"kindlab/internal/account"
	"kindlab/internal/account/auth"
	"kindlab/internal/attempt"
	"kindlab/internal/classroom"
	"kindlab/internal/store"
)

// enrol makes a class of n with the lab assigned, so that the server records their terminals as it would a real one's.
func (s *server) enrol(ctx context.Context, n int) (learners []*learner, err error) {
	db, err := store.Open(ctx, s.data())
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	accounts := auth.New(db, time.Now)
	instructor, err := accounts.AddUser(ctx, auth.NewUser{Username: "instructor", Role: account.Instructor})
	if err != nil {
		return nil, err
	}
	class, err := db.AddClass(ctx, classroom.Class{Name: "Bench", TimeZone: "UTC", JoinCode: classroom.NewJoinCode()}, instructor.ID, time.Now())
	if err != nil {
		return nil, err
	}
	revision, err := db.PublishedRevision(ctx, s.script.lab)
	if err != nil {
		return nil, fmt.Errorf("find the bench's lab: %w", err)
	}
	assignment := classroom.Assignment{ClassID: class.ID, LabID: s.script.lab, RevisionID: revision.ID, Mode: attempt.Practice, Points: 1, Counts: classroom.Best}
	if _, err := db.AddAssignment(ctx, assignment, false); err != nil {
		return nil, err
	}
	for i := range n {
		user, err := accounts.AddUser(ctx, auth.NewUser{Username: fmt.Sprint("learner", i+1), Role: account.Student})
		if err != nil {
			return nil, err
		}
		token, err := accounts.NewToken(ctx, user.ID, "bench")
		if err := errors.Join(err, db.Join(ctx, class.ID, user.ID, time.Now())); err != nil {
			return nil, err
		}
		learners = append(learners, &learner{server: s, token: token})
	}
	return learners, nil
}
