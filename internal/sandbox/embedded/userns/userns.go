// Package userns makes the user namespace of a sandbox with real nodes. Root of it is the sandbox's user on the host.
// Its ids from 1 on are a range of subordinate ids, which are a node's ids from 0 on, so that the shell, the runner
// and the control plane have an id that nothing on a node can take.
//
// Every sandbox has the same range, because the files of a shared image can have only one set of owners.
package userns

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	osuser "os/user"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"github.com/moby/sys/user"
)

// Size is how many ids a node has.
const Size = 65536

// rootsRange is for a server that runs as root. It starts the ids that systemd and the distributions leave unused.
const rootsRange = 0x7000_0000

// Range is the first user id and the first group id on the host.
type Range struct{ UID, GID int }

// NoRangeError says that a user has too few subordinate ids. Free is the start of a range that nobody has.
type NoRangeError struct {
	User string
	Free int
}

func (e *NoRangeError) Error() string {
	return fmt.Sprintf("the user %s has no range of %d ids in /etc/subuid and /etc/subgid", e.User, Size)
}

// Find returns this process's range.
func Find() (Range, error) {
	if os.Getuid() == 0 {
		return Range{rootsRange, rootsRange}, nil
	}
	id := strconv.Itoa(os.Getuid())
	name := id
	if self, err := osuser.Current(); err == nil {
		name = self.Username
	}
	// A file that cannot be read gives no range.
	uids, _ := user.ParseSubIDFile("/etc/subuid")
	gids, _ := user.ParseSubIDFile("/etc/subgid")
	return choose(uids, gids, name, id)
}

func choose(uids, gids []user.SubID, name, id string) (Range, error) {
	ours := func(s user.SubID) bool { return (s.Name == name || s.Name == id) && s.Count >= Size }
	if u, g := slices.IndexFunc(uids, ours), slices.IndexFunc(gids, ours); u >= 0 && g >= 0 {
		return Range{int(uids[u].SubID), int(gids[g].SubID)}, nil
	}
	missing := &NoRangeError{User: name, Free: 100_000}
	for _, taken := range slices.Concat(uids, gids) {
		missing.Free = max(missing.Free, int(taken.SubID+taken.Count))
	}
	return Range{}, missing
}

// holder makes a user namespace and waits for its maps. Then, as its root, it sets limits on what the kernel counts
// for each of the host's users, so that one sandbox cannot take all that the others have.
const holder = `echo; read -r _; exec sh -ec 'cd /proc/sys/user
	echo 24 >max_inotify_instances; echo 4096 >max_inotify_watches
	for kind in net ipc uts pid mnt cgroup; do echo 1000 >max_${kind}_namespaces; done'`

// New returns a new namespace. A server that runs as root gives it to owner; any other keeps it.
func (r Range) New(ctx context.Context, owner int) (*os.File, error) {
	cmd, said := exec.CommandContext(ctx, "unshare", "--user", "sh", "-c", holder), new(bytes.Buffer)
	cmd.Dir, cmd.Stderr = "/", said
	uid, gid := os.Getuid(), os.Getgid()
	if uid == 0 {
		uid, gid = owner, owner
		cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: uint32(owner), Gid: uint32(owner)}}
	}
	mapped, inErr := cmd.StdinPipe()
	made, outErr := cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr, cmd.Start()); err != nil {
		return nil, fmt.Errorf("make a user namespace: %w", err)
	}
	var namespace *os.File
	_, err := made.Read(make([]byte, 1))
	if pid := cmd.Process.Pid; err == nil {
		namespace, err = os.Open(fmt.Sprintf("/proc/%d/ns/user", pid))
		err = errors.Join(err, writeMap(ctx, pid, "uid", uid, r.UID), writeMap(ctx, pid, "gid", gid, r.GID))
	}
	_ = mapped.Close()
	if err := errors.Join(err, cmd.Wait()); err != nil {
		_ = namespace.Close()
		return nil, fmt.Errorf("make a user namespace: %w: %s", err, bytes.TrimSpace(said.Bytes()))
	}
	return namespace, nil
}

func writeMap(ctx context.Context, pid int, kind string, own, first int) error {
	lines := fmt.Sprintf("0 %d 1\n1 %d %d\n", own, first, Size)
	if os.Getuid() == 0 {
		return os.WriteFile(fmt.Sprintf("/proc/%d/%s_map", pid, kind), []byte(lines), 0)
	}
	return run(exec.CommandContext(ctx, "new"+kind+"map", append([]string{strconv.Itoa(pid)}, strings.Fields(lines)...)...))
}

// Enter is the start of a command that runs the rest as root of the namespace that it inherits at a descriptor.
func Enter(descriptor int) []string {
	return []string{"nsenter", fmt.Sprintf("--user=/proc/self/fd/%d", descriptor), "--preserve-credentials", "--"}
}

// Give makes a node's root the owner of folders and of all that is in them.
func (r Range) Give(ctx context.Context, dirs ...string) error {
	owner := "1:1"
	if os.Getuid() == 0 {
		owner = fmt.Sprintf("%d:%d", r.UID, r.GID)
	}
	return r.Run(ctx, append([]string{"chown", "-R", owner, "--"}, dirs...)...)
}

// Run runs a command on the host, with the right to change the files of the range as well as the server's own.
func (r Range) Run(ctx context.Context, command ...string) error {
	var inherited []*os.File
	if os.Getuid() != 0 {
		namespace, err := r.New(ctx, 0)
		if err != nil {
			return err
		}
		defer namespace.Close()
		command, inherited = append(Enter(3), command...), []*os.File{namespace}
	}
	cmd := exec.CommandContext(ctx, command[0], command[1:]...)
	cmd.ExtraFiles = inherited
	return run(cmd)
}

func run(cmd *exec.Cmd) error {
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w: %s", cmd.Args[0], err, bytes.TrimSpace(output))
	}
	return nil
}
