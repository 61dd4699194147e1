package lab

import (
	"net/netip"
	"slices"
	"strings"
)

func (d *Document) checkReach(at Path, r *Reach) {
	d.checkNumber(at.To("port"), r.Port, 1, 65535)
	if r.Protocol != "" {
		d.oneOf(at.To("protocol"), &r.Protocol, protocols...)
	}
	d.checkEnd(at.To("from"), r.From)
	d.checkEnd(at.To("to"), r.To)
	if r.From.IP != "" && r.To.IP != "" {
		d.Main.Errorf(at, "NetworkPolicies are about Pods, so only one end can be an ip")
	}
}

func (d *Document) checkEnd(at Path, end End) {
	ways := slices.DeleteFunc([]string{"name", "selector", "labels", "ip"}, func(key string) bool { return !d.Main.Has(at.To(key)) })
	switch {
	case !d.Main.Has(at):
		d.require(at, "")
	case len(ways) > 1:
		d.exactlyOne(at, at.name(), ways...)
	case end.IP != "" && end.Namespace != "":
		d.Main.KeyErrorf(at.To("namespace"), "an ip is not in any namespace")
	case end.IP != "":
		for _, spelt := range d.Lab.Spellings(end.IP) {
			if address, err := netip.ParseAddr(spelt); err != nil || !address.Is4() {
				d.Main.Errorf(at.To("ip"), "%q is not an IPv4 address such as 203.0.113.9", spelt)
			}
		}
	}
	d.oneNamespace(at, end.Namespace)
}

func (d *Document) checkLog(at Path, l *Log) {
	d.needsContainers(at)
	d.oneNamespace(at, l.Namespace)
	if form := d.exactlyOne(at, "log", "name", "selector"); form != "" {
		d.require(at.To(form), l.Name+l.Selector)
	}
	d.require(at.To("contains"), l.Contains)
}

func (d *Document) checkHTTP(at Path, h *HTTP) {
	d.needsContainers(at)
	d.oneNamespace(at, h.Namespace)
	d.require(at.To("service"), h.Service)
	d.checkNumber(at.To("port"), h.Port, 1, 65535)
	d.checkNumber(at.To("status"), h.Status, 200, 599)
	if h.Path != "" && (!strings.HasPrefix(h.Path, "/") || strings.Contains(h.Path, "..") || strings.ContainsAny(h.Path, " #\n")) {
		d.Main.Errorf(at.To("path"), "a path starts with /, and has no .., # or blank space")
	}
}

func (d *Document) needsContainers(at Path) {
	if !slices.Contains(d.Lab.Needs, NeedContainers) {
		d.Main.KeyErrorf(at, "%s needs containers that really run; add needs: [containers] to the lab", at.name())
	}
}

func (d *Document) oneNamespace(at Path, namespace string) {
	if namespace == "*" {
		d.Main.Errorf(at.To("namespace"), `%s is about one namespace, so it takes no "*"`, at.name())
	}
}
