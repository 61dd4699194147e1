# The guard: what nobody may do in a learner's cluster whose nodes are real. On kind a node is a privileged container,
# so these protect the host. On the embedded driver they are a first wall, in front of the node's own.
#
# They are not kept in the cluster, so no request can change them. They exempt no user, since a learner can be any user.
# That is possible because they take effect only once the system's own objects exist.
# guard.go wraps each entry in a ValidatingAdmissionPolicy and its binding.

- name: pods
  rules:
  - {operations: [CREATE, UPDATE], apiGroups: [""], resources: [pods, pods/ephemeralcontainers, pods/resize]}
  variables:
  - name: containers
    expression: object.spec.containers + object.spec.?initContainers.orValue([]) + object.spec.?ephemeralContainers.orValue([])
  - name: contexts
    expression: variables.containers.map(c, c.?securityContext.orValue({})) + [object.spec.?securityContext.orValue({})]
  - name: handlers
    expression: >-
      variables.containers.map(c, [c.?livenessProbe, c.?readinessProbe, c.?startupProbe, c.?lifecycle.?postStart, c.?lifecycle.?preStop])
  validations:
  - expression: variables.contexts.all(s, !s.?privileged.orValue(false))
    message: privileged containers are not allowed
  - expression: '!object.spec.?hostNetwork.orValue(false) && !object.spec.?hostPID.orValue(false) && !object.spec.?hostIPC.orValue(false)'
    message: a Pod may not share its node's network, PID or IPC namespace
  - expression: >-
      object.spec.?volumes.orValue([]).all(v, has(v.configMap) || has(v.downwardAPI) || has(v.emptyDir) || has(v.ephemeral) ||
      has(v.image) || has(v.persistentVolumeClaim) || has(v.projected) || has(v.secret))
    message: a volume must be a configMap, downwardAPI, emptyDir, ephemeral, image, persistentVolumeClaim, projected or secret
  # Those that every container has anyway, so that `drop: [ALL]` and adding one back can be practised.
  - expression: >-
      variables.contexts.all(s, s.?capabilities.?add.orValue([]).all(c, c in ['AUDIT_WRITE', 'CHOWN', 'DAC_OVERRIDE', 'FOWNER',
      'FSETID', 'KILL', 'MKNOD', 'NET_BIND_SERVICE', 'SETFCAP', 'SETGID', 'SETPCAP', 'SETUID', 'SYS_CHROOT']))
    message: capabilities beyond a container's usual ones may not be added
  - expression: >-
      variables.contexts.all(s, s.?procMount.orValue('Default') == 'Default' && !has(s.seLinuxOptions) &&
      s.?seccompProfile.?type.orValue('RuntimeDefault') == 'RuntimeDefault' &&
      s.?appArmorProfile.?type.orValue('RuntimeDefault') == 'RuntimeDefault')
    message: seccomp, AppArmor, SELinux and /proc must keep the runtime's defaults
  - expression: variables.containers.all(c, c.?ports.orValue([]).all(p, p.?hostPort.orValue(0) == 0))
    message: host ports are not allowed
  # The kubelet sends these from the node's own network namespace.
  - expression: >-
      variables.handlers.all(handlers, handlers.all(h, h.?httpGet.?host.orValue('') == '' && h.?tcpSocket.?host.orValue('') == ''))
    message: a probe or hook may not name a host

# A claim must not be a way round the rule on volumes. One path segment, so no link in a volume is followed.
- name: volumes
  rules:
  - {operations: [CREATE, UPDATE], apiGroups: [""], resources: [persistentvolumes]}
  validations:
  - expression: >-
      object.spec.?hostPath.?path.orValue('').matches('^/var/kindlab/volumes/pvc-[0-9a-f-]{36}$') &&
      object.spec.persistentVolumeReclaimPolicy != 'Recycle'
    message: PersistentVolumes come only from the storage class; make a claim

