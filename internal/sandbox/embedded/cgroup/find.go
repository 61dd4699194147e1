package cgroup

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

const (
	mount = "/sys/fs/cgroup"
	// leaf is where the server lives on version 2, where a cgroup with processes cannot cap its children.
	leaf = "server"
)

// Find tries each controller, by making a group with these limits under a parent of that name.
func Find(name string, limits Limits) *Tree {
	t := &Tree{parents: map[string]string{}, Missing: map[string]error{}}
	_, err := os.Stat(filepath.Join(mount, "cgroup.controllers"))
	t.v2 = err == nil
	membership, _ := os.ReadFile("/proc/self/cgroup") // Without it, each controller is reported missing.
	controllers := []string{Memory, PIDs, CPU}
	if !t.v2 {
		controllers = append(controllers, CPUUsage)
	}
	for _, controller := range controllers {
		own, err := ownDir(string(membership), controller, t.v2)
		if err == nil && t.v2 {
			own, err = delegate(own, controller)
		}
		if err == nil {
			err = t.try(controller, filepath.Join(own, name), limits)
		}
		if err != nil {
			t.Missing[controller] = err
			continue
		}
		t.parents[controller] = filepath.Join(own, name)
	}
	return t
}

func (t *Tree) try(controller, parent string, limits Limits) error {
	g := Group{V2: t.v2, Dirs: map[string]string{controller: filepath.Join(parent, "trial-"+strconv.Itoa(os.Getpid()))}}
	err := t.Make(g, limits)
	_ = t.Remove(g) // If it could not be made, that is the error to report.
	return err
}

// ownDir reads a /proc/self/cgroup.
func ownDir(membership, controller string, v2 bool) (string, error) {
	for line := range strings.Lines(membership) {
		fields := strings.SplitN(strings.TrimSpace(line), ":", 3)
		switch {
		case len(fields) < 3:
		case v2 && fields[0] == "0":
			return filepath.Join(mount, fields[2]), nil
		case !v2 && slices.Contains(strings.Split(fields[1], ","), controller):
			dir := filepath.Join(mount, controller, fields[2])
			_, err := os.Stat(dir)
			return dir, err
		}
	}
	return "", fmt.Errorf("the kernel has no %s controller", controller)
}

// delegate returns a version 2 cgroup whose children can use the controller. It changes only one that is ours alone.
func delegate(own, controller string) (string, error) {
	if filepath.Base(own) == leaf {
		own = filepath.Dir(own)
	}
	members, err := os.ReadFile(filepath.Join(own, "cgroup.procs"))
	if err != nil {
		return "", err
	}
	switch strings.TrimSpace(string(members)) {
	case "":
	case strconv.Itoa(os.Getpid()):
		if err := os.MkdirAll(filepath.Join(own, leaf), 0o755); err != nil {
			return "", err
		}
		if err := write(filepath.Join(own, leaf), "cgroup.procs", os.Getpid()); err != nil {
			return "", err
		}
	default:
		return "", errors.New("other programs share kindlab's cgroup")
	}
	return own, write(own, "cgroup.subtree_control", "+"+controller)
}
