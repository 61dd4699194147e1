// Package auditlog reads the audit log that a stock API server writes and rotates.
//
// The API server writes to File, and renames it to audit-TIME.log when it is full. So a file's own name
// changes, but that of the file before it does not: a cursor is that name and an offset.
package auditlog

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/fsnotify/fsnotify"

	"kindlab/internal/sandbox/audit"
)

// What the API server must be told.
const (
	File         = "audit.log"
	MaxMegabytes = 16
	MaxBackups   = 4
)

const maxBatch = 256

type cursor struct {
	after  string // The backup that comes before the file, or "" for the first file ever.
	offset int64
}

func (c cursor) String() string { return c.after + "@" + strconv.FormatInt(c.offset, 10) }

func parseCursor(text string) (cursor, error) {
	if text == "" {
		return cursor{}, nil
	}
	after, number, _ := strings.Cut(text, "@")
	offset, err := strconv.ParseInt(number, 10, 64)
	if err != nil || offset < 0 {
		return cursor{}, fmt.Errorf("%q is not a cursor of this audit log", text)
	}
	return cursor{after, offset}, nil
}

// Read is sandbox.Sandbox's Audit for the log in dir.
func Read(ctx context.Context, dir, from string, follow bool, yield func(audit.Batch) error) error {
	at, err := parseCursor(from)
	if err != nil {
		return err
	}
	r := &reader{dir: dir, at: at, yield: yield}
	if !follow {
		return r.catchUp()
	}
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return fmt.Errorf("watch the audit log: %w", err)
	}
	defer func() { _ = watcher.Close() }()
	if err := watcher.Add(dir); err != nil {
		return fmt.Errorf("watch the audit log: %w", err)
	}
	for {
		if err := r.catchUp(); err != nil {
			return err
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-watcher.Events:
		case <-watcher.Errors: // Events overflowed, which says as much as an event.
		}
	}
}

type reader struct {
	dir   string
	at    cursor
	batch audit.Batch // Read up to at, and not yet yielded.
	yield func(audit.Batch) error
}

// catchUp yields everything up to the present end of the log.
func (r *reader) catchUp() error {
	for {
		name, err := r.locate()
		if err != nil {
			return err
		}
		file, err := os.Open(filepath.Join(r.dir, name))
		if errors.Is(err, fs.ErrNotExist) {
			if name == File {
				return r.flush() // Not made yet, or in mid-rotation.
			}
			continue
		} else if err != nil {
			return err
		}
		// A rotation between locating and opening would have given us the wrong file.
		again, err := r.locate()
		if err == nil && again == name {
			err = r.readLines(file)
		}
		_ = file.Close()
		switch {
		case err != nil:
			return err
		case again != name:
		case name == File:
			return r.flush()
		default:
			r.at = cursor{after: name}
		}
	}
}

// locate names the file that the cursor is in. If that may have been deleted, it moves on and notes a gap.
func (r *reader) locate() (string, error) {
	backups, err := fs.Glob(os.DirFS(r.dir), "audit-*.log")
	if err != nil {
		return "", err
	}
	previous := slices.Index(backups, r.at.after)
	if previous < 0 && len(backups) >= MaxBackups {
		if err := r.gap(); err != nil {
			return "", err
		}
		previous, r.at = 0, cursor{after: backups[0]}
	}
	return append(backups, File)[previous+1], nil
}

func (r *reader) readLines(file *os.File) error {
	if _, err := file.Seek(r.at.offset, io.SeekStart); err != nil {
		return err
	}
	for lines := bufio.NewReader(file); ; {
		line, err := lines.ReadBytes('\n')
		if errors.Is(err, io.EOF) {
			return nil // The rest of a line is still to come.
		} else if err != nil {
			return err
		}
		request, learners, torn := audit.Parse(line)
		if torn != nil {
			err = r.gap() // A full disk cuts lines short.
		} else if len(r.batch.Requests) == maxBatch {
			err = r.flush()
		}
		if err != nil {
			return err
		}
		if learners {
			r.batch.Requests = append(r.batch.Requests, request)
		}
		r.at.offset += int64(len(line))
	}
}

// gap starts a new batch, since a batch's Gap is about what came before its requests.
func (r *reader) gap() error {
	if len(r.batch.Requests) > 0 {
		if err := r.flush(); err != nil {
			return err
		}
	}
	r.batch.Gap = true
	return nil
}

func (r *reader) flush() error {
	if len(r.batch.Requests) == 0 && !r.batch.Gap {
		return nil
	}
	batch := r.batch
	batch.Cursor, r.batch = r.at.String(), audit.Batch{}
	return r.yield(batch)
}
