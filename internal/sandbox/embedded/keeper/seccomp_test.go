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
	const noSuchOperation = 9999
	if _, err := unix.KeyctlInt(noSuchOperation, 0, 0, 0, 0); !errors.Is(err, unix.ENOSYS) {
		t.Errorf("keyctl: got %v", err)
	}
}
