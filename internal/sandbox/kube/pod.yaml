# A sandbox's Pod, as a Go template. pod.go makes the Secret of the same name.
#
# Containers of a Pod share their network, but not their processes or mounts. So each is given only its own part of
# the Secret, and every port demands a certificate.
metadata:
  name: {{.Name}}
spec:
  hostname: lab
  serviceAccountName: sandbox
  automountServiceAccountToken: false
  enableServiceLinks: false
  dnsPolicy: None
  dnsConfig: {nameservers: [127.0.0.1]}
  terminationGracePeriodSeconds: 1
  # A learner should not wait the default five minutes for a node that is lost.
  tolerations:
  - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 60}
  - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 60}
  securityContext:
    runAsNonRoot: true
    runAsUser: {{.UID}}
    runAsGroup: {{.UID}}
    seccompProfile: {type: RuntimeDefault}
  containers:
  - name: shell
    image: &image {{printf "%q" .Image}}
    command: [kindlab-agent, supervise, shell, --listen, "tcp::{{.ShellPort}}", --ulimit, "-c 0 -u {{.Processes}}"]
    resources:
      requests: {cpu: 20m, memory: 64Mi}
      limits: {cpu: 1, memory: 512Mi}
    securityContext: &confined
      allowPrivilegeEscalation: false
      readOnlyRootFilesystem: true
      capabilities: {drop: [ALL]}
    # This file is on the node's disk, has no cap and is writable by all. Put it where the learner cannot go.
    terminationMessagePath: /root/termination-log
    volumeMounts:
    - {name: shell, mountPath: /run/kindlab}
    - &home {name: home, mountPath: {{.Home}}}
    - &tmp {name: tmp, mountPath: /tmp}
    - &passwd {name: users, mountPath: /etc/passwd, subPath: passwd, readOnly: true}
    - &group {name: users, mountPath: /etc/group, subPath: group, readOnly: true}
  - name: runner
    image: *image
    # A node that restarts brings the Pod back with an empty home, which must not be saved over the learner's work.
    # The mark on disk outlasts that restart, and the one in memory does not.
    command:
    - sh
    - -c
    - |
      [ -e /run/kindlab/born ] || [ ! -e /run/lasting/born ] || exit {{.ExitWiped}}
      touch /run/kindlab/born /run/lasting/born
      exec kindlab-agent supervise runner --listen tcp::{{.RunnerPort}}
    resources:
      requests: {cpu: 10m, memory: 32Mi}
      limits: {cpu: 1, memory: 512Mi}
    securityContext: *confined
    terminationMessagePolicy: FallbackToLogsOnError
    volumeMounts:
    - {name: runner, mountPath: /run/kindlab}
    - {name: lasting, mountPath: /run/lasting}
    - *home
    - *tmp
    - *passwd
    - *group
  - name: cluster
    image: *image
    command: [sh, -c, exec kindlab-cluster </config/cluster.json]
    resources:
      requests: {cpu: 50m, memory: 192Mi}
      limits: {cpu: 2, memory: 1Gi}
    securityContext:
      <<: *confined
      runAsUser: {{.ClusterUID}}
    terminationMessagePolicy: FallbackToLogsOnError
    volumeMounts:
    - {name: config, mountPath: /config, readOnly: true}
    - {name: state, mountPath: {{.StateDir}}}
  volumes:
  # In memory, a write past the limit fails. On disk, it would get the Pod evicted.
  - {name: home, emptyDir: &bounded {medium: Memory, sizeLimit: {{.FolderBytes}}}}
  - {name: tmp, emptyDir: *bounded}
  - {name: shell, emptyDir: *bounded}
  - {name: runner, emptyDir: *bounded}
  - {name: lasting, emptyDir: {sizeLimit: 1Mi}}
  - {name: state, emptyDir: {sizeLimit: {{.StateBytes}}}}
  - {name: config, secret: {secretName: {{.Name}}, items: [{key: config, path: cluster.json}]}}
  - {name: users, secret: {secretName: {{.Name}}, items: [{key: passwd, path: passwd}, {key: group, path: group}]}}
