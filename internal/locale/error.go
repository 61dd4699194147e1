package locale

import "errors"

// Kind sorts errors by what the caller can do about them. The server maps each to a status.
type Kind int

// The kinds. Any other error is Internal, and its text is not shown to users.
const (
	Internal Kind = iota
	Invalid
	Unauthenticated
	Forbidden
	NotFound
	Conflict
	TooLarge
	Throttled
	Unavailable
)

// Error is an error meant for a user to read.
type Error struct {
	Kind Kind
	Msg  Msg
}

// Err makes an Error; pairs are as for M.
func Err(kind Kind, key string, pairs ...any) error {
	return &Error{Kind: kind, Msg: M(key, pairs...)}
}

func (e *Error) Error() string { return e.Msg.In(English) }

// KindOf gives the kind of the Error in err's chain, or Internal.
func KindOf(err error) Kind {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Kind
	}
	return Internal
}
