package netpol

import (
	"maps"
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
)

// Decision is what the policies at one end make of a connection. They are given as NAMESPACE/NAME.
type Decision struct {
	// Isolating are the policies that cover the Pod in this direction, and Allowing those of them that let it through.
	Isolating, Allowing []string
}

// Allows reports whether this end lets the connection through.
func (d Decision) Allows() bool { return len(d.Isolating) == 0 || len(d.Allowing) > 0 }

// Explain says which policies decide a connection, as it leaves its source and as it enters its destination.
func Explain(c Cluster, connection Connection) (egress, ingress Decision) {
	for _, policy := range c.Policies {
		alone := c
		alone.Policies = []*networkingv1.NetworkPolicy{policy}
		rules := Resolve(alone, Everywhere())
		note := func(d *Decision, direction Direction, pod netip.Addr) {
			if !slices.Contains(direction.Isolated, pod) {
				return
			}
			name := policy.Namespace + "/" + policy.Name
			if d.Isolating = append(d.Isolating, name); direction.allows(pod, connection) {
				d.Allowing = append(d.Allowing, name)
			}
		}
		note(&egress, rules.Egress, connection.From)
		note(&ingress, rules.Ingress, connection.To)
	}
	return egress, ingress
}

// Samples gives ports that stand for all: the rules treat any other port as they do one of these.
func (r Rules) Samples(protocol corev1.Protocol) []int32 {
	ports := map[int32]bool{1: true}
	for _, rule := range slices.Concat(r.Ingress.Allowed, r.Egress.Allowed) {
		for _, port := range []int32{rule.First, rule.Last + 1} {
			if rule.Protocol == protocol && port >= 1 && port <= 65535 {
				ports[port] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(ports))
}