- name: streams
  rules:
  - {operations: [CONNECT], apiGroups: [""], resources: [nodes/proxy, pods/attach, pods/exec, pods/portforward, pods/proxy, services/proxy]}
  validations:
  - expression: request.resource.resource != 'nodes'
    message: a node's own API is closed
  - expression: request.?namespace.orValue('') != 'kube-system'
    message: system workloads may not be entered

# Privileged Pods run from what is in kube-system, its ConfigMaps included. Controllers may still keep their notes.
- name: system-objects
  namespace: kube-system
  rules:
  - {operations: [CREATE, UPDATE, DELETE], apiGroups: [""], resources: [configmaps, secrets, services]}
  - {operations: [DELETE], apiGroups: [""], resources: [serviceaccounts]} # A controller makes its own when it first needs it.
  - {operations: [CREATE, UPDATE, DELETE], apiGroups: [apps], resources: [daemonsets, deployments, deployments/scale, replicasets, replicasets/scale]}
  validations:
  - expression: >-
      request.operation == 'UPDATE' && object.?spec == oldObject.?spec && object.?data == oldObject.?data &&
      object.?binaryData == oldObject.?binaryData && object.metadata.?ownerReferences == oldObject.metadata.?ownerReferences
    message: system workloads and their settings may not be changed

# CoreDNS has no access to its node, and must be able to move when one is drained.
- name: system-pods
  namespace: kube-system
  rules:
  - {operations: [CREATE, UPDATE, DELETE], apiGroups: [""], resources: [pods, pods/ephemeralcontainers, pods/eviction, pods/resize]}
  validations:
  - expression: >-
      (request.operation == 'DELETE' ? oldObject : object).metadata.name.startsWith('coredns-') &&
      (request.operation != 'UPDATE' || object.spec == oldObject.spec)
    message: system workloads and their settings may not be changed

# Whoever takes over the API server's address and certificate can hand a kubelet any Pod. These close each way to
# have a node send that address elsewhere, and the way to the certificate.
- name: service-addresses
  rules:
  - {operations: [CREATE, UPDATE], apiGroups: [""], resources: [services, services/status]}
  validations:
  - expression: size(object.spec.?externalIPs.orValue([])) == 0 && size(object.?status.?loadBalancer.?ingress.orValue([])) == 0
    message: a Service may not claim an address outside the cluster's range

- name: address-ranges
  rules:
  - {operations: [CREATE, UPDATE, DELETE], apiGroups: [networking.k8s.io], resources: [servicecidrs]}
  validations:
  - expression: request.operation == 'UPDATE' && object.spec == oldObject.spec
    message: the cluster's address ranges are fixed

- name: nodes
  rules:
  - {operations: [CREATE, UPDATE, DELETE], apiGroups: [""], resources: [nodes, nodes/status]}
  validations:
  - expression: >-
      request.operation == 'UPDATE' && object.spec.?podCIDRs == oldObject.spec.?podCIDRs &&
      object.status.?addresses == oldObject.status.?addresses && object.status.?daemonEndpoints == oldObject.status.?daemonEndpoints
    message: nodes may not be added, removed or given other addresses

- name: serving-certificates
  rules:
  - {operations: [CREATE], apiGroups: [certificates.k8s.io], resources: [certificatesigningrequests]}
  validations:
  - expression: object.spec.signerName != 'kubernetes.io/kubelet-serving'
    message: the cluster signs no serving certificates

# Otherwise a learner's Pod could answer the grader in the API server's place.
- name: built-in-apis
  rules:
  - {operations: [CREATE, UPDATE], apiGroups: [apiregistration.k8s.io], resources: [apiservices]}
  variables:
  - {name: group, expression: "object.spec.?group.orValue('')"}
  validations:
  - expression: >-
      object.spec.?service.orValue(null) == null || variables.group.endsWith('metrics.k8s.io') ||
      variables.group.contains('.') && !variables.group.endsWith('.k8s.io')
    message: Kubernetes' own APIs may not be served from elsewhere
