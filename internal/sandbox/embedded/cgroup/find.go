package cgroup

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/prometheus/procfs"
)

const mount = "/sys/fs/cgroup"

// Find tries each controller, by making a group with these limits under a parent of that name.
func Find(name string, limits Limits) *Tree {
	t := &Tree{parents: map[string]string{}, Missing: map[string]error{}}
	_, err := os.Stat(filepath.Join(mount, "cgroup.controllers"))
	t.v2 = err == nil
	controllers, find := []string{Memory, PIDs, CPU}, delegate
	if !t.v2 {
		controllers, find = append(controllers, nodeControllers...), ownDir
	}
	for _, controller := range controllers {
		own, err := find(controller)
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

// ownDir is this process's cgroup in a controller's hierarchy. Version 2 has one hierarchy, named by no controller.
func ownDir(controller string) (string, error) {
	self, err := procfs.Self()
	if err != nil {
		return "", err
	}
	groups, err := self.Cgroups()
	for _, group := range groups {
		if controller == "" && group.HierarchyID == 0 || slices.Contains(group.Controllers, controller) {
			dir := filepath.Join(mount, controller, group.Path)
			_, err := os.Stat(dir)
			return dir, err
		}
	}
	return "", cmp.Or(err, fmt.Errorf("the kernel has no %s controller", controller))
}
