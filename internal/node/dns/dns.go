// Package dns serves a cluster's names, by version 1.1.0 of the Kubernetes DNS specification. It forwards nothing.
package dns

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"net/netip"
	"sync"
	"sync/atomic"

	"github.com/miekg/dns"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/informers"

	"kindlab/internal/controlplane/reconcile"
)

const (
	// maxUDPBytes is the largest answer over UDP to a client that says it takes more than 512 bytes.
	maxUDPBytes = 1232
	// maxAliases ends a loop of ExternalName Services.
	maxAliases = 8
)

// Run answers on the address, over UDP and TCP, until ctx ends. It starts the informers that it needs.
func Run(ctx context.Context, factory informers.SharedInformerFactory, address netip.AddrPort) error {
	packets, err := net.ListenUDP("udp", net.UDPAddrFromAddrPort(address))
	if err != nil {
		return fmt.Errorf("serve DNS: %w", err)
	}
	defer func() { _ = packets.Close() }()
	streams, err := net.ListenTCP("tcp", net.TCPAddrFromAddrPort(address))
	if err != nil {
		return fmt.Errorf("serve DNS: %w", err)
	}
	defer func() { _ = streams.Close() }()

	services, slices := factory.Core().V1().Services(), factory.Discovery().V1().EndpointSlices()
	var current atomic.Pointer[func() zone] // A change discards the zone, and the next question builds it again.
	discard := func(any) {
		current.Store(new(sync.OnceValue(func() zone {
			allServices, _ := services.Lister().List(labels.Everything()) // A cache's list does not fail.
			allSlices, _ := slices.Lister().List(labels.Everything())
			return newZone(allServices, allSlices)
		})))
	}
	discard(nil)
	if err := errors.Join(reconcile.OnChange(services.Informer(), discard), reconcile.OnChange(slices.Informer(), discard)); err != nil {
		return err
	}
	factory.StartWithContext(ctx)
	factory.WaitForCacheSyncWithContext(ctx) // Questions wait in the sockets meanwhile, so none gets a false "no such name".

	handler := dns.HandlerFunc(func(w dns.ResponseWriter, query *dns.Msg) {
		_, overTCP := w.RemoteAddr().(*net.TCPAddr)
		_ = w.WriteMsg(fit((*current.Load())().answer(query), query, overTCP)) // The client asks again.
	})
	failed := make(chan error, 2)
	for _, server := range []*dns.Server{{PacketConn: packets, Handler: handler}, {Listener: streams, Handler: handler}} {
		go func() { failed <- server.ActivateAndServe() }()
	}
	select {
	case <-ctx.Done():
		return nil
	case err := <-failed:
		return fmt.Errorf("serve DNS: %w", err)
	}
}

// answer says NXDOMAIN for any name that is not the cluster's. After REFUSED or SERVFAIL, musl would give up its
// search list and other resolvers would ask again.
func (z zone) answer(query *dns.Msg) *dns.Msg {
	reply := new(dns.Msg).SetReply(query)
	reply.Authoritative, reply.RecursionAvailable = true, true
	if query.Opcode != dns.OpcodeQuery || len(query.Question) != 1 {
		return reply.SetRcode(query, dns.RcodeNotImplemented)
	}
	question := query.Question[0]
	records, exists := z.lookup(question.Name)
	if !exists {
		reply.Rcode = dns.RcodeNameError
	}
	for range maxAliases {
		if len(records) != 1 || question.Qtype == dns.TypeCNAME {
			break
		}
		alias, isAlias := records[0].(*dns.CNAME)
		if !isAlias {
			break
		}
		reply.Answer = append(reply.Answer, alias)
		records, _ = z.lookup(alias.Target)
	}
	for _, i := range rand.Perm(len(records)) { // Shuffled, so that clients of a headless Service spread out.
		if record := records[i]; record.Header().Rrtype == question.Qtype || question.Qtype == dns.TypeANY {
			reply.Answer = append(reply.Answer, record)
			if service, ok := record.(*dns.SRV); ok {
				reply.Extra = append(reply.Extra, z.addresses(service.Target)...)
			}
		}
	}
	if len(reply.Answer) == 0 && dns.IsSubDomain(domain, question.Name) {
		reply.Ns = []dns.RR{authority()}
	}
	return reply
}

// fit cuts a reply to what the client can take, and marks it so that the client asks again over TCP.
func fit(reply, query *dns.Msg, overTCP bool) *dns.Msg {
	size := dns.MinMsgSize
	if options := query.IsEdns0(); options != nil {
		size = min(int(options.UDPSize()), maxUDPBytes)
		reply.SetEdns0(maxUDPBytes, false)
	}
	if overTCP {
		size = dns.MaxMsgSize
	}
	reply.Truncate(size)
	return reply
}
