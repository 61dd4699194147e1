package simnode

import (
	"crypto/sha256"
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/kubernetes/pkg/util/parsers"
)

type image struct {
	name, id string // As containerd reports them: docker.io/library/nginx:latest.
	registry string
}

func resolveImage(written string) (image, error) {
	repository, tag, digest, err := parsers.ParseImageName(written)
	if err != nil {
		return image{}, err
	}
	host, _, _ := strings.Cut(repository, "/")
	registry, _, _ := strings.Cut(host, ":")
	if digest != "" {
		return image{repository + "@" + digest, repository + "@" + digest, registry}, nil
	}
	name := repository + ":" + tag
	return image{name, fmt.Sprintf("%s@sha256:%x", repository, sha256.Sum256([]byte(name))), registry}, nil
}

// pull finds every image, except those that no node could: a malformed name, or a registry under the reserved
// domain .invalid, which is how a lab shows a failed pull on every driver.
func (s *step) pull(c *container) (image, bool) {
	found, err := resolveImage(c.Image)
	switch {
	case err != nil:
		message := fmt.Sprintf("Failed to apply default image tag %q: %v", c.Image, err)
		if c.hold("InvalidImageName", message) {
			s.tell(c.field, corev1.EventTypeWarning, "InspectFailed", "%s", message)
		}
	case strings.HasSuffix(found.registry, ".invalid"):
		cause := fmt.Sprintf("lookup %s: no such host", found.registry)
		if c.hold("ImagePullBackOff", fmt.Sprintf("Back-off pulling image %q: ErrImagePull: %s", c.Image, cause)) {
			s.tell(c.field, corev1.EventTypeNormal, "Pulling", "Pulling image %q", c.Image)
			s.tell(c.field, corev1.EventTypeWarning, "Failed", "Failed to pull image %q: %s", c.Image, cause)
			s.tell(c.field, corev1.EventTypeNormal, "BackOff", "Back-off pulling image %q", c.Image)
		}
	default:
		return found, true
	}
	return image{}, false
}
