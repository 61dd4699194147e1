kubectl create serviceaccount viewer
pod client "nodeName: $SECOND, serviceAccountName: viewer, $(tools "$IDLE")" | create
ready client
ask() {
	inside client "cd /var/run/secrets/kubernetes.io/serviceaccount
		curl -sS -m 10 --cacert ca.crt -H \"Authorization: Bearer \$(cat token)\" https://$1/api/v1/namespaces/\$(cat namespace)/pods"
}
await "system:serviceaccount:$NAMESPACE:viewer.*cannot list" ask '$KUBERNETES_SERVICE_HOST:$KUBERNETES_SERVICE_PORT'
kubectl create role viewer --verb list --resource pods
kubectl create rolebinding viewer --role viewer --serviceaccount "$NAMESPACE:viewer"
await '"kind": "PodList"' ask kubernetes.default.svc
