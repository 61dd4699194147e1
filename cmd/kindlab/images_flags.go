package main

import (
	"errors"
	"strings"

	"github.com/docker/go-units"
	"github.com/spf13/pflag"

	"kindlab/internal/sandbox/images"
)

// imageFlags adds the flags of every command that serves images to the embedded driver's nodes.
func imageFlags(f *pflag.FlagSet, config *images.Config) {
	f.StringSliceVar(&config.Allow, "image-allow", images.DefaultAllow(), "embedded: the `images` that learners may have pulled, such as nginx, nginx:1.27 or ghcr.io/acme/*; "+images.FromLabs+" is those that labs name")
	imageSourceFlags(f, config)
	imageSizeFlags(f, config)
}

func imageSourceFlags(f *pflag.FlagSet, config *images.Config) {
	f.StringSliceVar(&config.Mirrors, "image-mirror", nil, "embedded: a `mirror` to ask in place of Docker Hub, or REGISTRY=MIRROR for another registry")
	f.StringVar(&config.Credentials, "image-credentials", "", "embedded: a `file` of registry passwords, in the format of Docker's config.json")
}

func imageSizeFlags(f *pflag.FlagSet, config *images.Config) {
	config.MaxSize, config.MaxImageSize = images.DefaultMaxSize, images.DefaultMaxImageSize
	f.Var((*imageSize)(&config.MaxSize), "image-store-size", "embedded: the most disk that all images may take")
	f.Var((*imageSize)(&config.MaxImageSize), "image-max-size", "embedded: the most disk that one image may take")
}

// imageSize is a flag's value in bytes.
type imageSize int64

func (s *imageSize) Type() string   { return "size" }
func (s *imageSize) String() string { return units.BytesSize(float64(*s)) }

func (s *imageSize) Set(text string) error {
	if strings.HasSuffix(text, "i") { // As Kubernetes writes it.
		text += "B"
	}
	size, err := units.RAMInBytes(text)
	if err != nil || size <= 0 {
		return errors.New("give a size above zero, such as 500MiB or 10GiB")
	}
	*s = imageSize(size)
	return nil
}
