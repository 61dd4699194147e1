package firewall_test

import (
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/netip"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"kindlab/internal/controlplane/wire"
)

const insideVariable = "KINDLAB_TEST_OWN_NETWORK"

// TestMain runs the tests again as root of a user namespace, whose network namespace plays the first node's.
func TestMain(m *testing.M) {
	if os.Getenv(insideVariable) != "" {
		m.Run()
		return
	}
	inside := exec.Command("unshare", append([]string{"--map-root-user", "--net"}, os.Args...)...)
	inside.Env = append(os.Environ(), insideVariable+"=1", "PATH="+os.Getenv("PATH")+":/usr/sbin:/sbin")
	inside.Stdout, inside.Stderr = os.Stdout, os.Stderr
	if err := inside.Run(); err != nil {
		log.Fatal(err)
	}
}

// host is a network namespace, held by the thread that runs its calls.
type host struct {
	address netip.Addr
	calls   chan func()
}

// do runs a call in the host's namespace. A socket or process that the call makes stays there.
func (h *host) do(call func()) {
	if h.calls == nil {
		call()
		return
	}
	done := make(chan struct{})
	h.calls <- func() { call(); close(done) }
	<-done
}

func (h *host) run(t *testing.T, script string, args ...any) string {
	t.Helper()
	var output []byte
	var err error
	h.do(func() { output, err = exec.Command("sh", "-ec", fmt.Sprintf(script, args...)).CombinedOutput() })
	if err != nil {
		t.Fatalf("%s: %v\n%s", script, err, output)
	}
	return string(output)
}

// newNode is the test's own namespace, with kube-proxy's part played by one rule for each Service.
func newNode(t *testing.T, services map[string]string) *host {
	node := &host{address: wire.PodGateway(0)}
	node.run(t, `ip link set lo up; ip address add %s/32 dev lo; echo 1 >/proc/sys/net/ipv4/ip_forward
		nft 'add table ip services; add chain ip services in { type nat hook prerouting priority dstnat; }
			add chain ip services out { type nat hook postrouting priority srcnat; }'`, node.address)
	for service, pod := range services {
		node.run(t, `nft 'add rule ip services in ip daddr %s dnat to %[2]s; add rule ip services out ip saddr %[2]s ip daddr %[2]s masquerade'`, service, pod)
	}
	node.listen(t)
	return node
}

// attach makes a host on a routed veth pair, as a Pod is.
func (h *host) attach(t *testing.T, name, address string) *host {
	pod := &host{netip.MustParseAddr(address), make(chan func())}
	go func() {
		runtime.LockOSThread() // Never unlocked, so the thread ends with the goroutine.
		for call := range pod.calls {
			call()
		}
	}()
	t.Cleanup(func() { close(pod.calls) })
	var thread int
	var err error
	if pod.do(func() { thread, err = syscall.Gettid(), syscall.Unshare(syscall.CLONE_NEWNET) }); err != nil {
		t.Fatal(err)
	}
	h.run(t, `ip link add %[1]s up type veth peer name eth0 netns %[2]d; ip route add %[3]s dev %[1]s src %[4]s`, name, thread, address, h.address)
	pod.run(t, `ip link set eth0 up; ip address add %s/32 dev eth0; ip route add default via %s dev eth0 onlink`, address, h.address)
	pod.listen(t)
	return pod
}

// listen answers over TCP and UDP on each port that the tests try.
func (h *host) listen(t *testing.T) {
	for _, port := range []uint16{53, 80, 81, 82} {
		address := netip.AddrPortFrom(h.address, port).String()
		var streams net.Listener
		var packets net.PacketConn
		var tcpErr, udpErr error
		h.do(func() {
			streams, tcpErr = net.Listen("tcp", address)
			packets, udpErr = net.ListenPacket("udp", address)
		})
		if err := errors.Join(tcpErr, udpErr); err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _, _ = streams.Close(), packets.Close() })
		go func() {
			for conn, err := streams.Accept(); err == nil; conn, err = streams.Accept() {
				_, _ = io.Copy(conn, io.LimitReader(conn, 1))
				_ = conn.Close()
			}
		}()
		go func() {
			for _, from, err := packets.ReadFrom(nil); err == nil; _, from, err = packets.ReadFrom(nil) {
				_, _ = packets.WriteTo([]byte{1}, from)
			}
		}()
	}
}

// reaches says whether a byte gets to an address such as "tcp 10.244.0.2:80" and back, within the time.
func (h *host) reaches(target string, patience time.Duration) bool {
	network, address, _ := strings.Cut(target, " ")
	var conn net.Conn
	var err error
	if h.do(func() { conn, err = net.DialTimeout(network, address, patience) }); err != nil {
		return false
	}
	defer func() { _ = conn.Close() }()
	_ = conn.SetDeadline(time.Now().Add(patience))
	_, _ = conn.Write([]byte{1})
	_, err = conn.Read(make([]byte, 1))
	return err == nil
}
