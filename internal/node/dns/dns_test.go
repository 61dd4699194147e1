package dns_test

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/miekg/dns"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/kubernetes"

	"kindlab/internal/controlplane/clustertest"
	clusterdns "kindlab/internal/node/dns"
	"kindlab/internal/testenv"
)

func service(name, spec string) string {
	return fmt.Sprintf("---\n{apiVersion: v1, kind: Service, metadata: {name: %s}, spec: {%s}}\n", name, spec)
}

func slice(name, service, endpoints string) string {
	return fmt.Sprintf(`---
{apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, metadata: {name: %s, labels: {kubernetes.io/service-name: %s}},
  addressType: IPv4, ports: [{name: sql, port: 5432}], endpoints: [%s]}
`, name, service, endpoints)
}

func TestNames(t *testing.T) {
	cluster, err := clustertest.Start()
	if err != nil {
		t.Fatal(err)
	}
	defer cluster.Stop()
	sh := cluster.Shell(t)
	var many string
	for i := range 100 {
		many += fmt.Sprintf("{addresses: [10.244.2.%d]},", i+2)
	}
	const first = "{addresses: [10.244.0.5], hostname: db-0}"
	sh.Apply(service("web", "clusterIP: 10.96.3.4, ports: [{name: http, port: 80}]") +
		service("db", "clusterIP: None") + slice("db-a", "db", first+", {addresses: [10.244.0.7], hostname: db-2, conditions: {ready: false}}") +
		slice("db-b", "db", first+", {addresses: [10.244.0.6]}") +
		service("empty", "clusterIP: None") + service("many", "clusterIP: None") + slice("many", "many", many) +
		service("alias", "type: ExternalName, externalName: web.names.svc.cluster.local") +
		service("outside", "type: ExternalName, externalName: example.com") +
		service("loop", "type: ExternalName, externalName: loop.names.svc.cluster.local"))

	// A loopback address of this process's own, so that the port is free for both UDP and TCP.
	address := netip.AddrPortFrom(netip.AddrFrom4([4]byte{127, byte(os.Getpid()>>16) + 1, byte(os.Getpid() >> 8), byte(os.Getpid())}), 10053)
	ctx, stop := context.WithCancel(t.Context())
	ended := make(chan error)
	go func() {
		ended <- clusterdns.Run(ctx, informers.NewSharedInformerFactory(kubernetes.NewForConfigOrDie(cluster.Grader), 0), address)
	}()
	defer func() {
		if stop(); <-ended != nil {
			t.Error("Run failed")
		}
	}()
	ask := func(network, question string) (*dns.Msg, error) {
		kind, name, _ := strings.Cut(strings.ReplaceAll(question, "~", ".names.svc.cluster.local."), " ")
		reply, _, err := (&dns.Client{Net: network}).Exchange(new(dns.Msg).SetQuestion(name, dns.StringToType[kind]), address.String())
		return reply, err
	}
	expect := func(question, want string) error {
		reply, err := ask("udp", question)
		if err != nil {
			return err
		}
		var answers []string
		for _, record := range reply.Answer {
			answers = append(answers, strings.TrimPrefix(record.String(), record.Header().String()))
		}
		slices.Sort(answers)
		got := strings.ReplaceAll(strings.Join(slices.Compact(answers), ", "), ".names.svc.cluster.local.", "~")
		if reply.Rcode != dns.RcodeSuccess {
			got += dns.RcodeToString[reply.Rcode]
		}
		if got != want || !reply.RecursionAvailable {
			return fmt.Errorf("%s: want %q, got %s", question, want, reply)
		}
		return nil
	}
	testenv.Eventually(t, func() error { return expect("A web~", "10.96.3.4") })

	for question, want := range map[string]string{
		"A WeB~": "10.96.3.4", "AAAA web~": "", "A none~": "NXDOMAIN", "A names.svc.cluster.local.": "",
		"SRV _http._tcp.web~": "0 100 80 web~", "SRV _http._udp.web~": "NXDOMAIN", "PTR 4.3.96.10.in-addr.arpa.": "web~",
		"A db~": "10.244.0.5, 10.244.0.6", "A db-0.db~": "10.244.0.5", "A 10-244-0-6.db~": "10.244.0.6", "A db-2.db~": "NXDOMAIN",
		"SRV _sql._tcp.db~": "0 100 5432 10-244-0-6.db~, 0 100 5432 db-0.db~", "PTR 5.0.244.10.in-addr.arpa.": "db-0.db~", "A empty~": "NXDOMAIN",
		"A alias~": "10.96.3.4, web~", "CNAME alias~": "web~", "A outside~": "example.com.", "A loop~": "loop~",
		"A 10-244-0-9.names.pod.cluster.local.": "10.244.0.9", "A 10-244-0.names.pod.cluster.local.": "NXDOMAIN",
		"TXT dns-version.cluster.local.": `"1.1.0"`, "A example.com.": "NXDOMAIN", "A .": "NXDOMAIN", "PTR 1.2.0.192.in-addr.arpa.": "NXDOMAIN",
	} {
		if err := expect(question, want); err != nil {
			t.Error(err)
		}
	}
	if reply, err := ask("udp", "A db~"); err != nil || len(reply.Answer) != 2 {
		t.Errorf("an endpoint in two slices must be given once: %v, %v", reply, err)
	}
	if reply, err := ask("udp", "A many~"); err != nil || !reply.Truncated {
		t.Errorf("a long answer over UDP must be marked as cut: %v, %v", reply, err)
	}

	resolver := net.Resolver{PreferGo: true, Dial: func(ctx context.Context, network, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, network, address.String())
	}}
	if found, err := resolver.LookupHost(ctx, "many.names.svc.cluster.local."); len(found) != 100 {
		t.Errorf("Go's resolver found %d of 100 addresses: %v", len(found), err)
	}
	_, err = resolver.LookupHost(ctx, "example.com.")
	if failure, ok := errors.AsType[*net.DNSError](err); !ok || !failure.IsNotFound {
		t.Errorf("a name outside the cluster gave %v", err)
	}

	sh.Run(`k delete service web`)
	testenv.Eventually(t, func() error { return expect("A web~", "NXDOMAIN") })
}
