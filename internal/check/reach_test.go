package check_test

import "testing"

const networkPolicy = "networking.k8s.io/v1/networkpolicies NetworkPolicy "

func TestReach(t *testing.T) {
	b := newBench(t, nil)
	const (
		toDB      = "to: {namespace: NS, selector: app=db}"
		fromWeb   = "reach: {from: {namespace: NS, name: web}, " + toDB
		stranger  = "reach: {from: {namespace: elsewhere}, " + toDB + "}, allowed: false"
		container = "containers: [{name: c, image: x, ports: [{name: sql, containerPort: 5432}]}]"
	)
	b.expect(stranger, fail, "deny connections from `elsewhere/*` to `NS/{app=db}` on every port", "no Pod matching `app=db`")
	b.await("object: {kind: sa, namespace: NS, name: default}", pass)
	b.apply("v1/pods Pod NS/db", "metadata: {labels: {app: db}}, spec: {"+container+"}")
	b.apply("v1/pods Pod NS/web", "metadata: {labels: {app: web}}, spec: {nodeSelector: {disk: none}, "+container+"}")
	b.expect(fromWeb+"}", pass)
	b.expect(stranger, fail, "`elsewhere/*` can reach `NS/db`", "No policy covers")
	b.turns(stranger, fail, func() {
		b.apply(networkPolicy+"NS/db", "spec: {podSelector: {matchLabels: {app: db}}, ingress: [{from: [{podSelector: {matchLabels: {app: web}}}], ports: [{port: sql}]}]}")
	}, pass)
	b.expect(fromWeb+", port: 5432}", pass)
	b.expect("reach: {from: {namespace: NS, labels: {app: web}}, "+toDB+", port: 5432}", pass)
	b.expect(fromWeb+", port: 5432, protocol: udp}", fail, "cannot reach `NS/db` on `5432/UDP`", "covered by `NS/db`, and no ingress rule")
	b.expect(fromWeb+"}", fail)
	b.expect(fromWeb+"}, allowed: false", fail, "`5432/TCP`")
	b.expect("reach: {from: {namespace: NS, name: db}, "+toDB+"}, allowed: false", fail, "the same Pod")

	b.turns(stranger, pass, func() {
		b.apply(networkPolicy+"NS/hole", `spec: {ingress: [{ports: [{port: 9000, endPort: 9100, protocol: UDP}],
			from: [{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: elsewhere}}}, {ipBlock: {cidr: 203.0.113.0/24, except: [203.0.113.8/29]}}]}]}`)
	}, fail, "`9000/UDP`", "allowed by `NS/hole`")
	b.expect("reach: {from: {ip: 203.0.113.1}, "+toDB+", port: 9100, protocol: UDP}", pass)
	b.expect("reach: {from: {ip: 203.0.113.9}, "+toDB+"}, allowed: false", pass)

	b.apply(networkPolicy+"NS/out", "spec: {policyTypes: [Egress]}")
	b.expect(fromWeb+", port: 5432}", fail, "covered by `NS/out`, and no egress rule")
}
