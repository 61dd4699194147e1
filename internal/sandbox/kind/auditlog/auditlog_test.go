package auditlog

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"kindlab/internal/sandbox/audit"
)

// log writes and rotates as the API server does.
type log struct {
	t         *testing.T
	dir       string
	rotations int
}

func event(name string) string {
	return fmt.Sprintf(`{"kind":"Event","stage":"ResponseComplete","verb":"get","user":{"username":%q},"objectRef":{"resource":"pods","name":%q}}`+"\n",
		audit.UserLearner, name)
}

func (l *log) write(text string) {
	file, err := os.OpenFile(filepath.Join(l.dir, File), os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o600)
	if err != nil {
		l.t.Fatal(err)
	}
	_, err = file.WriteString(text)
	if err = errors.Join(err, file.Close()); err != nil {
		l.t.Fatal(err)
	}
}

func (l *log) rotate() {
	backup := func(n int) string { return filepath.Join(l.dir, fmt.Sprintf("audit-%03d.log", n)) }
	l.rotations++
	if err := os.Rename(filepath.Join(l.dir, File), backup(l.rotations)); err != nil {
		l.t.Fatal(err)
	}
	_ = os.Remove(backup(l.rotations - MaxBackups))
}

// expect reads from cursor, wants these names with "!" for a gap, and returns the next cursor.
func (l *log) expect(cursor, want string) string {
	l.t.Helper()
	var got []string
	err := Read(l.t.Context(), l.dir, cursor, false, func(b audit.Batch) error {
		if b.Gap {
			got = append(got, "!")
		}
		for _, r := range b.Requests {
			got = append(got, r.Name)
		}
		cursor = b.Cursor
		return nil
	})
	if err != nil || strings.Join(got, " ") != want {
		l.t.Fatalf("read %q, %v; want %q", got, err, want)
	}
	return cursor
}

func TestACursorHoldsAcrossRotationsAndHalfLines(t *testing.T) {
	l := &log{t: t, dir: t.TempDir()}
	cursor := l.expect("", "")
	l.write(event("a") + event("b")[:20])
	cursor = l.expect(cursor, "a")
	l.write(event("b")[20:])
	l.rotate()
	l.write(event("c"))
	l.rotate()
	l.write(event("d"))
	cursor = l.expect(cursor, "b c d")
	l.expect(cursor, "")
	l.expect("", "a b c d")
}

func TestLostRecordsAreAGap(t *testing.T) {
	l := &log{t: t, dir: t.TempDir()}
	l.write(event("a") + event("torn")[:20] + event("lost") + event("b"))
	cursor := l.expect("", "a ! b")
	for _, name := range strings.Fields("c d e f g") {
		l.rotate()
		l.write(event(name))
	}
	l.expect(l.expect(cursor, "! d e f g"), "")
}

func TestFollowingSeesEveryRecordOnce(t *testing.T) {
	l := &log{t: t, dir: t.TempDir()}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	l.write(event("0"))
	next := 0
	err := Read(ctx, l.dir, "", true, func(b audit.Batch) error {
		if b.Gap || len(b.Requests) != 1 || b.Requests[0].Name != fmt.Sprint(next) {
			return fmt.Errorf("got %+v, want record %d", b, next)
		}
		if next++; next == 30 {
			cancel()
			return nil
		}
		if next%3 == 0 {
			l.rotate()
		}
		l.write(event(fmt.Sprint(next)))
		return nil
	})
	if !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
}

func TestAForeignCursorIsRefused(t *testing.T) {
	if err := Read(t.Context(), t.TempDir(), "nonsense", false, nil); err == nil {
		t.Fatal("no error")
	}
}
