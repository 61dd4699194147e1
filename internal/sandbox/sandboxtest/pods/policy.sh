create <<END
$(pod server "nodeName: $SECOND, $(web 'ports: [{name: http, containerPort: 8080}], readinessProbe: {httpGet: {port: 8080}, periodSeconds: 1}')")
$(pod near "nodeName: $SECOND, $(tools "$IDLE")")
$(pod far "nodeName: $FIRST, $(tools "$IDLE")")
---
{apiVersion: v1, kind: Service, metadata: {name: server}, spec: {selector: {app: server}, ports: [{port: 80, targetPort: 8080}]}}
END
ready server near far
service=$(field service/server '{.spec.clusterIP}') server=$(field pod/server '{.status.podIP}') far=$(field pod/far '{.status.podIP}')

# admitted prints the clients that reach the server, both directly and through its Service, or "one way" if only one works.
admitted() {
	for client in far near; do
		case $(inside $client "for to in $server:8080 $service; do curl -s -m 2 -o /dev/null \$to && printf y & done; wait") in
		yy) printf '%s ' $client ;;
		y) printf 'one way ' ;;
		esac
	done
	echo .
}
# policy APP DIRECTION RULES replaces the one policy.
policy() {
	printf '{apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: only},
		spec: {podSelector: {matchLabels: {app: %s}}, policyTypes: [%s], %s: [%s]}}' "$1" "$2" "${2,}" "$3" | create
}

# Each step wants another answer than the one before, so none passes on rules that are out of date.
await '^far near \.$' admitted
policy server Ingress ''
await '^\.$' admitted
prints '^true$' field pod/server '{..containerStatuses[0].ready}' # Probes still arrive.
policy server Ingress '{from: [{podSelector: {matchLabels: {app: far}}}], ports: [{port: http}]}'
await '^far \.$' admitted
policy server Ingress "{from: [{ipBlock: {cidr: 10.244.0.0/16, except: [$far/32]}}]}"
await '^near \.$' admitted
policy server Ingress '{ports: [{port: 8081}]}, {from: [{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: default}}}]}'
await '^\.$' admitted
policy server Ingress "{from: [{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: $NAMESPACE}}}], ports: [{port: 8000, endPort: 8100}]}"
await '^far near \.$' admitted

policy far Egress ''
await '^near \.$' admitted
refused 'curl: \((6|28)\)' inside far 'curl -sS -m 2 server'
policy far Egress '{to: [{podSelector: {matchLabels: {app: server}}}], ports: [{port: 8080}]},
	{to: [{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: kube-system}}}], ports: [{port: 53, protocol: UDP}]}'
await '^far near \.$' admitted
await server inside far 'curl -sS -m 5 server'
policy far Egress "{to: [{ipBlock: {cidr: 0.0.0.0/0, except: [$server/32]}}]}"
await '^near \.$' admitted
kubectl delete networkpolicy only
await '^far near \.$' admitted
