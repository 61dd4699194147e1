# Lets the test's own driver, which is outside the cluster, dial sandboxes as the server does.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: test, namespace: kindlab-sandboxes}
spec:
  podSelector: {matchExpressions: [{key: patched, operator: DoesNotExist}]}
  ingress: [{from: [{ipBlock: {cidr: 10.215.0.1/32}}]}]
