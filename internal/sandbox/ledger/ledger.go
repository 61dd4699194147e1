// Package ledger is what a driver keeps in its folder when its sandboxes live elsewhere, among other installations'.
package ledger

import (
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

var (
	validID           = regexp.MustCompile(`^[a-z0-9]{1,16}$`)
	validInstallation = regexp.MustCompile(`^[a-z0-9]{8}$`)
)

// CheckID refuses what cannot be a sandbox's id, so that an id is safe in a path or a name.
func CheckID(id string) error {
	if !validID.MatchString(id) {
		return fmt.Errorf("%q is not a sandbox's id: 1 to 16 lower-case letters and digits", id)
	}
	return nil
}

// Installation reads, or draws, the name that sets this folder's sandboxes apart from others.
func Installation(dir string) (string, error) {
	path := filepath.Join(dir, "installation.txt")
	content, err := os.ReadFile(path)
	if errors.Is(err, os.ErrNotExist) {
		content = []byte(strings.ToLower(rand.Text()[:8]))
		err = Write(path, content)
	}
	if err != nil {
		return "", fmt.Errorf("name this installation: %w", err)
	}
	name := strings.TrimSpace(string(content))
	if !validInstallation.MatchString(name) {
		return "", fmt.Errorf("%s should hold the 8 characters that follow \"kindlab-\" in the names of this installation's sandboxes", path)
	}
	return name, nil
}

// Write writes a private file whole or not at all.
func Write(path string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	if err := os.WriteFile(path+".part", content, 0o600); err != nil {
		return err
	}
	return os.Rename(path+".part", path)
}
