package simnode

import (
	"crypto/sha256"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/kubernetes/pkg/util/parsers"

	"kindlab/internal/controlplane/forecast"
)

// image is named as containerd reports it: docker.io/library/nginx:latest.
type image struct{ name, id string }

func resolveImage(written string) (image, error) {
	repository, tag, digest, err := parsers.ParseImageName(written)
	if err != nil {
		return image{}, err
	}
	if digest != "" {
		return image{repository + "@" + digest, repository + "@" + digest}, nil
	}
	name := repository + ":" + tag
	return image{name, fmt.Sprintf("%s@sha256:%x", repository, sha256.Sum256([]byte(name)))}, nil
}

// firstPull is how long a new Pod shows ErrImagePull, before ImagePullBackOff.
const firstPull = 2 * time.Second

// pull finds every image, except those that no node could.
func (s *step) pull(c *container) (image, bool) {
	found, err := resolveImage(c.Image)
	switch cause := forecast.Unpullable(c.Image); {
	case err != nil:
		s.refuse(c, "InvalidImageName", "InspectFailed", fmt.Sprintf("Failed to apply default image tag %q: %v", c.Image, err))
	case cause == "":
		return found, true
	case c.ImagePullPolicy == corev1.PullNever:
		s.refuse(c, "ErrImageNeverPull", "ErrImageNeverPull", fmt.Sprintf("Container image %q is not present with pull policy of Never", c.Image))
	default:
		if was := c.status.State.Waiting; was == nil || was.Reason != "ErrImagePull" && was.Reason != "ImagePullBackOff" {
			c.hold("ErrImagePull", cause)
			s.tell(c.field, corev1.EventTypeNormal, "Pulling", "Pulling image %q", c.Image)
			s.tell(c.field, corev1.EventTypeWarning, "Failed", "Failed to pull image %q: %s", c.Image, cause)
			s.tell(c.field, corev1.EventTypeWarning, "Failed", "Error: ErrImagePull")
		} else if s.reached(s.pod.Status.StartTime.Add(firstPull)) &&
			c.hold("ImagePullBackOff", fmt.Sprintf("Back-off pulling image %q: ErrImagePull: %s", c.Image, cause)) {
			s.tell(c.field, corev1.EventTypeNormal, "BackOff", "Back-off pulling image %q", c.Image)
		}
	}
	return image{}, false
}

func (s *step) refuse(c *container, reason, event, message string) {
	if c.hold(reason, message) {
		s.tell(c.field, corev1.EventTypeWarning, event, "%s", message)
	}
}
