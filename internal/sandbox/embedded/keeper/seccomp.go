package keeper

import (
	"encoding/binary"
	"runtime"

	"golang.org/x/sys/unix"
)

// syscallFilter is a seccomp program against what namespaces leave open: the server's keyring, sockets such as
// AF_VSOCK that belong to no network namespace, large kernel interfaces that no lab needs, and new user namespaces.
func syscallFilter() []byte {
	const (
		numberAt, archAt, firstArgumentAt = 0, 4, 16
		x32                               = 0x40000000
	)
	var program []unix.SockFilter
	load := func(offset uint32) {
		program = append(program, unix.SockFilter{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS, K: offset})
	}
	decide := func(verdict uint32) {
		program = append(program, unix.SockFilter{Code: unix.BPF_RET | unix.BPF_K, K: verdict})
	}
	when := func(test uint16, value, verdict uint32) {
		program = append(program, unix.SockFilter{Code: unix.BPF_JMP | test | unix.BPF_K, K: value, Jf: 1})
		decide(verdict)
	}
	unless := func(value, verdict uint32) {
		program = append(program, unix.SockFilter{Code: unix.BPF_JMP | unix.BPF_JEQ | unix.BPF_K, K: value, Jt: 1})
		decide(verdict)
	}
	const absent = unix.SECCOMP_RET_ERRNO | uint32(unix.ENOSYS)
	load(archAt)
	unless(map[string]uint32{"amd64": unix.AUDIT_ARCH_X86_64, "arm64": unix.AUDIT_ARCH_AARCH64}[runtime.GOARCH], absent)
	load(numberAt)
	when(unix.BPF_JGE, x32, absent)
	for _, number := range []uint32{
		unix.SYS_KEYCTL, unix.SYS_ADD_KEY, unix.SYS_REQUEST_KEY, unix.SYS_SYSLOG,
		unix.SYS_BPF, unix.SYS_PERF_EVENT_OPEN, unix.SYS_USERFAULTFD, unix.SYS_IO_URING_SETUP,
		unix.SYS_CLONE3, // A filter cannot read its flags. Programs go on to clone when it is absent.
	} {
		when(unix.BPF_JEQ, number, absent)
	}
	for _, number := range []uint32{unix.SYS_CLONE, unix.SYS_UNSHARE} {
		program = append(program, unix.SockFilter{Code: unix.BPF_JMP | unix.BPF_JEQ | unix.BPF_K, K: number, Jf: 4})
		load(firstArgumentAt)
		when(unix.BPF_JSET, unix.CLONE_NEWUSER, unix.SECCOMP_RET_ERRNO|uint32(unix.EPERM))
		decide(unix.SECCOMP_RET_ALLOW)
	}
	unless(unix.SYS_SOCKET, unix.SECCOMP_RET_ALLOW)
	load(firstArgumentAt)
	for _, family := range []uint32{unix.AF_UNIX, unix.AF_INET, unix.AF_INET6, unix.AF_NETLINK} {
		when(unix.BPF_JEQ, family, unix.SECCOMP_RET_ALLOW)
	}
	decide(unix.SECCOMP_RET_ERRNO | uint32(unix.EAFNOSUPPORT))
	encoded, _ := binary.Append(nil, binary.NativeEndian, program) // Fixed-size fields always encode.
	return encoded
}
