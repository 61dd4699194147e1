package teaching

import (
	"context"

	"kindlab/internal/account"
	"kindlab/internal/classroom"
	"kindlab/internal/classroom/roster"
	"kindlab/internal/locale"
)

// ChangeClass stores a class's name, time zone and join code, and archives it or brings it back.
func (s *Service) ChangeClass(ctx context.Context, actor account.User, class classroom.Class) error {
	if _, err := s.Class(ctx, actor, class.ID, classroom.Instructor); err != nil {
		return err
	}
	return s.thenEnforce(ctx, s.Store.UpdateClass(ctx, class))
}

// Join makes a user a student of a class. The caller has checked their invitation.
func (s *Service) Join(ctx context.Context, classID, userID int64) error {
	return s.thenEnforce(ctx, s.Store.Join(ctx, classID, userID, s.Now()), userID)
}

// ImportRoster adds people to a class or updates them, all or none.
func (s *Service) ImportRoster(ctx context.Context, actor account.User, classID int64, people []roster.Person) ([]classroom.Change, error) {
	if _, err := s.Class(ctx, actor, classID, classroom.Instructor); err != nil {
		return nil, err
	}
	changes, err := s.Store.ImportRoster(ctx, classID, people, s.Now())
	return changes, s.thenEnforce(ctx, err)
}

// SetRole changes a member's role in a class.
func (s *Service) SetRole(ctx context.Context, actor account.User, classID int64, m classroom.Member, role classroom.Role) error {
	if _, err := s.Class(ctx, actor, classID, classroom.Instructor); err != nil {
		return err
	}
	if !role.Valid() {
		return locale.Err(locale.Invalid, "roster.bad_role", "Value", role)
	}
	return s.thenEnforce(ctx, s.Store.SetMemberRole(ctx, classID, m, role), m.ID)
}

// Remove takes someone out of a class. Their work for it ends, and is kept.
func (s *Service) Remove(ctx context.Context, actor account.User, classID, userID int64) error {
	if _, err := s.Class(ctx, actor, classID, classroom.Instructor); err != nil {
		return err
	}
	return s.thenEnforce(ctx, s.Store.RemoveMember(ctx, classID, userID), userID)
}
