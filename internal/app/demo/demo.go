// Package demo makes up a class, so that the dashboards can be seen without one. Nothing in it was done by anyone:
// the class is marked as synthetic, and its students are numbered, not named.
package demo

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"kindlab/internal/attempt"
	"kindlab/internal/classroom"
	"kindlab/internal/classroom/roster"
	"kindlab/internal/store"
)

// Class is a made-up class.
type Class struct {
	classroom.Class
	Assignments []classroom.Assignment
	Students    []classroom.Member

	store  *store.Store
	random *rand.Rand
	// working is those at today's lab who are not stuck.
	working []*learner
}

// Seed makes a class of students, with each of labs assigned a week apart. The last is being worked on now, and the
// one before it was an exam. The same arguments give the same class.
func Seed(ctx context.Context, s *store.Store, instructorID int64, students int, labs []*store.Revision, now time.Time) (*Class, error) {
	c := &Class{store: s, random: rand.New(rand.NewPCG(1, 2))}
	var err error
	c.Class, err = s.AddClass(ctx, classroom.Class{Name: "Demo class", TimeZone: "UTC", JoinCode: classroom.NewJoinCode(), Synthetic: true}, instructorID, now)
	if err != nil {
		return nil, err
	}
	people := make([]roster.Person, students)
	for i := range people {
		people[i] = roster.Person{Address: fmt.Sprintf("student%02d@example.edu", i+1), Name: fmt.Sprintf("Student %02d", i+1), StudentID: fmt.Sprint("D", 1001+i)}
	}
	changes, err := s.ImportRoster(ctx, c.ID, people, now)
	if err != nil {
		return nil, err
	}
	for _, change := range changes {
		c.Students = append(c.Students, change.Member)
	}
	for i, revision := range labs {
		if err := c.assign(ctx, revision, len(labs)-1-i, now); err != nil {
			return nil, err
		}
	}
	if len(labs) < 2 {
		return c, nil
	}
	seat := classroom.Seat{AssignmentID: c.Assignments[0].ID, UserID: c.Students[0].ID}
	record, err := s.Record(ctx, seat)
	return c, errors.Join(err, s.AddOverride(ctx, seat, classroom.Override{
		Points: &c.Assignments[0].Points, Original: c.Assignments[0].Grade(record, now).Earned, At: now.Add(-24 * time.Hour),
		Reason: "An example of an override.", Comment: "Full marks: you showed me the remaining steps in class.",
	}, instructorID))
}

func (c *Class) assign(ctx context.Context, revision *store.Revision, weeksAgo int, now time.Time) (err error) {
	opens := now.AddDate(0, 0, -7*weeksAgo).Truncate(time.Hour).Add(-time.Hour)
	a := classroom.Assignment{
		ClassID: c.ID, LabID: revision.LabID, RevisionID: revision.ID, Mode: attempt.Practice,
		OpensAt: opens, DueAt: opens.AddDate(0, 0, 3), Counts: classroom.Best, LateCredit: 50, ShowResults: classroom.AtHandIn,
	}
	for _, step := range revision.Lab.Steps {
		a.Points += attempt.Points(step)
	}
	if weeksAgo == 1 {
		a.Mode, a.Minutes, a.DueAt = attempt.Exam, 60, opens.Add(2*time.Hour)
	}
	if err := a.Validate(); err != nil {
		return err
	}
	if a, err = c.store.AddAssignment(ctx, a, false); err != nil {
		return err
	}
	c.Assignments = append(c.Assignments, a)
	for _, i := range c.random.Perm(len(c.Students)) {
		if (i+3*weeksAgo)%15 == 14 {
			continue // They never start.
		}
		l := &learner{class: c, assignment: a, revision: revision, userID: c.Students[i].ID, pace: 0.6 + c.random.Float64()}
		switch {
		case weeksAgo == 0:
			err = c.today(ctx, l, i, now)
		case a.Exam():
			err = l.sitExam(ctx, opens.Add(c.minutes(10)), i == 6)
		default:
			err = c.earlier(ctx, l, i+weeksAgo)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (c *Class) minutes(upTo float64) time.Duration {
	return time.Duration(c.random.Float64() * upTo * float64(time.Minute))
}

// earlier is a lab that is past its due time: most finish, some late, and some give up.
func (c *Class) earlier(ctx context.Context, l *learner, n int) error {
	start, steps := l.assignment.OpensAt.Add(c.minutes(2000)), len(l.revision.Lab.Steps)
	switch n % 10 {
	case 1, 2:
		steps -= 1 + c.random.IntN(steps)/2
	case 6:
		start = l.assignment.DueAt.Add(-c.minutes(20))
	}
	return errors.Join(l.practise(ctx, start, l.plan(steps)), l.leave(ctx))
}

// today spreads the class over the lab, with a few who are stuck, ask for help, or have finished or left.
func (c *Class) today(ctx context.Context, l *learner, n int, now time.Time) error {
	total := len(l.revision.Lab.Steps)
	done, idle := total/4+c.random.IntN(total-total/4), c.minutes(2.5)
	switch n % 15 {
	case 0:
		done = total
	case 3, 8:
		done, idle = min(total/3+n%2, total-1), 11*time.Minute+c.minutes(9)
	}
	times := l.plan(done)
	start := now.Add(-idle)
	for _, took := range times {
		start = start.Add(-took)
	}
	if err := l.practise(ctx, start, times); err != nil || done == total {
		return errors.Join(err, l.leave(ctx))
	}
	if err := l.stumble(ctx, now.Add(-idle/2)); err != nil {
		return err
	}
	switch n % 30 {
	case 8:
		return c.store.AskForHelp(ctx, l.attempt.ID, "I applied it twice and the check is still red.", now.Add(-4*time.Minute))
	case 20:
		return c.store.AskForHelp(ctx, l.attempt.ID, "", now.Add(-time.Minute))
	case 12:
		return l.leave(ctx)
	case 3, 18, 23:
	default:
		c.working = append(c.working, l)
	}
	return nil
}

// Advance has the next student in turn, of those who are not stuck, pass a step.
func (c *Class) Advance(ctx context.Context, now time.Time) error {
	if len(c.working) == 0 {
		return nil
	}
	l := c.working[0]
	c.working = c.working[1:]
	if err := l.pass(ctx, now); err != nil {
		return err
	}
	if l.step == len(l.lab.Steps) {
		return l.leave(ctx)
	}
	c.working = append(c.working, l)
	return nil
}
