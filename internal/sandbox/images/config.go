// Package images keeps the container images of real nodes. The server pulls each image once and unpacks it into a
// folder that all nodes share read-only.
//
// A Folder is what is on disk, and any number of processes may change it. A Store is a Folder that a server also
// unpacks and serves. The layout is:
//
//	names.json       the image that each name stands for
//	records/ID       an image's size and configuration, last modified when it was last used
//	archives/ID      its flattened files, until a server has unpacked them
//	shared/roots/ID  its unpacked files
//	tmp/             work in progress
//
// Each of them appears by a rename, once it is whole and on disk.
package images

import (
	"context"
	"io"
	"log/slog"

	"kindlab/internal/sandbox"
)

// The defaults of Config's sizes.
const (
	DefaultMaxSize      = 10 << 30
	DefaultMaxImageSize = 2 << 30
)

const maxFiles = 250_000

// FromLabs, in an allow-list, stands for Config.Labs.
const FromLabs = "@labs"

// DefaultAllow is the allow-list of an operator who gives none.
func DefaultAllow() []string {
	return []string{FromLabs, "alpine", "busybox", "httpd", "nginx", "redis", "registry.k8s.io/pause"}
}

// Config says where images are kept and where they may come from.
type Config struct {
	// Dir is DATA/images.
	Dir      string
	Programs sandbox.Programs
	Log      *slog.Logger

	// Allow lists what learners may have pulled: "nginx" with any tag, "nginx:1.27", "ghcr.io/acme/*", or FromLabs.
	// With an empty list, the server contacts no registry.
	Allow []string
	// Labs lists the images that the labs in use name. It may be nil.
	Labs func(context.Context) ([]string, error)
	// Mirrors are asked in place of registries: "REGISTRY=MIRROR", or only "MIRROR" for Docker Hub.
	Mirrors []string
	// Credentials is the path of a file like Docker's config.json.
	Credentials string
	// MaxSize caps all images together, and MaxImageSize each one, in unpacked bytes.
	MaxSize, MaxImageSize int64

	// Unpack extracts a tar archive into an empty folder, and Remove deletes a folder or at least empties it. The
	// files belong to ids that only the driver can act as.
	Unpack func(ctx context.Context, tar io.Reader, dir string) error
	Remove func(ctx context.Context, dir string) error
}
