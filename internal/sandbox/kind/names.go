package kind

import (
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// Both labels hold the sandbox's full name. kind puts its own on nodes and accepts no other.
const (
	kindLabel    = "io.x-k8s.kind.cluster"
	sandboxLabel = "kindlab.sandbox"
)

var (
	validID           = regexp.MustCompile(`^[a-z0-9]{1,16}$`)
	validInstallation = regexp.MustCompile(`^[a-z0-9]{8}$`)
)

func labelOf(key string) string { return fmt.Sprintf("{{.Label %q}}", key) }

// installationName reads, or draws, the name that sets this folder's sandboxes apart from others on the engine.
func installationName(dir string) (string, error) {
	path := filepath.Join(dir, "installation.txt")
	content, err := os.ReadFile(path)
	if errors.Is(err, os.ErrNotExist) {
		content = []byte(strings.ToLower(rand.Text()[:8]))
		err = writeFile(path, content)
	}
	if err != nil {
		return "", fmt.Errorf("name this installation: %w", err)
	}
	name := strings.TrimSpace(string(content))
	if !validInstallation.MatchString(name) {
		return "", fmt.Errorf("%s should hold the 8 characters that follow \"kindlab-\" in this installation's containers' names", path)
	}
	return name, nil
}

// writeFile writes a private file whole or not at all.
func writeFile(path string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	if err := os.WriteFile(path+".part", content, 0o600); err != nil {
		return err
	}
	return os.Rename(path+".part", path)
}

// names are what one sandbox's parts are called.
type names struct {
	id   string
	full string // Also the name of the cluster and of the network.
	dir  string
}

func (d *Driver) prefix() string { return "kindlab-" + d.installation + "-" }

func (d *Driver) names(id string) (names, error) {
	if !validID.MatchString(id) {
		return names{}, fmt.Errorf("%q is not a sandbox's id: 1 to 16 lower-case letters and digits", id)
	}
	return names{id: id, full: d.prefix() + id, dir: filepath.Join(d.config.Dir, id)}, nil
}

func (n names) label() string        { return sandboxLabel + "=" + n.full }
func (n names) record() string       { return filepath.Join(n.dir, "sandbox.json") }
func (n names) shell() string        { return n.full + "-shell" }
func (n names) runner() string       { return n.full + "-runner" }
func (n names) controlPlane() string { return n.nodes(1)[0].container }

type node struct {
	role      string
	name      string // In Kubernetes, where it is the same in every sandbox.
	container string
}

const maxNodes = 3

// nodes are the first count nodes, with the containers' names that kind gives them.
func (n names) nodes(count int) []node {
	var nodes []node
	for _, suffix := range [maxNodes]string{"control-plane", "worker", "worker2"} {
		nodes = append(nodes, node{role: strings.TrimSuffix(suffix, "2"), name: "kindlab-" + suffix, container: n.full + "-" + suffix})
	}
	return nodes[:count]
}
