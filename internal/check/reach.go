package check

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"kindlab/internal/check/verdict"
	"kindlab/internal/check/words"
	"kindlab/internal/lab"
	"kindlab/internal/locale"
	"kindlab/internal/netpol"
)

// network is the policies of a cluster, and as its Pods only the ends of one check.
type network struct {
	netpol.Cluster
	names map[netip.Addr]string
}

// reach works out from all NetworkPolicies whether each source can, or cannot, connect to each destination. It sends nothing.
func (e *evaluation) reach() error {
	want, allowed := *e.check.Reach, e.check.Allowed == nil || *e.check.Allowed
	n := &network{netpol.Cluster{Pods: map[netip.Addr]*corev1.Pod{}}, map[netip.Addr]string{}}
	var err error
	if n.Policies, err = listAs[networkingv1.NetworkPolicy](e, "NetworkPolicy", ""); err != nil {
		return err
	}
	if n.Namespaces, err = listAs[corev1.Namespace](e, "Namespace", ""); err != nil {
		return err
	}
	var ends [2][]netip.Addr
	for i, end := range []lab.End{want.From, want.To} {
		if ends[i], err = e.addresses(n, end); err != nil {
			return err
		} else if len(ends[i]) == 0 {
			e.conclude(false, podsOf(end).say("check.pods.none"))
			return nil
		}
	}
	rules := netpol.Resolve(n.Cluster, netpol.Everywhere())
	ports, err := portsOf(want, rules)
	if err != nil {
		return err
	}
	tried := false
	for _, from := range ends[0] {
		for _, to := range ends[1] {
			for _, c := range ports {
				if c.From, c.To = from, to; from == to { // No policy comes between a Pod and itself.
					continue
				}
				if tried = true; rules.Allows(c) != allowed {
					e.explainConnection(n, c)
					return nil
				}
			}
			if err := e.ctx.Err(); err != nil {
				return err
			}
		}
	}
	if tried {
		e.conclude(true, locale.M("check.reach.holds"))
	} else {
		e.conclude(false, locale.M("check.reach.alone"))
	}
	return nil
}

func podsOf(end lab.End) podSet { return podSet{inNamespace(end.Namespace), end.Name, end.Selector} }

// addresses adds an end's Pods to the network. One that has no address yet, or is only imagined, is lent one.
func (e *evaluation) addresses(n *network, end lab.End) (addresses []netip.Addr, err error) {
	if end.IP != "" {
		address, err := netip.ParseAddr(end.IP)
		n.names[address] = end.IP
		return []netip.Addr{address}, err
	}
	namespace := inNamespace(end.Namespace)
	pods := []*corev1.Pod{{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Labels: end.Labels}}}
	if end.Name != "" || end.Selector != "" {
		if pods, err = e.pods(podsOf(end)); err != nil {
			return nil, err
		}
	}
	if !slices.ContainsFunc(n.Namespaces, func(ns *corev1.Namespace) bool { return ns.Name == namespace }) {
		n.Namespaces = append(n.Namespaces, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: namespace, Labels: map[string]string{corev1.LabelMetadataName: namespace}}})
	}
	for _, pod := range pods {
		if pod.Status.Phase == corev1.PodSucceeded || pod.Status.Phase == corev1.PodFailed {
			continue
		}
		address, name := n.addressOf(pod), namespace+"/"+pod.Name
		if pod.Name == "" {
			name = endName(end)
		}
		if n.names[address], addresses = name, append(addresses, address); !pod.Spec.HostNetwork {
			n.Pods[address] = pod
		}
	}
	return addresses, nil
}

func (n *network) addressOf(pod *corev1.Pod) netip.Addr {
	for address, known := range n.Pods {
		if pod.UID != "" && known.UID == pod.UID {
			return address
		}
	}
	// The top of the Pods' range on every driver, which no node has.
	spare := netip.AddrFrom4([4]byte{10, 244, 255, 254})
	address, err := netip.ParseAddr(pod.Status.PodIP)
	for ; err != nil || n.Pods[address] != nil; spare = spare.Prev() {
		address, err = spare, nil
	}
	return address
}

// portsOf gives the wanted port, or without one, ports that stand for all.
func portsOf(want lab.Reach, rules netpol.Rules) (ports []netpol.Connection, err error) {
	if want.Port != "" {
		port, err := strconv.ParseUint(string(want.Port), 10, 16)
		if err != nil {
			return nil, fmt.Errorf("port: %w", err)
		}
		return []netpol.Connection{{Protocol: corev1.Protocol(cmp.Or(want.Protocol, "TCP")), Port: int32(port)}}, nil
	}
	for _, protocol := range []corev1.Protocol{corev1.ProtocolTCP, corev1.ProtocolUDP, corev1.ProtocolSCTP} {
		for _, port := range rules.Samples(protocol) {
			if want.Protocol == "" || want.Protocol == string(protocol) {
				ports = append(ports, netpol.Connection{Protocol: protocol, Port: port})
			}
		}
	}
	return ports, nil
}

func (e *evaluation) explainConnection(n *network, c netpol.Connection) {
	egress, ingress := netpol.Explain(n.Cluster, c)
	open := egress.Allows() && ingress.Allows()
	e.conclude(false, locale.M("check.reach.found", "From", words.Code(n.names[c.From]), "To", words.Code(n.names[c.To]),
		"Port", words.Code(fmt.Sprintf("%d/%s", c.Port, c.Protocol)), "Allowed", flag(open)))
	var policies []string
	switch {
	case !egress.Allows():
		policies = egress.Isolating
		e.observe(locale.M("check.reach.noEgress", "Names", words.List(policies)))
	case !ingress.Allows():
		policies = ingress.Isolating
		e.observe(locale.M("check.reach.noIngress", "Names", words.List(policies)))
	case len(egress.Allowing)+len(ingress.Allowing) > 0:
		policies = distinct(append(ingress.Allowing, egress.Allowing...))
		e.observe(locale.M("check.reach.allowedBy", "Names", words.List(policies)))
	default:
		e.observe(locale.M("check.reach.uncovered"))
		return
	}
	namespace, name, _ := strings.Cut(policies[0], "/")
	e.point(verdict.Ref{Kind: "NetworkPolicy", Namespace: namespace, Name: name})
}

func expectReach(r lab.Reach, allowed bool) locale.Msg {
	port := r.Protocol
	if r.Port != "" {
		port = string(r.Port) + "/" + cmp.Or(r.Protocol, "TCP")
	}
	return locale.M("check.reach.expected", "From", words.Code(endName(r.From)), "To", words.Code(endName(r.To)), "Port", optional(port), "Allowed", flag(allowed))
}

// endName is NAMESPACE/NAME, with a selector or labels in braces for a name, or * for a Pod without labels.
func endName(end lab.End) string {
	name := cmp.Or(end.Name, "*")
	if picked := cmp.Or(end.Selector, labels.Set(end.Labels).String()); picked != "" {
		name = "{" + picked + "}"
	}
	return cmp.Or(end.IP, inNamespace(end.Namespace)+"/"+name)
}
