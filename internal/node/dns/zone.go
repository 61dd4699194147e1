package dns

import (
	"cmp"
	"net"
	"net/netip"
	"slices"
	"strings"

	"github.com/miekg/dns"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	"k8s.io/client-go/tools/cache"
)

const (
	domain = "cluster.local."
	ttl    = 5
)

// zone holds records by their name, in lower case. A name that only has others under it exists, with no records.
// Records are shared between answers, so they are never changed.
type zone map[string][]dns.RR

func newZone(services []*corev1.Service, endpointSlices []*discoveryv1.EndpointSlice) zone {
	z := zone{}
	z.add(authority())
	z.add(&dns.TXT{Hdr: header("dns-version."+domain, dns.TypeTXT), Txt: []string{"1.1.0"}})
	slicesOf := map[cache.ObjectName][]*discoveryv1.EndpointSlice{}
	for _, slice := range endpointSlices {
		service := cache.NewObjectName(slice.Namespace, slice.Labels[discoveryv1.LabelServiceName])
		slicesOf[service] = append(slicesOf[service], slice)
	}
	for _, service := range services {
		z.addService(service, slicesOf[cache.MetaObjectToName(service)])
	}
	return z
}

func (z zone) addService(service *corev1.Service, endpointSlices []*discoveryv1.EndpointSlice) {
	name := service.Name + "." + service.Namespace + ".svc." + domain
	if service.Spec.Type == corev1.ServiceTypeExternalName {
		target := dns.Fqdn(service.Spec.ExternalName)
		if _, valid := dns.IsDomainName(target); valid {
			z.add(&dns.CNAME{Hdr: header(name, dns.TypeCNAME), Target: target})
		}
		return
	}
	headless := service.Spec.ClusterIP == corev1.ClusterIPNone
	if !headless {
		z.addAddress(name, service.Spec.ClusterIP)
		z.addReverse(name, service.Spec.ClusterIP)
		for _, port := range service.Spec.Ports {
			z.addPort(name, port.Name, port.Protocol, port.Port, name)
		}
	}
	for _, slice := range endpointSlices {
		for _, endpoint := range slice.Endpoints {
			// With publishNotReadyAddresses, the slice says that every endpoint is ready.
			if ready := endpoint.Conditions.Ready; ready != nil && !*ready || slice.AddressType != discoveryv1.AddressTypeIPv4 {
				continue
			}
			address := endpoint.Addresses[0] // The API demands one, and gives no meaning to others.
			host := *cmp.Or(endpoint.Hostname, new(strings.ReplaceAll(address, ".", "-"))) + "." + name
			z.addAddress(host, address)
			if !headless {
				continue
			}
			z.addAddress(name, address)
			z.addReverse(host, address)
			for _, port := range slice.Ports {
				if port.Port != nil {
					z.addPort(name, *port.Name, *port.Protocol, *port.Port, host)
				}
			}
		}
	}
}

func (z zone) addAddress(name, address string) {
	if ip := net.ParseIP(address).To4(); ip != nil {
		z.add(&dns.A{Hdr: header(name, dns.TypeA), A: ip})
	}
}

func (z zone) addReverse(name, address string) {
	if reverse, err := dns.ReverseAddr(address); err == nil {
		z.add(&dns.PTR{Hdr: header(reverse, dns.TypePTR), Ptr: name})
	}
}

// addPort lists a port under its own name if it has one, and under the Service's as CoreDNS does.
func (z zone) addPort(service, port string, protocol corev1.Protocol, number int32, target string) {
	names := []string{service}
	if port != "" {
		names = append(names, "_"+port+"._"+strings.ToLower(string(protocol))+"."+service)
	}
	for _, name := range names {
		z.add(&dns.SRV{Hdr: header(name, dns.TypeSRV), Weight: 100, Port: uint16(number), Target: target})
	}
}

func (z zone) add(record dns.RR) {
	name := record.Header().Name
	if !slices.ContainsFunc(z[name], func(other dns.RR) bool { return dns.IsDuplicate(record, other) }) {
		z[name] = append(z[name], record)
	}
	for strings.HasSuffix(name, "."+domain) {
		_, name, _ = strings.Cut(name, ".")
		if _, exists := z[name]; !exists {
			z[name] = nil
		}
	}
}

// lookup also answers for 1-2-3-4.NAMESPACE.pod.cluster.local, whether or not there is such a Pod, as kind does.
func (z zone) lookup(name string) (records []dns.RR, exists bool) {
	name = strings.ToLower(name)
	if rest, isPod := strings.CutSuffix(name, ".pod."+domain); isPod && strings.Count(rest, ".") == 1 {
		host, _, _ := strings.Cut(rest, ".")
		if address, err := netip.ParseAddr(strings.ReplaceAll(host, "-", ".")); err == nil && address.Is4() {
			return []dns.RR{&dns.A{Hdr: header(name, dns.TypeA), A: address.AsSlice()}}, true
		}
	}
	records, exists = z[name]
	return records, exists
}

func (z zone) addresses(name string) []dns.RR {
	return slices.DeleteFunc(slices.Clone(z[name]), func(r dns.RR) bool { return r.Header().Rrtype != dns.TypeA })
}

func authority() dns.RR {
	return &dns.SOA{
		Hdr: header(domain, dns.TypeSOA), Ns: "ns.dns." + domain, Mbox: "hostmaster." + domain,
		Serial: 1, Refresh: 7200, Retry: 1800, Expire: 86400, Minttl: ttl,
	}
}

func header(name string, kind uint16) dns.RR_Header {
	return dns.RR_Header{Name: name, Rrtype: kind, Class: dns.ClassINET, Ttl: ttl}
}
