package kind

import (
	"context"
	"crypto/sha256"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"
)

//go:embed files/shell.Dockerfile
var shellDockerfile []byte

// pullAgainAfter keeps an image that cannot be had, which a lab may name on purpose, from slowing every start.
const pullAgainAfter = time.Hour

// images keeps what sandboxes need in the engine's cache, so that a class pulls each image once.
type images struct {
	config Config
	turn   chan struct{} // Its one token guards the rest, and can be waited for with a context.
	shell  string
	failed map[string]time.Time
}

func newImages(c Config) *images {
	return &images{config: c, turn: make(chan struct{}, 1), failed: map[string]time.Time{}}
}

// prepare returns the shell's image, and those of the labs' that the engine has. It calls slow before each
// download or build.
func (im *images) prepare(ctx context.Context, labs []string, slow func()) (shell string, present []string, err error) {
	select {
	case im.turn <- struct{}{}:
		defer func() { <-im.turn }()
	case <-ctx.Done():
		return "", nil, context.Cause(ctx)
	}
	if err := im.pull(ctx, im.config.NodeImage, slow); err != nil {
		return "", nil, err
	}
	if im.shell == "" || !hasImage(ctx, im.shell) {
		if im.shell, err = im.buildShell(ctx, slow); err != nil {
			return "", nil, err
		}
	}
	for _, image := range labs {
		if time.Since(im.failed[image]) < pullAgainAfter && !hasImage(ctx, image) {
			continue
		}
		switch err := im.pull(ctx, image, slow); {
		case err == nil:
			present = append(present, image)
		case ctx.Err() != nil:
			return "", nil, err
		default:
			im.failed[image] = time.Now()
			im.config.Log.Warn("a lab's image could not be pulled, so its Pods will not start", "image", image, "error", err)
		}
	}
	return im.shell, present, nil
}

func hasImage(ctx context.Context, image string) bool {
	_, err := docker(ctx, "image", "inspect", "--format", "{{.Id}}", "--", image)
	return err == nil
}

func (im *images) pull(ctx context.Context, image string, slow func()) error {
	if hasImage(ctx, image) {
		return nil
	}
	slow()
	im.config.Log.Info("pulling an image", "image", image)
	if _, err := docker(ctx, "pull", "--quiet", "--", image); err != nil {
		return fmt.Errorf("get the image %s: %w", image, err)
	}
	return nil
}

// buildShell names the image after what goes into it, so installations of one release share it.
func (im *images) buildShell(ctx context.Context, slow func()) (string, error) {
	files := []file{{"Dockerfile", 0o644, shellDockerfile}}
	programs := im.config.Programs
	for _, path := range []string{programs.Agent(), programs.Kubectl()} {
		content, err := os.ReadFile(path)
		if err != nil {
			return "", err
		}
		files = append(files, file{filepath.Base(path), 0o755, content})
	}
	input, err := archive(files...)
	if err != nil {
		return "", err
	}
	if err := im.pull(ctx, im.config.ShellImage, slow); err != nil {
		return "", err
	}
	base, err := docker(ctx, "image", "inspect", "--format", "{{.Id}}", "--", im.config.ShellImage)
	if err != nil {
		return "", err
	}
	name := fmt.Sprintf("kindlab-shell:%.8x", sha256.Sum256(fmt.Appendf(nil, "%s %x", base, sha256.Sum256(input.Bytes()))))
	if hasImage(ctx, name) {
		return name, nil
	}
	slow()
	im.config.Log.Info("building the shell's image", "image", name, "base", im.config.ShellImage)
	_, err = dockerWith(ctx, input, "build", "--quiet", "--force-rm", "--tag", name, "--label", "kindlab.image=shell",
		"--build-arg", "BASE="+im.config.ShellImage, "-")
	return name, err
}

// loadImages copies images from the engine's cache to a node's.
func loadImages(ctx context.Context, n node, images []string) error {
	if len(images) == 0 {
		return nil
	}
	var complaint tail
	save := exec.CommandContext(ctx, "docker", append([]string{"save", "--"}, images...)...)
	save.Stderr = &complaint
	saved, err := save.StdoutPipe()
	if err == nil {
		err = save.Start()
	}
	if err != nil {
		return err
	}
	_, err = dockerWith(ctx, saved, "exec", "--interactive", n.container, "ctr", "--namespace", "k8s.io", "images", "import", "-")
	_ = saved.Close() // Or a failed import would leave the other blocked.
	if failed := save.Wait(); failed != nil {
		err = errors.Join(err, commandError(ctx, save, failed, &complaint))
	}
	return err
}
