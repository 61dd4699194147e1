package firewall_test

import (
	"fmt"
	"net/netip"
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/kubernetes"

	"kindlab/internal/controlplane/clustertest"
	"kindlab/internal/node/firewall"
	"kindlab/internal/testenv"
)

// scene is the first node with the Pods web and db, and a Pod far that belongs to another node. A Service leads to db.
type scene struct {
	hosts    map[string]*host
	sh       *clustertest.Shell
	firewall *firewall.Firewall
}

func TestFirewall(t *testing.T) {
	node := newNode(t, map[string]string{"10.96.0.20": "10.244.0.3"})
	cluster, err := clustertest.Start()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(cluster.Stop)
	s := &scene{hosts: map[string]*host{"node": node, "service": {address: netip.MustParseAddr("10.96.0.20")}}, sh: cluster.Shell(t)}
	s.firewall = firewall.New(informers.NewSharedInformerFactory(kubernetes.NewForConfigOrDie(cluster.Grader), 0), 0)
	go func() { _ = s.firewall.Run(t.Context()) }()
	for name, address := range map[string]string{"web": "10.244.0.2", "db": "10.244.0.3", "far": "10.244.1.2"} {
		s.hosts[name] = node.attach(t, name, address)
		s.pod(name, name)
		s.sh.Run(fmt.Sprintf(`k patch pod %s --subresource=status -p '{"status": {"podIP": %q}}'`, name, address))
	}
	noTable := func() error {
		if tables := node.run(t, "nft list tables"); strings.Contains(tables, "policy") {
			return fmt.Errorf("with no policy, there are these tables:\n%s", tables)
		}
		return nil
	}
	s.expect(t, "web db tcp 80, far db udp 80, web service tcp 80, web node tcp 80", "")
	if err := noTable(); err != nil {
		t.Error(err)
	}

	const db, web = "podSelector: {matchLabels: {app: db}}", "podSelector: {matchLabels: {app: web}}"
	for _, c := range []struct{ spec, allowed, refused string }{
		{
			"policyTypes: [Ingress, Egress]", // The node's probes pass, far is another node's to guard, and db may call itself.
			"node db tcp 80, far node tcp 80, db service tcp 80", "web db tcp 80, far db udp 80, web far tcp 80, web node udp 53",
		},
		{db + ", ingress: [{from: [{" + web + "}], ports: [{port: http}]}]", "web db tcp 80, web service tcp 80, db web tcp 81", "far service tcp 80, web db tcp 81, web db udp 80"},
		{db + ", ingress: [{ports: [{protocol: UDP, port: 80, endPort: 81}, {protocol: SCTP}]}]", "far db udp 80, far db udp 81", "far db udp 82, far db udp 53, far db tcp 80"},
		{web + ", policyTypes: [Egress], egress: [{to: [{" + db + "}]}]", "web service tcp 80, far web tcp 80", "web far tcp 80, web node tcp 80"},
		{
			web + ", policyTypes: [Egress], egress: [{to: [{ipBlock: {cidr: 0.0.0.0/0, except: [10.244.1.0/24, 10.244.1.2/32]}}]}]",
			"web db tcp 80, web node tcp 80", "web far tcp 80",
		},
		{
			web + ", policyTypes: [Egress], egress: [{to: [{namespaceSelector: {}, podSelector: {matchLabels: {k8s-app: kube-dns}}}]}]",
			"web node udp 53, web node tcp 53", "web node tcp 80, web db udp 53",
		},
	} {
		s.policy(s.sh.Namespace, c.spec)
		s.expect(t, c.allowed, c.refused)
	}

	s.policy(s.sh.Namespace, db+", ingress: [{from: [{"+web+"}]}]")
	s.expect(t, "web db tcp 80", "far db tcp 80")
	s.sh.Run(`k label pod far --overwrite app=web; k label pod web --overwrite app=old`)
	s.expect(t, "far db tcp 80", "web db tcp 80")
	s.testNewPods(t)

	s.policy("kube-system", "policyTypes: [Ingress]")
	s.expect(t, "web node tcp 80, node node udp 53", "web node udp 53")
	s.sh.Run(`kubectl delete networkpolicies --all --all-namespaces`)
	testenv.Eventually(t, noTable)
}

// testNewPods gives one address to several Pods in turn, and never tells the API. The Pod web may not connect to one labelled db.
func (s *scene) testNewPods(t *testing.T) {
	added := s.hosts["node"].attach(t, "new", "10.244.0.9")
	s.hosts["new"] = added
	start := func(uid types.UID) {
		if err := s.firewall.AddPod(t.Context(), uid, added.address); err != nil {
			t.Fatal(err)
		}
	}
	for _, uid := range []types.UID{s.pod("selected", "db"), "not-in-the-api"} {
		if start(uid); s.hosts["web"].reaches("udp 10.244.0.9:80", 300*time.Millisecond) {
			t.Errorf("Pod %s was open when AddPod returned", uid)
		}
	}
	s.expect(t, "node new tcp 80", "new web tcp 80")
	start(s.pod("client", "web"))
	s.expect(t, "web new tcp 80, new db tcp 80", "")
}

// pod makes a Pod that is never scheduled, so that only the test sets its status.
func (s *scene) pod(name, app string) types.UID {
	return types.UID(s.sh.Run(fmt.Sprintf(`k create -o jsonpath={.metadata.uid} -f - <<<'
metadata: {name: %s, labels: {app: %s}}
apiVersion: v1
kind: Pod
spec: {schedulerName: none, containers: [{name: c, image: web, ports: [{name: http, containerPort: 80}]}]}'`, name, app)))
}

func (s *scene) policy(namespace, spec string) {
	s.sh.Run(fmt.Sprintf(`kubectl -n %s apply --server-side -f - <<<'
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: only}
spec: {%s}'`, namespace, spec))
}

// expect waits until every allowed connection, such as "web db tcp 80", works and no refused one does.
func (s *scene) expect(t *testing.T, allowed, refused string) {
	t.Helper()
	testenv.Eventually(t, func() error {
		for i, connections := range []string{allowed, refused} {
			for connection := range strings.FieldsFuncSeq(connections, func(r rune) bool { return r == ',' }) {
				f := strings.Fields(connection)
				if s.hosts[f[0]].reaches(fmt.Sprintf("%s %s:%s", f[2], s.hosts[f[1]].address, f[3]), 150*time.Millisecond) != (i == 0) {
					return fmt.Errorf("%s: reached is %t\n%s", connection, i != 0, s.hosts["node"].run(t, "nft list ruleset"))
				}
			}
		}
		return nil
	})
}
