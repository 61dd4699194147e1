service() { echo "---"$'\n'"{apiVersion: v1, kind: Service, metadata: {name: $1}, spec: {$2}}"; }
listening='readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 1}'
create <<END
$(pod near "nodeName: $FIRST, hostname: near, subdomain: each, $(web "$listening")")
$(pod far "nodeName: $SECOND, hostname: far, subdomain: each, $(web "$listening")")
$(pod client "nodeName: $FIRST, $(tools "$IDLE")")
$(service web 'type: NodePort, selector: {role: web}, ports: [{port: 80, targetPort: 8080}]')
$(service each 'clusterIP: None, selector: {role: web}, ports: [{name: http, port: 8080}]')
$(service alias "type: ExternalName, externalName: web.$NAMESPACE.svc.cluster.local")
$(service empty 'selector: {role: none}, ports: [{port: 80}]')
END
kubectl label pod near far role=web
ready near far client
near=$(field pod/near '{.status.podIP}') far=$(field pod/far '{.status.podIP}')
fetch() { inside client "curl -sS -m 5 $*"; }
# answerers prints which Pods answer thirty requests.
answerers() { inside client "for i in \$(seq 30); do wget -qO- http://$1; done | grep -owE 'near|far' | sort -u | xargs"; }

prints far fetch "$far:8080/across-nodes"
await /across-nodes kubectl logs far
await '^far near$' answerers web
prints 'near|far' fetch "web.$NAMESPACE web.$NAMESPACE.svc.cluster.local alias --fail-early"
port=$(field service/web '{..nodePort}')
for address in $(field nodes '{..addresses[?(@.type=="InternalIP")].address}'); do
	await '^far near$' answerers "$address:$port"
done

lookup() { inside client "nslookup -type=$1 $2.$NAMESPACE.svc.cluster.local"; }
prints "$(field service/web '{.spec.clusterIP}')" lookup a web
await "$near.*$far|$far.*$near" lookup a each
prints "8080 far.each.$NAMESPACE" lookup srv _http._tcp.each
prints far fetch far.each:8080
refused NXDOMAIN lookup a absent
refused 'curl: \(7\)' fetch empty

kubectl label pod near role-
await '^far$' answerers web
