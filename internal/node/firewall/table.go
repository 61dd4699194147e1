package firewall

import (
	"context"
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"sigs.k8s.io/knftables"

	"kindlab/internal/netpol"
)

// The chains. Both hooks come after kube-proxy has translated a Service's address to a Pod's. What the node itself
// sends, such as a probe, passes through neither. The other two chains return what is allowed and drop the rest.
const (
	forward = "forward"
	input   = "input"
	egress  = "from-pod"
	ingress = "to-pod"
)

type rule struct{ chain, text string }

// render gives the table's rules. Unknown addresses can neither open nor accept a connection.
func render(policies netpol.Rules, dns netip.Addr, unknown []netip.Addr) []rule {
	var rules []rule
	add := func(chain string, words ...any) { rules = append(rules, rule{chain, knftables.Concat(words...)}) }
	// addFor leaves out a rule that would match no address, because nft has no empty set.
	addFor := func(chain, field string, addresses []netip.Addr, words ...any) {
		if len(addresses) > 0 {
			add(chain, append([]any{field, set(addresses)}, words...)...)
		}
	}
	add(input, "iif lo accept")
	for _, hook := range []string{forward, input} {
		add(hook, "ct state established,related accept")
		addFor(hook, "ip saddr", unknown, "drop")
		addFor(hook, "ip saddr", policies.Egress.Isolated, "jump", egress)
	}
	addFor(forward, "ip daddr", unknown, "drop")
	pods := slices.DeleteFunc(slices.Clone(policies.Ingress.Isolated), func(a netip.Addr) bool { return a == dns })
	addFor(forward, "ip daddr", pods, "jump", ingress)
	if slices.Contains(policies.Ingress.Isolated, dns) {
		add(input, "ip daddr", dns.String(), "meta l4proto { tcp, udp } th dport", netpol.DNSPort, "jump", ingress)
	}

	for i, direction := range []netpol.Direction{policies.Egress, policies.Ingress} {
		chain := []string{egress, ingress}[i]
		var itself []string // A Pod reaches itself through the node when it is behind the Service that it calls.
		for _, pod := range direction.Isolated {
			itself = append(itself, pod.String()+" . "+pod.String())
		}
		if len(itself) > 0 {
			add(chain, "ip saddr . ip daddr", set(itself), "return")
		}
		for _, r := range direction.Allowed {
			add(chain, matchAddresses("ip saddr", r.From), matchAddresses("ip daddr", r.To), matchPorts(r.Ports), "return")
		}
		add(chain, "drop")
	}
	return rules
}

func matchAddresses(field string, a netpol.Addresses) []string {
	words := []string{field, set(a.Prefixes)}
	for _, except := range a.Except { // Not as one set, whose members may not overlap.
		words = append(words, field, "!=", except.String())
	}
	return words
}

func matchPorts(p netpol.Ports) []string {
	if p.Protocol == "" {
		return nil
	}
	// By number, because nft would look a name up in /etc/protocols.
	protocol := map[string]int{"TCP": 6, "UDP": 17, "SCTP": 132}[string(p.Protocol)]
	return []string{fmt.Sprintf("meta l4proto %d th dport >= %d th dport <= %d", protocol, p.First, p.Last)}
}

func set[T any](members []T) string {
	var texts []string
	for _, member := range members {
		texts = append(texts, fmt.Sprint(member))
	}
	return "{ " + strings.Join(texts, ", ") + " }"
}

// table is the firewall's table in the kernel. The network namespace is new with the process, so at first there is none.
type table struct {
	nft     knftables.Interface
	applied []rule
}

// apply replaces the whole table in one transaction, if the rules have changed. With no rules it removes the table.
func (t *table) apply(ctx context.Context, rules []rule) error {
	if slices.Equal(rules, t.applied) {
		return nil
	}
	if t.nft == nil {
		nft, err := knftables.New(knftables.IPv4Family, "network-policy")
		if err != nil {
			return err
		}
		t.nft = nft
	}
	tx := t.nft.NewTransaction()
	tx.Add(&knftables.Table{})
	if len(rules) == 0 {
		tx.Delete(&knftables.Table{})
	} else {
		for _, hook := range []knftables.BaseChainHook{forward, input} {
			tx.Add(&knftables.Chain{Name: string(hook), Hook: &hook, Type: new(knftables.FilterType), Priority: new(knftables.FilterPriority)})
		}
		tx.Add(&knftables.Chain{Name: egress})
		tx.Add(&knftables.Chain{Name: ingress})
		tx.Flush(&knftables.Table{})
	}
	for _, r := range rules {
		tx.Add(&knftables.Rule{Chain: r.chain, Rule: r.text})
	}
	if err := t.nft.Run(ctx, tx); err != nil {
		return err
	}
	t.applied = rules
	return nil
}
