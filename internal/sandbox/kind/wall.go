package kind

import (
	"context"
	"fmt"
	"net/netip"
	"strings"
)

// A packet may leave a container only if its next hop is another container of the sandbox. The rules are in a
// table of their own, where no rule of kube-proxy's can come first, and they see a packet after a Service has
// redirected it. The last chain is the wall; the others only turn a time-out into a prompt refusal.
const wallRules = `
table inet kindlab {
	chain refuse {
		%[1]s
		rt ip nexthop %[2]s reject
	}
	chain output {
		type filter hook output priority 100
		jump refuse
	}
	chain forward {
		type filter hook forward priority 100
		jump refuse
	}
	chain leave {
		type filter hook postrouting priority 200; policy drop
		oifname != "eth0" accept
		rt ip nexthop %[3]s-%[4]s accept
		%[1]s
	}
}
`

// A name server is often on the local network, so that port is open everywhere.
const internetRules = `meta nfproto ipv4 meta l4proto { tcp, udp } th dport 53 accept
		ip daddr != { 0.0.0.0/8, 10.0.0.0/8, 100.64.0.0/10, 127.0.0.0/8, 169.254.0.0/16, 172.16.0.0/12, 192.168.0.0/16, 224.0.0.0/3 } accept`

// wall closes a container's own network namespace; the host's firewall is not touched. The rules go when the
// container stops, which is why none of ours is ever restarted.
func (d *Driver) wall(ctx context.Context, container string, subnet netip.Prefix) error {
	open := ""
	if d.config.Internet {
		open = internetRules
	}
	rules := fmt.Sprintf(wallRules, open, gateway(subnet), address(subnet, 2), address(subnet, subnetSize-2))
	_, err := dockerWith(ctx, strings.NewReader(rules),
		"exec", "--interactive", "--privileged", "--user", "0", container, "/usr/sbin/nft", "--file", "-")
	return err
}
