package kind

import (
	"context"
	"io"

	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/tarball"

	"kindlab/internal/sandbox/images/builtin"
)

// builtIn returns the built-in images once the engine has them. A host that cannot assemble them still runs the labs
// that use none. The caller holds the turn.
func (im *images) builtIn(ctx context.Context) []string {
	if im.loaded {
		if _, err := docker(ctx, append([]string{"image", "inspect", "--format", "{{.Id}}", "--"}, builtin.Names()...)...); err == nil {
			return builtin.Names()
		}
	}
	if err := im.loadBuiltIn(ctx); err != nil {
		im.config.Log.Warn("the built-in images could not be loaded, so their Pods will not start", "error", err)
		return nil
	}
	im.loaded = true
	return builtin.Names()
}

func (im *images) loadBuiltIn(ctx context.Context) error {
	all := map[name.Tag]v1.Image{}
	for _, text := range builtin.Names() {
		tag, err := name.NewTag(text)
		if err != nil {
			return err
		}
		if all[tag], err = builtin.Image(im.config.Programs, text); err != nil {
			return err
		}
	}
	input, packed := io.Pipe()
	defer func() { _ = input.Close() }()
	go func() { packed.CloseWithError(tarball.MultiWrite(all, packed)) }()
	_, err := dockerWith(ctx, input, "load", "--quiet")
	return err
}
