// Package netpol says what a cluster's NetworkPolicies mean: which Pods are isolated, and what traffic is allowed to
// and from them. It reads nothing and changes nothing.
package netpol

import (
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"
)

// DNSPort is the only port at which Cluster.DNS counts as a Pod.
const DNSPort = 53

// Rules are policies with their selectors and port names resolved.
type Rules struct {
	Ingress, Egress Direction
	dns             netip.Addr
}

// Direction is either ingress or egress. A Pod that is not isolated in a direction is open in it.
type Direction struct {
	Isolated []netip.Addr
	Allowed  []Rule
}

// Rule allows new connections. Replies are always allowed.
type Rule struct {
	From, To Addresses
	Ports
}

// Addresses are those in any of Prefixes and in none of Except.
type Addresses struct{ Prefixes, Except []netip.Prefix }

// Ports is a range of one protocol's ports, ends included. Without a Protocol it is all traffic, even ICMP.
type Ports struct {
	Protocol    corev1.Protocol
	First, Last int32
}

// Connection is an attempt to connect, after any Service's address has been translated to a Pod's.
type Connection struct {
	From, To netip.Addr
	Protocol corev1.Protocol
	Port     int32
}

// Allows says whether both ends allow the connection. A Pod can always reach itself.
func (r Rules) Allows(c Connection) bool {
	toNode := c.To == r.dns && c.Port != DNSPort
	return c.From == c.To || r.Egress.allows(c.From, c) && (toNode || r.Ingress.allows(c.To, c))
}

func (d Direction) allows(pod netip.Addr, c Connection) bool {
	return !slices.Contains(d.Isolated, pod) || slices.ContainsFunc(d.Allowed, func(r Rule) bool {
		return r.From.contains(c.From) && r.To.contains(c.To) && r.contains(c.Protocol, c.Port)
	})
}

func (a Addresses) contains(address netip.Addr) bool {
	holds := func(p netip.Prefix) bool { return p.Contains(address) }
	return slices.ContainsFunc(a.Prefixes, holds) && !slices.ContainsFunc(a.Except, holds)
}

func (p Ports) contains(protocol corev1.Protocol, port int32) bool {
	return p.Protocol == "" || p.Protocol == protocol && p.First <= port && port <= p.Last
}
