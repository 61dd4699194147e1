package kind

import (
	"archive/tar"
	"bytes"
	"context"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
)

// docker runs the engine's client, as kind itself does, and returns its output.
func docker(ctx context.Context, args ...string) (string, error) {
	return dockerWith(ctx, nil, args...)
}

func dockerWith(ctx context.Context, stdin io.Reader, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, "docker", args...)
	cmd.Stdin = stdin
	return output(ctx, cmd)
}

func output(ctx context.Context, cmd *exec.Cmd) (string, error) {
	stdout, stderr := tail{limit: 8 << 20}, tail{}
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	cmd.WaitDelay = time.Minute
	if err := cmd.Run(); err != nil {
		return "", commandError(ctx, cmd, err, &stderr)
	}
	return stdout.String(), nil
}

// dockerMake runs a command that makes something, to its end. The engine would carry on without a cancelled
// client, and the thing would appear after the rollback had looked for it.
func dockerMake(ctx context.Context, env []string, args ...string) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 2*time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, "docker", args...)
	cmd.Env = append(cmd.Environ(), env...)
	_, err := output(ctx, cmd)
	return err
}

func commandError(ctx context.Context, cmd *exec.Cmd, err error, said *tail) error {
	if ctx.Err() != nil {
		err = context.Cause(ctx)
	}
	return fmt.Errorf("%s: %w: %s", strings.Join(cmd.Args[:min(len(cmd.Args), 3)], " "), err, said)
}

// tail keeps the end of what is written to it.
type tail struct {
	limit int // 4 KiB if zero.
	kept  []byte
}

func (t *tail) Write(p []byte) (int, error) {
	t.kept = append(t.kept, p...)
	t.kept = t.kept[max(0, len(t.kept)-max(t.limit, 4<<10)):]
	return len(p), nil
}

func (t *tail) String() string { return string(bytes.TrimSpace(t.kept)) }

// file is an entry of an archive. A path that ends in a slash is a folder.
type file struct {
	path    string
	mode    int64
	content []byte
}

func (f file) addTo(w *tar.Writer) error {
	if err := w.WriteHeader(&tar.Header{Name: strings.TrimPrefix(f.path, "/"), Mode: f.mode, Size: int64(len(f.content))}); err != nil {
		return err
	}
	_, err := w.Write(f.content)
	return err
}

func archive(files ...file) (*bytes.Buffer, error) {
	var out bytes.Buffer
	w := tar.NewWriter(&out)
	for _, f := range files {
		if err := f.addTo(w); err != nil {
			return nil, err
		}
	}
	return &out, w.Close()
}

// firstFile is the text of an archive's first entry.
func firstFile(packed string) (string, error) {
	r := tar.NewReader(strings.NewReader(packed))
	if _, err := r.Next(); err != nil {
		return "", err
	}
	content, err := io.ReadAll(r)
	return strings.TrimSpace(string(content)), err
}

// until tries again and again. If ctx ends first, the error says what was still wrong.
func until(ctx context.Context, try func() error) error {
	var wrong error
	if wait.PollUntilContextCancel(ctx, 100*time.Millisecond, true, func(ctx context.Context) (bool, error) {
		err := try()
		if wrong == nil || ctx.Err() == nil {
			wrong = err
		}
		return err == nil, nil
	}) != nil {
		return fmt.Errorf("%w: %w", context.Cause(ctx), wrong)
	}
	return nil
}
