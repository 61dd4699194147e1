package keeper

import (
	"errors"
	"runtime"
	"testing"
	"unsafe"

	"golang.org/x/sys/unix"
)

func TestSyscallFilter(t *testing.T) {
	runtime.LockOSThread() // Never unlocked, so the filtered thread ends with the test.
	filter := syscallFilter()
	program := unix.SockFprog{Len: uint16(len(filter) / unix.SizeofSockFilter), Filter: (*unix.SockFilter)(unsafe.Pointer(&filter[0]))}
	if err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0); err != nil {
		t.Fatal(err)
	}
	if _, _, errno := unix.Syscall(unix.SYS_PRCTL, unix.PR_SET_SECCOMP, unix.SECCOMP_MODE_FILTER, uintptr(unsafe.Pointer(&program))); errno != 0 {
		t.Fatal(errno)
	}
	for family, want := range map[int]error{
		unix.AF_UNIX: nil, unix.AF_INET: nil, unix.AF_VSOCK: unix.EAFNOSUPPORT, unix.AF_PACKET: unix.EAFNOSUPPORT,
	} {
		fd, err := unix.Socket(family, unix.SOCK_STREAM, 0)
		if !errors.Is(err, want) {
			t.Errorf("a socket of family %d: got %v, want %v", family, err, want)
		}
		_ = unix.Close(fd)
	}
	// Without the filter, the kernel would refuse these new user namespaces with EINVAL.
	for flags, want := range map[int]error{unix.CLONE_NEWUSER | unix.CLONE_FS: unix.EPERM, unix.CLONE_FS: nil} {
		if err := unix.Unshare(flags); !errors.Is(err, want) {
			t.Errorf("unshare(%#x): got %v, want %v", flags, err, want)
		}
	}
	for number, want := range map[uintptr]error{unix.SYS_CLONE: unix.EPERM, unix.SYS_CLONE3: unix.ENOSYS} {
		if _, _, errno := unix.RawSyscall(number, unix.CLONE_NEWUSER|unix.CLONE_FS, 0, 0); !errors.Is(errno, want) {
			t.Errorf("system call %d: got %v, want %v", number, errno, want)
		}
	}
	const noSuchOperation = 9999
	if _, err := unix.KeyctlInt(noSuchOperation, 0, 0, 0, 0); !errors.Is(err, unix.ENOSYS) {
		t.Errorf("keyctl: got %v", err)
	}
}
