package cri

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"syscall"

	securejoin "github.com/cyphar/filepath-securejoin"
	"github.com/moby/sys/user"
	"github.com/opencontainers/runtime-spec/specs-go"
	"golang.org/x/sys/unix"
	api "k8s.io/cri-api/pkg/apis/runtime/v1"

	"kindlab/internal/sandbox/embedded/nodeapi"
)

const (
	defaultPath = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"
	maxID       = 65535
	// minOOMScore has the kernel end any container before the node, the shell or the control plane.
	minOOMScore = 900
)

// usualCapabilities are the ones that containerd gives. A container here can drop them, and can have no others.
var usualCapabilities = strings.Fields(`CHOWN DAC_OVERRIDE FSETID FOWNER MKNOD NET_RAW SETGID SETUID SETFCAP SETPCAP
	NET_BIND_SERVICE SYS_CHROOT KILL AUDIT_WRITE`)

// processSpec joins what the Pod says about a container's process with what its image says.
func (c *container) processSpec() (*specs.Process, error) {
	config, image, security := c.config, c.image.Config, c.config.GetLinux().GetSecurityContext()
	args := slices.Concat(config.Command, config.Args)
	if len(config.Command) == 0 {
		if len(args) == 0 {
			args = image.Cmd
		}
		args = slices.Concat(image.Entrypoint, args)
	}
	if len(args) == 0 {
		return nil, errors.New("no command specified")
	}
	who, home, err := c.user()
	if err != nil {
		return nil, err
	}
	env := append([]string{"PATH=" + defaultPath, "HOSTNAME=" + c.pod.config.Hostname, "HOME=" + home}, image.Env...)
	for _, variable := range config.Envs {
		env = append(env, variable.Key+"="+string(variable.Value))
	}
	capabilities := capabilitiesOf(security.GetCapabilities())
	return &specs.Process{
		Args: args, Env: lastOfEach(env), Cwd: cmp.Or(config.WorkingDir, image.WorkingDir, "/"), User: who,
		Capabilities:    &specs.LinuxCapabilities{Bounding: capabilities, Effective: capabilities, Permitted: capabilities},
		NoNewPrivileges: true, // The node's own walls have set it already.
		OOMScoreAdj:     new(max(minOOMScore, int(config.GetLinux().GetResources().GetOomScoreAdj()))),
	}, nil
}

// lastOfEach keeps, of the variables that share a name, the last one.
func lastOfEach(env []string) (kept []string) {
	at := map[string]int{}
	for _, variable := range env {
		name, _, _ := strings.Cut(variable, "=")
		if i, seen := at[name]; seen {
			kept[i] = variable
			continue
		}
		at[name], kept = len(kept), append(kept, variable)
	}
	return kept
}

func (c *container) user() (who specs.User, home string, err error) {
	security, name := c.config.GetLinux().GetSecurityContext(), c.image.Config.User
	if imageUser, _, _ := strings.Cut(name, ":"); security.GetRunAsUser() != nil {
		// The kubelet passes the image's own user on without its group.
		if wanted := strconv.FormatInt(security.RunAsUser.Value, 10); wanted != imageUser {
			name = wanted
		}
	}
	root := c.image.Root(nodeapi.ImagesDir)
	passwd, passwdErr := securejoin.SecureJoin(root, "/etc/passwd")
	group, groupErr := securejoin.SecureJoin(root, "/etc/group")
	found, err := user.GetExecUserPath(name, &user.ExecUser{Home: "/"}, passwd, group)
	if err := errors.Join(passwdErr, groupErr, err); err != nil {
		return who, "", err
	}
	ids := []int64{int64(found.Uid), int64(found.Gid)}
	if security.GetRunAsGroup() != nil {
		ids[1] = security.RunAsGroup.Value
	}
	if security.GetSupplementalGroupsPolicy() == api.SupplementalGroupsPolicy_Merge {
		for _, id := range found.Sgids {
			ids = append(ids, int64(id))
		}
	}
	ids = append(ids, security.GetSupplementalGroups()...)
	if highest := slices.Max(ids); highest > maxID {
		return who, "", fmt.Errorf("this node has the user and group ids 0 to %d, and the container asks for %d", maxID, highest)
	}
	who = specs.User{UID: uint32(ids[0]), GID: uint32(ids[1])}
	for _, id := range ids[1:] {
		if !slices.Contains(who.AdditionalGids, uint32(id)) {
			who.AdditionalGids = append(who.AdditionalGids, uint32(id))
		}
	}
	return who, found.Home, nil
}

func capabilitiesOf(wanted *api.Capability) (names []string) {
	has := func(list []string, name string) bool {
		return slices.ContainsFunc(list, func(other string) bool { return strings.EqualFold(other, name) })
	}
	added, dropped := wanted.GetAddCapabilities(), wanted.GetDropCapabilities()
	for _, name := range usualCapabilities {
		if !has(dropped, name) && (!has(dropped, "ALL") || has(added, name)) {
			names = append(names, "CAP_"+name)
		}
	}
	return names
}

// stopSignal reads an image's STOPSIGNAL, which is a number or a name.
func stopSignal(text string) syscall.Signal {
	number, _ := strconv.Atoi(text)
	return cmp.Or(syscall.Signal(number), unix.SignalNum("SIG"+strings.TrimPrefix(strings.ToUpper(text), "SIG")), syscall.SIGTERM)
}
