package netpol_test

import (
	"fmt"
	"net/netip"
	"reflect"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"kindlab/internal/netpol"
)

var addresses = map[string]netip.Addr{
	"web": netip.MustParseAddr("10.244.0.2"), "db": netip.MustParseAddr("10.244.0.3"), "other": netip.MustParseAddr("10.244.1.2"),
	"dns": netip.MustParseAddr("10.244.0.1"), "node": netip.MustParseAddr("172.18.0.2"),
}

func pod(namespace, name, app string, http int32) *corev1.Pod {
	return &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name, Labels: map[string]string{"app": app}},
		Spec:       corev1.PodSpec{Containers: []corev1.Container{{Ports: []corev1.ContainerPort{{Name: "http", Protocol: corev1.ProtocolTCP, ContainerPort: http}}}}},
		Status:     corev1.PodStatus{PodIP: addresses[name].String()},
	}
}

// cluster has web and db in the namespace shop, and in the namespace lab a Pod named other with web's label.
func cluster(t *testing.T, specs ...string) netpol.Cluster {
	c := netpol.Cluster{DNS: addresses["dns"], Pods: netpol.PodsByAddress([]*corev1.Pod{
		pod("shop", "web", "web", 80), pod("shop", "db", "db", 81), pod("lab", "other", "web", 82),
	})}
	for _, name := range []string{"shop", "lab", "kube-system"} {
		c.Namespaces = append(c.Namespaces, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name, Labels: map[string]string{"name": name}}})
	}
	for i, spec := range specs {
		policy := &networkingv1.NetworkPolicy{ObjectMeta: metav1.ObjectMeta{Namespace: "shop", Name: fmt.Sprint(i)}}
		if err := yaml.UnmarshalStrict([]byte("{"+spec+"}"), &policy.Spec); err != nil {
			t.Fatal(err)
		}
		c.Policies = append(c.Policies, policy)
	}
	return c
}

func TestWhatPoliciesAllow(t *testing.T) {
	const (
		in, out = "policyTypes: [Ingress]", "policyTypes: [Egress]"
		toDB    = in + ", podSelector: {matchLabels: {app: db}}"
		webPods = "podSelector: {matchLabels: {app: web}}"
		lab     = "namespaceSelector: {matchLabels: {name: lab}}"
	)
	for name, c := range map[string]struct {
		policies         []string
		allowed, refused string
	}{
		"no policy":                    {nil, "web db TCP 1, node web UDP 1", ""},
		"deny ingress":                 {[]string{in}, "web other TCP 1, web web TCP 1", "web db TCP 1, other web UDP 1, node db ICMP 0"},
		"deny egress":                  {[]string{out}, "other web TCP 1", "web db TCP 1, web node TCP 1, web dns UDP 53"},
		"an empty rule":                {[]string{toDB + ", ingress: [{}]"}, "node db ICMP 0, other db TCP 1", ""},
		"rules of a type not named":    {[]string{in + ", egress: [{to: [{" + lab + "}]}]"}, "web node TCP 1", "other web TCP 1"},
		"Pods of the same namespace":   {[]string{toDB + ", ingress: [{from: [{" + webPods + "}]}]"}, "web db TCP 1, other web TCP 1", "other db TCP 1"},
		"both selectors in one peer":   {[]string{toDB + ", ingress: [{from: [{" + webPods + ", " + lab + "}]}]"}, "other db TCP 1", "web db TCP 1"},
		"each selector in its own":     {[]string{toDB + ", ingress: [{from: [{" + webPods + "}, {" + lab + "}]}]"}, "other db TCP 1, web db TCP 1", "node db TCP 1"},
		"a selector that finds no Pod": {[]string{toDB + ", ingress: [{from: [{podSelector: {matchLabels: {a: b}}}]}]"}, "", "web db TCP 1, node db TCP 1"},
		"policies add up":              {[]string{in, toDB + ", ingress: [{ports: [{port: 5}]}]"}, "web db TCP 5", "web db UDP 5, web db TCP 6, db web TCP 5"},
		"both ends must agree":         {[]string{toDB + ", ingress: [{}]", out}, "other db TCP 1", "web db TCP 1"},
		"ranges and protocols": {
			[]string{toDB + ", ingress: [{ports: [{port: 5, endPort: 7}, {protocol: SCTP}]}]"},
			"web db TCP 5, web db TCP 7, web db SCTP 9", "web db TCP 4, web db TCP 8, web db ICMP 0",
		},
		"a named port in":  {[]string{in + ", ingress: [{ports: [{port: http}]}]"}, "other web TCP 80, other db TCP 81", "other web TCP 81, other db UDP 81"},
		"a named port out": {[]string{out + ", egress: [{ports: [{port: http}]}]"}, "web db TCP 81, web other TCP 82", "web other TCP 80, web node TCP 80"},
		"an unknown name":  {[]string{in + ", ingress: [{ports: [{port: none}]}]"}, "", "other web TCP 80, other web TCP 0"},
		"a block": {
			[]string{out + ", egress: [{to: [{ipBlock: {cidr: 0.0.0.0/0, except: [10.244.0.0/16]}}, {ipBlock: {cidr: 10.244.1.0/24}}]}]"},
			"web node TCP 1, web other TCP 1", "web db TCP 1",
		},
		"an IPv6 block": {[]string{out + ", egress: [{to: [{ipBlock: {cidr: '::/0'}}]}]"}, "", "web node TCP 1"},
		"DNS by its labels": {
			[]string{out + ", egress: [{to: [{namespaceSelector: {}, podSelector: {matchLabels: {k8s-app: kube-dns}}}]}]"},
			"web dns UDP 53, web dns TCP 53", "web dns TCP 10250, web db UDP 53",
		},
		"DNS by its port's name": {[]string{out + ", egress: [{ports: [{port: dns, protocol: UDP}]}]"}, "web dns UDP 53", "web dns TCP 53"},
	} {
		t.Run(name, func(t *testing.T) {
			rules := netpol.Resolve(cluster(t, c.policies...), netpol.Everywhere())
			for want, connections := range map[bool]string{true: c.allowed, false: c.refused} {
				for connection := range strings.FieldsFuncSeq(connections, func(r rune) bool { return r == ',' }) {
					var from, to string
					var try netpol.Connection
					if _, err := fmt.Sscan(connection, &from, &to, &try.Protocol, &try.Port); err != nil {
						t.Fatal(err)
					}
					if try.From, try.To = addresses[from], addresses[to]; rules.Allows(try) != want {
						t.Errorf("%s: allowed is %t", connection, !want)
					}
				}
			}
			if again := netpol.Resolve(cluster(t, c.policies...), netpol.Everywhere()); !reflect.DeepEqual(rules, again) {
				t.Errorf("the same cluster gave %v and %v", rules, again)
			}
		})
	}
}

func TestAnAddressBelongsToThePodThatStillRuns(t *testing.T) {
	running, ended, leaving := pod("shop", "web", "new", 80), pod("shop", "web", "old", 80), pod("shop", "web", "old", 80)
	ended.Status.Phase, leaving.DeletionTimestamp = corev1.PodSucceeded, &metav1.Time{}
	for _, pods := range [][]*corev1.Pod{{running, ended, leaving}, {leaving, ended, running}} {
		if got := netpol.PodsByAddress(pods)[addresses["web"]]; got != running {
			t.Errorf("the address went to %v", got)
		}
	}
}
