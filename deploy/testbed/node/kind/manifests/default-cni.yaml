# The Pod network is set up by /usr/local/bin/prepare-node. This lets each node's firewall see what it enforces.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: firewall}
rules:
- {apiGroups: ["", networking.k8s.io], resources: [namespaces, networkpolicies, pods], verbs: [list, watch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: firewall}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: firewall}
subjects: [{apiGroup: rbac.authorization.k8s.io, kind: Group, name: "system:nodes"}]
