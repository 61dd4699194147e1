# Keep nothing else in this namespace: whoever can make a Pod here can read its Secrets.
apiVersion: v1
kind: Namespace
metadata:
  name: kindlab-sandboxes
  labels:
    pod-security.kubernetes.io/enforce: restricted
---
# It has no rights, and no Pod gets its token. It is where imagePullSecrets go.
apiVersion: v1
kind: ServiceAccount
metadata: {name: sandbox, namespace: kindlab-sandboxes}
automountServiceAccountToken: false
---
# All that the server may do in the host cluster. A sandbox's Secret is deleted with the Pod that owns it.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: kindlab, namespace: kindlab-sandboxes}
rules:
- {apiGroups: [""], resources: [pods], verbs: [create, get, list, watch, delete]}
- {apiGroups: [""], resources: [secrets], verbs: [create]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: kindlab, namespace: kindlab-sandboxes}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: kindlab}
subjects:
- {kind: ServiceAccount, name: kindlab, namespace: kindlab}
---
# Only the server may connect to a sandbox, and a sandbox may connect to nothing.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: sandboxes, namespace: kindlab-sandboxes}
spec:
  podSelector: {}
  policyTypes: [Ingress, Egress]
  ingress:
  - from:
    - namespaceSelector:
        matchLabels: {kubernetes.io/metadata.name: kindlab}
      podSelector:
        matchLabels: {app.kubernetes.io/name: kindlab}
    ports: [{port: 6443}, {port: 6444}, {port: 6445}, {port: 6446}]
