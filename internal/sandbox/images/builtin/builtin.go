// Package builtin assembles the images under kindlab.local, from kindlab-web and the host's busybox and curl.
package builtin

import (
	"fmt"
	"runtime"
	"strings"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/static"
	"github.com/google/go-containerregistry/pkg/v1/types"

	"kindlab/internal/sandbox"
)

// The built-in images.
const (
	Web1  = host + "/web:1"
	Web2  = host + "/web:2"
	Tools = host + "/tools:1"
)

const host = "kindlab.local"

// Names lists the built-in images.
func Names() []string { return []string{Web1, Web2, Tools} }

// Reserved says whether an image's name is under kindlab.local, in any case and with any port. No registry is ever
// asked for such a name.
func Reserved(name string) bool {
	registry, _, found := strings.Cut(name, "/")
	registry, _, _ = strings.Cut(registry, ":")
	return found && strings.EqualFold(registry, host)
}

// Image assembles an image in memory. The same programs always give the same digest.
func Image(programs sandbox.Programs, name string) (v1.Image, error) {
	return assemble(programs, name, "/usr/bin:/bin")
}

func assemble(programs sandbox.Programs, name, searchPath string) (v1.Image, error) {
	config := v1.Config{Env: []string{"PATH=/usr/local/bin:/usr/bin:/bin"}, WorkingDir: "/"}
	files := baseFiles()
	var err error
	switch name {
	case Web1, Web2:
		_, version, _ := strings.Cut(name, ":")
		config.Env = append(config.Env, "KINDLAB_WEB_VERSION="+version)
		config.Entrypoint, config.User = []string{"web"}, "1000:1000"
		config.ExposedPorts = map[string]struct{}{"8080/tcp": {}}
		err = files.copy("bin/web", programs.Web())
	case Tools:
		config.Cmd = []string{"sh"}
		_, err = files.addProgram("curl", searchPath)
	default:
		return nil, fmt.Errorf("%s is not found: the built-in images are %s, %s and %s", name, Web1, Web2, Tools)
	}
	if err == nil {
		err = files.addBusyBox(searchPath)
	}
	if err != nil {
		return nil, fmt.Errorf("assemble %s: %w", name, err)
	}
	layer, err := files.tar()
	if err != nil {
		return nil, err
	}
	image, err := mutate.ConfigFile(mutate.ConfigMediaType(mutate.MediaType(empty.Image, types.OCIManifestSchema1), types.OCIConfigJSON),
		&v1.ConfigFile{OS: "linux", Architecture: runtime.GOARCH, Config: config, RootFS: v1.RootFS{Type: "layers"}})
	if err != nil {
		return nil, err
	}
	return mutate.AppendLayers(image, static.NewLayer(layer, types.OCIUncompressedLayer))
}
