package netpol

import (
	"cmp"
	"maps"
	"math"
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
)

// Everywhere holds every address.
func Everywhere() netip.Prefix { return netip.PrefixFrom(netip.IPv4Unspecified(), 0) }

// Resolve gives the rules of the Pods whose addresses are within a range: one node's, or Everywhere. The same cluster
// always gives the same rules, in the same order.
func Resolve(c Cluster, within netip.Prefix) Rules {
	if c.DNS.IsValid() {
		pods := map[netip.Addr]*corev1.Pod{}
		maps.Copy(pods, c.Pods)
		pods[c.DNS], c.Pods = dnsPod(), pods
	}
	rules := Rules{dns: c.DNS}
	for _, policy := range slices.SortedFunc(slices.Values(c.Policies), func(a, b *networkingv1.NetworkPolicy) int {
		return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
	}) {
		selected := c.selectPods(policy.Namespace, networkingv1.NetworkPolicyPeer{PodSelector: &policy.Spec.PodSelector})
		own := end{pods: slices.DeleteFunc(selected, func(a netip.Addr) bool { return !within.Contains(a) })}
		if slices.Contains(policy.Spec.PolicyTypes, networkingv1.PolicyTypeIngress) {
			rules.Ingress.isolate(own.pods)
			for _, rule := range policy.Spec.Ingress {
				for _, peer := range c.peers(policy.Namespace, rule.From) {
					c.allow(&rules.Ingress, peer, own, rule.Ports)
				}
			}
		}
		if slices.Contains(policy.Spec.PolicyTypes, networkingv1.PolicyTypeEgress) {
			rules.Egress.isolate(own.pods)
			for _, rule := range policy.Spec.Egress {
				for _, peer := range c.peers(policy.Namespace, rule.To) {
					c.allow(&rules.Egress, own, peer, rule.Ports)
				}
			}
		}
	}
	return rules
}

func (d *Direction) isolate(pods []netip.Addr) {
	d.Isolated = append(d.Isolated, pods...)
	slices.SortFunc(d.Isolated, netip.Addr.Compare)
	d.Isolated = slices.Compact(d.Isolated)
}

// end is one end of a connection: either some Pods or a block of addresses.
type end struct {
	pods  []netip.Addr
	block Addresses
}

func (e end) addresses() Addresses {
	addresses := e.block
	for _, pod := range e.pods {
		addresses.Prefixes = append(addresses.Prefixes, netip.PrefixFrom(pod, pod.BitLen()))
	}
	return addresses
}

func (c Cluster) peers(namespace string, written []networkingv1.NetworkPolicyPeer) []end {
	if len(written) == 0 {
		return []end{{block: Addresses{Prefixes: []netip.Prefix{Everywhere()}}}}
	}
	var ends []end
	for _, peer := range written {
		if peer.IPBlock != nil {
			ends = append(ends, end{block: blockOf(peer.IPBlock)})
		} else {
			ends = append(ends, end{pods: c.selectPods(namespace, peer)})
		}
	}
	return ends
}

// blockOf gives no addresses unless the whole block is IPv4.
func blockOf(block *networkingv1.IPBlock) Addresses {
	var prefixes []netip.Prefix
	for _, written := range append([]string{block.CIDR}, block.Except...) {
		prefix, err := netip.ParsePrefix(written)
		if err != nil || !prefix.Addr().Is4() {
			return Addresses{}
		}
		prefixes = append(prefixes, prefix.Masked())
	}
	return Addresses{Prefixes: prefixes[:1:1], Except: prefixes[1:]}
}

// allow adds the rules for one peer of one of a policy's rules.
func (c Cluster) allow(d *Direction, from, to end, ports []networkingv1.NetworkPolicyPort) {
	if len(ports) == 0 {
		c.allowPorts(d, from, to, Ports{})
	}
	for _, port := range ports {
		protocol := *cmp.Or(port.Protocol, new(corev1.ProtocolTCP))
		switch {
		case port.Port == nil:
			c.allowPorts(d, from, to, Ports{protocol, 0, math.MaxUint16})
		case port.Port.Type == intstr.Int:
			c.allowPorts(d, from, to, Ports{protocol, port.Port.IntVal, *cmp.Or(port.EndPort, &port.Port.IntVal)})
		default: // Each destination has its own number for a name.
			byNumber, destinations := map[int32][]netip.Addr{}, to.addresses()
			for _, pod := range c.podsWhere(func(a netip.Addr, _ *corev1.Pod) bool { return destinations.contains(a) }) {
				if number := portNamed(c.Pods[pod], port.Port.StrVal, protocol); number != 0 {
					byNumber[number] = append(byNumber[number], pod)
				}
			}
			for _, number := range slices.Sorted(maps.Keys(byNumber)) {
				c.allowPorts(d, from, end{pods: byNumber[number]}, Ports{protocol, number, number})
			}
		}
	}
}

func (c Cluster) allowPorts(d *Direction, from, to end, ports Ports) {
	// The other ports at the address of DNS are a node's, which no selector opens.
	if i := slices.Index(to.pods, c.DNS); i >= 0 {
		to.pods = slices.Delete(slices.Clone(to.pods), i, i+1)
		for _, protocol := range []corev1.Protocol{corev1.ProtocolUDP, corev1.ProtocolTCP} {
			if ports.contains(protocol, DNSPort) {
				d.add(from, end{pods: []netip.Addr{c.DNS}}, Ports{protocol, DNSPort, DNSPort})
			}
		}
	}
	d.add(from, to, ports)
}

func (d *Direction) add(from, to end, ports Ports) {
	if rule := (Rule{from.addresses(), to.addresses(), ports}); len(rule.From.Prefixes) > 0 && len(rule.To.Prefixes) > 0 {
		d.Allowed = append(d.Allowed, rule)
	}
}
