// Package podnet connects Pods to their node. Each Pod has a veth pair, and the node routes between them, so every
// packet passes the node's nftables hooks, where Services and NetworkPolicies are.
package podnet

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"os"
	"sync"
	"syscall"

	"github.com/vishvananda/netlink"
	"github.com/vishvananda/netns"

	"kindlab/internal/controlplane/wire"
)

// Network is the Pod network of one node.
type Network struct {
	cidr    netip.Prefix
	gateway netip.Addr

	mu    sync.Mutex
	taken map[netip.Addr]bool
	last  netip.Addr // Addresses are given in turn, so that a new Pod seldom gets one that the API still shows.
}

// New makes this process's network namespace the router of node index, in a cluster of so many nodes.
func New(index, nodes int) (*Network, error) {
	n := &Network{cidr: wire.PodCIDR(index), gateway: wire.PodGateway(index), taken: map[netip.Addr]bool{}}
	n.last = n.gateway
	eth0, ethErr := netlink.LinkByName("eth0")
	lo, loErr := netlink.LinkByName("lo")
	if err := errors.Join(ethErr, loErr); err != nil {
		return nil, err
	}
	// Policies cover only IPv4. The setting is absent from a kernel without IPv6.
	_ = os.WriteFile("/proc/sys/net/ipv6/conf/all/disable_ipv6", []byte("1"), 0)
	err := errors.Join(
		os.WriteFile("/proc/sys/net/ipv4/ip_forward", []byte("1"), 0),
		// A Pod may use raw sockets. This drops what it sends from another Pod's address to get past a policy.
		os.WriteFile("/proc/sys/net/ipv4/conf/default/rp_filter", []byte("1"), 0),
		os.WriteFile("/proc/sys/net/ipv4/conf/all/rp_filter", []byte("1"), 0),
		netlink.AddrAdd(lo, &netlink.Addr{IPNet: single(n.gateway)}),
		// kube-proxy rewrites these addresses, but the kernel looks for a route first. There is no default route.
		netlink.RouteAdd(&netlink.Route{LinkIndex: eth0.Attrs().Index, Dst: ipNet(netip.MustParsePrefix(wire.ServiceCIDR))}))
	for other := range nodes {
		if other != index {
			err = errors.Join(err, netlink.RouteAdd(&netlink.Route{Dst: ipNet(wire.PodCIDR(other)), Gw: wire.NodeAddress(other).AsSlice()}))
		}
	}
	return n, err
}

// Add gives the network namespace at path an interface eth0, and returns its address.
func (n *Network) Add(path string) (netip.Addr, error) {
	address, err := n.take()
	if err != nil {
		return address, err
	}
	if err := n.connect(path, address); err != nil {
		return netip.Addr{}, errors.Join(fmt.Errorf("connect the Pod to its node: %w", err), n.Remove(address))
	}
	return address, nil
}

// Remove disconnects a Pod and frees its address.
func (n *Network) Remove(address netip.Addr) error {
	link, err := netlink.LinkByName(linkName(address))
	if err == nil {
		err = netlink.LinkDel(link)
	}
	if err != nil && !errors.As(err, new(netlink.LinkNotFoundError)) {
		return err
	}
	n.mu.Lock()
	defer n.mu.Unlock()
	delete(n.taken, address)
	return nil
}

func (n *Network) take() (netip.Addr, error) {
	n.mu.Lock()
	defer n.mu.Unlock()
	for range 1 << (32 - n.cidr.Bits()) {
		if n.last = n.last.Next(); !n.cidr.Contains(n.last.Next()) { // The last address is for broadcasts.
			n.last = n.gateway.Next()
		}
		if !n.taken[n.last] {
			n.taken[n.last] = true
			return n.last, nil
		}
	}
	return netip.Addr{}, fmt.Errorf("no address is free in %s", n.cidr)
}

func (n *Network) connect(path string, address netip.Addr) error {
	namespace, err := netns.GetFromPath(path)
	if err != nil {
		return err
	}
	defer namespace.Close()
	pod, err := netlink.NewHandleAt(namespace, syscall.NETLINK_ROUTE)
	if err != nil {
		return err
	}
	defer pod.Close()
	veth := netlink.NewVeth(netlink.NewLinkAttrs())
	veth.Name, veth.HardwareAddr = linkName(address), mac(n.gateway)
	veth.PeerName, veth.PeerHardwareAddr, veth.PeerNamespace = "eth0", mac(address), netlink.NsFd(namespace)
	if err := netlink.LinkAdd(veth); err != nil {
		return err
	}
	eth0, ethErr := pod.LinkByName("eth0")
	lo, loErr := pod.LinkByName("lo")
	if err := errors.Join(ethErr, loErr); err != nil {
		return err
	}
	return errors.Join(
		pod.LinkSetUp(lo), pod.LinkSetUp(eth0), netlink.LinkSetUp(veth),
		link(new(netlink.Handle), veth, n.gateway, address),
		link(pod, eth0, address, n.gateway),
		pod.RouteAdd(&netlink.Route{Gw: n.gateway.AsSlice()}))
}

// link sets up one end of a veth pair. The neighbour is permanent because the kernel's table of learnt neighbours
// has one small limit for the whole host, which a class's Pods would pass.
func link(h *netlink.Handle, end netlink.Link, own, peer netip.Addr) error {
	index := end.Attrs().Index
	return errors.Join(
		h.AddrAdd(end, &netlink.Addr{IPNet: single(own)}),
		h.RouteAdd(&netlink.Route{LinkIndex: index, Dst: single(peer), Scope: netlink.SCOPE_LINK}),
		h.NeighSet(&netlink.Neigh{LinkIndex: index, State: netlink.NUD_PERMANENT, IP: peer.AsSlice(), HardwareAddr: mac(peer)}))
}

func linkName(address netip.Addr) string { return fmt.Sprintf("veth%d", address.As4()[3]) }

func mac(address netip.Addr) net.HardwareAddr {
	return append(net.HardwareAddr{2, 0}, address.AsSlice()...)
}

func single(address netip.Addr) *net.IPNet { return ipNet(netip.PrefixFrom(address, 32)) }

func ipNet(prefix netip.Prefix) *net.IPNet {
	return &net.IPNet{IP: prefix.Addr().AsSlice(), Mask: net.CIDRMask(prefix.Bits(), 32)}
}
