// Package imageapi is what a node sees of the server's store of images: one read-only folder, which holds each
// image's unpacked files and a socket on which the server answers.
package imageapi

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"path/filepath"
	"strings"

	ocispec "github.com/opencontainers/image-spec/specs-go/v1"
)

// Socket is the server's, in the shared folder. It speaks HTTP: GET of Path?name= finds an image that is at hand, or
// answers 404; POST pulls it if need be. Both answer with an Image as JSON, or with the reason as text.
const (
	Socket = "images.sock"
	Path   = "/image"
)

// Image is an image whose files are unpacked.
type Image struct {
	// ID is the digest of the image's configuration: "sha256:…".
	ID string
	// Tag and Digest are full references: "docker.io/library/nginx:1.27" and "docker.io/library/nginx@sha256:…".
	// Tag is empty for an image that was asked for by digest.
	Tag, Digest string
	Size        int64
	Config      ocispec.ImageConfig
}

// Root is the image's root folder within the shared folder. A node holds a shared flock on it while it may use the
// image, and the server removes only a folder that it can lock exclusively.
func (i Image) Root(shared string) string {
	return filepath.Join(shared, "roots", strings.TrimPrefix(i.ID, "sha256:"))
}

// ErrAbsent says that an image would have to be pulled.
var ErrAbsent = errors.New("the image is not at hand")

// Client asks the server for images. It outlives a restart of the server.
type Client struct{ http http.Client }

// NewClient reaches the socket in the shared folder.
func NewClient(shared string) *Client {
	dial := func(ctx context.Context, _, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, "unix", filepath.Join(shared, Socket))
	}
	return &Client{http.Client{Transport: &http.Transport{DialContext: dial, DisableKeepAlives: true}}}
}

// Find contacts no registry.
func (c *Client) Find(ctx context.Context, name string) (Image, error) {
	return c.call(ctx, http.MethodGet, name)
}

// Pull fails with the reason that the learner is to see.
func (c *Client) Pull(ctx context.Context, name string) (Image, error) {
	return c.call(ctx, http.MethodPost, name)
}

func (c *Client) call(ctx context.Context, method, name string) (image Image, err error) {
	request, err := http.NewRequestWithContext(ctx, method, "http://server"+Path+"?"+url.Values{"name": {name}}.Encode(), nil)
	if err != nil {
		return image, err
	}
	response, err := c.http.Do(request)
	if err != nil {
		return image, fmt.Errorf("kindlab's server, which pulls images, does not answer: %w", errors.Unwrap(err))
	}
	defer response.Body.Close()
	if response.StatusCode == http.StatusOK {
		err = json.NewDecoder(response.Body).Decode(&image)
		return image, err
	}
	if response.StatusCode == http.StatusNotFound && method == http.MethodGet {
		return image, ErrAbsent
	}
	reason, _ := io.ReadAll(response.Body)
	return image, errors.New(strings.TrimSpace(string(reason)))
}
