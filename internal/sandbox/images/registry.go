package images

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path"
	"runtime"
	"strings"

	"github.com/distribution/reference"
	"github.com/google/go-containerregistry/pkg/authn"
	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/remote"
)

const maxConfigSize = 1 << 20

var platform = v1.Platform{OS: "linux", Architecture: runtime.GOARCH}

// registries knows whom to ask for an image, and as whom. Both maps are by name.Registry's name.
type registries struct {
	mirrors map[string]location
	logins  map[string]authn.AuthConfig
}

// location is a registry, and a path that its repositories are under.
type location struct {
	registry name.Registry
	prefix   string
}

func parseLocation(address string) (location, error) {
	options := []name.Option{name.StrictValidation}
	address, plain := strings.CutPrefix(strings.TrimPrefix(address, "https://"), "http://")
	if plain {
		options = append(options, name.Insecure)
	}
	host, prefix, _ := strings.Cut(address, "/")
	if strings.Contains(host, "@") {
		return location{}, errors.New("an address cannot hold a user or password")
	}
	registry, err := name.NewRegistry(host, options...)
	return location{registry, prefix}, err
}

func newRegistries(c Config) (r registries, err error) {
	r.mirrors = map[string]location{}
	for _, entry := range c.Mirrors {
		of, at, found := strings.Cut(entry, "=")
		if !found {
			of, at = name.DefaultRegistry, entry
		}
		origin, err := name.NewRegistry(of, name.StrictValidation)
		if err == nil {
			r.mirrors[origin.Name()], err = parseLocation(at)
		}
		if err != nil {
			return r, fmt.Errorf("--image-mirror: %w", err)
		}
	}
	if c.Credentials != "" {
		if r.logins, err = readLogins(c.Credentials); err != nil {
			return r, fmt.Errorf("--image-credentials: %w", err)
		}
	}
	return r, nil
}

// readLogins runs no credential helper, and reads no other file: what the server's own user is logged in to is not
// for learners.
func readLogins(file string) (map[string]authn.AuthConfig, error) {
	content, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	var config struct{ Auths map[string]authn.AuthConfig }
	if err := json.Unmarshal(content, &config); err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	logins := map[string]authn.AuthConfig{}
	for address, login := range config.Auths {
		at, err := parseLocation(address)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		if login.Password+login.IdentityToken+login.RegistryToken != "" {
			logins[at.registry.Name()] = login
		}
	}
	if len(logins) == 0 {
		return nil, fmt.Errorf(`%s has no password or token under "auths"`, file)
	}
	return logins, nil
}

// fetch gets an image's manifest, and the digest that its name stands for. Its layers come as they are read.
func (r registries) fetch(ctx context.Context, ref reference.Named) (v1.Image, v1.Hash, error) {
	// The name is handed over in parts, so that a second parser cannot find another host in it.
	origin, err := name.NewRegistry(reference.Domain(ref))
	if err != nil {
		return nil, v1.Hash{}, err
	}
	at, mirrored := r.mirrors[origin.Name()]
	if !mirrored {
		at.registry = origin
	}
	repository := at.registry.Repo(path.Join(at.prefix, reference.Path(ref)))
	var source name.Reference
	switch ref := ref.(type) {
	case reference.Digested:
		source = repository.Digest(ref.Digest().String())
	case reference.Tagged:
		source = repository.Tag(ref.Tag())
	}
	auth := authn.Anonymous
	if login, ok := r.logins[at.registry.Name()]; ok {
		auth = authn.FromConfig(login)
	}
	found, err := remote.Get(source, remote.WithContext(ctx), remote.WithAuth(auth), remote.WithPlatform(platform))
	if err != nil {
		return nil, v1.Hash{}, err
	}
	image, err := found.Image()
	if err == nil {
		err = checkManifest(image)
	}
	return image, found.Digest, err
}

func checkManifest(image v1.Image) error {
	manifest, err := image.Manifest()
	if err != nil {
		return err
	}
	if size := manifest.Config.Size; size < 0 || size > maxConfigSize {
		return fmt.Errorf("its configuration has %d bytes, and the limit is %d", size, maxConfigSize)
	}
	for _, layer := range manifest.Layers {
		if len(layer.URLs) > 0 {
			return errors.New("it has a layer that is kept outside its registry")
		}
	}
	return nil
}
