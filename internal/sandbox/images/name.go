package images

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/distribution/reference"
)

const maxName = 512

// parse reads a name with the kubelet's own parser. The result has a registry, and either a tag or a digest.
func parse(name string) (reference.Named, error) {
	if len(name) > maxName {
		return nil, fmt.Errorf("the image's name is longer than %d bytes", maxName)
	}
	ref, err := reference.ParseDockerRef(name)
	if err != nil {
		return nil, fmt.Errorf("%q is not an image's name: %w", name, err)
	}
	return ref, nil
}

// rule is an entry of an allow-list. It compares whole normalized names, so another case or port is another host.
type rule func(reference.Named) bool

func parseRule(entry string) (rule, error) {
	if prefix, ok := strings.CutSuffix(entry, "/*"); ok {
		// Two more elements keep the parser from adding Docker Hub's "library".
		below, err := reference.ParseNormalizedNamed(prefix + "/x/x")
		if err != nil {
			return nil, err
		}
		prefix = strings.TrimSuffix(below.Name(), "x/x")
		return func(ref reference.Named) bool { return strings.HasPrefix(ref.Name(), prefix) }, nil
	}
	listed, err := reference.ParseNormalizedNamed(entry)
	if err != nil {
		return nil, err
	}
	if reference.IsNameOnly(listed) {
		return func(ref reference.Named) bool { return ref.Name() == listed.Name() }, nil
	}
	return func(ref reference.Named) bool { return sameName(entry, ref) }, nil
}

func sameName(name string, ref reference.Named) bool {
	parsed, err := parse(name)
	return err == nil && parsed.String() == ref.String()
}

type allowList struct {
	rules []rule
	labs  func(context.Context) ([]string, error) // Nil unless the list has FromLabs.
}

func newAllowList(c Config) (list allowList, err error) {
	for _, entry := range c.Allow {
		if entry == FromLabs {
			list.labs = c.Labs
			continue
		}
		r, err := parseRule(entry)
		if err != nil {
			return list, fmt.Errorf("--image-allow: %q is not like nginx, nginx:1.27, ghcr.io/acme/* or %s: %w", entry, FromLabs, err)
		}
		list.rules = append(list.rules, r)
	}
	return list, nil
}

func (l allowList) check(ctx context.Context, ref reference.Named) error {
	if slices.ContainsFunc(l.rules, func(allows rule) bool { return allows(ref) }) {
		return nil
	}
	if l.labs != nil {
		named, err := l.labs(ctx)
		if err != nil {
			return fmt.Errorf("list the labs' images: %w", err)
		}
		if slices.ContainsFunc(named, func(name string) bool { return sameName(name, ref) }) {
			return nil
		}
	}
	return fmt.Errorf("%s is not on this server's list of allowed images", ref)
}
