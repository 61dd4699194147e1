package forecast

import (
	"slices"
	"strings"

	"k8s.io/kubernetes/pkg/util/parsers"
)

// knownImage is what the forecast knows of every tag of a repository.
type knownImage struct {
	root bool
	// shell says that the image has no entrypoint, and that its command is a shell.
	shell bool
	// port is the only one that the image's own command listens on, and paths answer there.
	port  int
	paths []string
}

const (
	webRepository   = "kindlab.local/web"
	toolsRepository = "kindlab.local/tools"
)

var knownImages = map[string]knownImage{
	webRepository:               {port: 8080, paths: []string{"/", "/healthz", "/readyz"}},
	toolsRepository:             {root: true, shell: true},
	"docker.io/library/alpine":  {root: true, shell: true},
	"docker.io/library/busybox": {root: true, shell: true},
	"docker.io/library/debian":  {root: true, shell: true},
	"docker.io/library/ubuntu":  {root: true, shell: true},
	"docker.io/library/httpd":   {root: true, port: 80, paths: []string{"/"}},
	"docker.io/library/nginx":   {root: true, port: 80, paths: []string{"/"}},
}

func repositoryOf(image string) string {
	repository, _, _, _ := parsers.ParseImageName(image) // A malformed name is of no repository.
	return repository
}

// Unpullable says why no node could pull an image, or returns "". A registry under the reserved domain .invalid is
// how a lab shows a failed pull on every driver.
func Unpullable(image string) string {
	repository, tag, _, _ := parsers.ParseImageName(image)
	host, _, _ := strings.Cut(repository, "/")
	host, _, _ = strings.Cut(host, ":")
	switch {
	case strings.HasSuffix(host, ".invalid"):
		return "lookup " + host + ": no such host"
	case strings.EqualFold(host, "kindlab.local") && !slices.Contains(builtinImages, repository+":"+tag):
		return image + " is not found: the built-in images are " + strings.Join(builtinImages, ", ")
	}
	return ""
}

var builtinImages = []string{webRepository + ":1", webRepository + ":2", toolsRepository + ":1"}
