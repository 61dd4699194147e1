package agent

import (
	"errors"
	"io/fs"
	"syscall"
)

// Errors that keep their identity across the link, as fs.ErrNotExist and fs.ErrPermission do.
var (
	// ErrNotRegular is for a folder, a FIFO, or a path or link that leads out of the home and /tmp.
	ErrNotRegular  = errors.New("not a regular file in the home or /tmp")
	ErrTooLarge    = errors.New("too large")
	ErrChanged     = errors.New("the file has changed")
	ErrNoSpace     = errors.New("no space is left")
	ErrBadTab      = errors.New("a tab's name is 1 to 32 letters, digits, dashes or underscores")
	ErrTooManyTabs = errors.New("too many tabs")
	ErrTabClosed   = errors.New("the tab was closed")
)

var errorKinds = map[string]error{
	"missing": fs.ErrNotExist, "permission": fs.ErrPermission, "irregular": ErrNotRegular, "large": ErrTooLarge,
	"changed": ErrChanged, "space": ErrNoSpace, "tab": ErrBadTab, "tabs": ErrTooManyTabs, "closed": ErrTabClosed,
}

type remoteError struct {
	text string
	kind error
}

func (e remoteError) Error() string { return e.text }
func (e remoteError) Unwrap() error { return e.kind }

func failure(err error) reply {
	r := reply{Error: err.Error()}
	if errors.Is(err, syscall.ENOSPC) {
		err = ErrNoSpace
	}
	for name, kind := range errorKinds {
		if errors.Is(err, kind) {
			r.Kind = name
		}
	}
	return r
}

func (r reply) err() error {
	if r.Error == "" {
		return nil
	}
	return remoteError{text: r.Error[:min(len(r.Error), 1024)], kind: errorKinds[r.Kind]}
}
