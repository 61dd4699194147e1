# Pods that must come to the same state on a real node and on a simulated one.
#   want       The Pod's phase and reason, and then each container's state, as summary in oracle_test.go prints them.
#   container  Fields of its one container. The image is kindlab.local/tools:1 unless it names another.
#   script     The container's command is `sh -c` with this.
#   pod        Other fields of the Pod's spec.

# Commands
no-command: {want: "Running, restarts after Completed 0"}
open-stdin: {want: "Running, ready", container: {stdin: true}}
server: {want: "Running, ready", container: {image: &web "kindlab.local/web:1"}}
one-string: {want: "Failed, StartError 128", container: {command: [sleep 3600]}, pod: &once {restartPolicy: Never}}
set-e: {want: "Running, restarts after Error 1", script: "set -e; false; sleep 3600"}
flag-e: {want: "Failed, Error 3", container: {command: [sh, -ec, "(exit 3); sleep 3600"]}, pod: *once}
set-e-tested: {want: "Running, ready", script: "set -e; false || true; if false; then :; fi; ! true; false | true; sleep 3600"}
pipefail: {want: "Failed, Error 1", script: "set -eo pipefail; false | true; sleep 3600", pod: *once}
while-sleep: {want: "Running, ready", script: "while sleep 1; do echo tick; done", pod: *once}
while-sleep-init:
  want: Pending, not ready, PodInitializing
  pod: {initContainers: [{name: init, image: &tools "kindlab.local/tools:1", command: [sh, -c, "while sleep 1; do :; done"]}]}
while-sleep-exits: {want: "Failed, Error 4", script: "while sleep 1; do exit 4; done", pod: *once}
counted-loop: {want: "Failed, Error 3", script: "i=0; while [ $i -lt $TURNS ]; do i=$((i+1)); done; exit $i", container: {env: [{name: TURNS, value: "3"}]}, pod: *once}
for-loop: {want: "Succeeded, Completed 0", script: "for i in $(seq 3); do echo $i; done", pod: *once}
background: {want: "Succeeded, Completed 0", script: "sleep 3600 &", pod: *once}
syntax-error: {want: "Failed, Error 2", script: "while true; do sleep 1", pod: *once}
read-only-root: {want: "Failed, Error 1", script: "touch /tmp/a && sleep 3600", container: {securityContext: {readOnlyRootFilesystem: true}}, pod: *once}
failing-init:
  want: Failed, Error 1, PodInitializing
  pod: {restartPolicy: Never, initContainers: [{name: init, image: *tools, command: ["false"]}]}

# Probes and hooks
liveness-false: {want: "Running, restarts after Error 137", script: sleep 3600, container: {livenessProbe: &fails {exec: {command: ["false"]}}}}
liveness-true: {want: "Running, ready", script: sleep 3600, container: {livenessProbe: {exec: {command: ["true"]}}}}
liveness-file:
  want: Failed, Error 137
  script: touch /tmp/healthy; sleep 5; rm -f /tmp/healthy; sleep 600
  container: {livenessProbe: {exec: {command: [cat, /tmp/healthy]}}}
  pod: *once
liveness-closed-port: {want: "Failed, Error 137", script: sleep 3600, container: {livenessProbe: {tcpSocket: {port: 80}}}, pod: *once}
liveness-trap:
  want: Succeeded, Completed 0
  script: trap 'exit 0' TERM; sleep 3600 & wait
  container: {livenessProbe: {exec: {command: ["false"]}, initialDelaySeconds: 5, terminationGracePeriodSeconds: 100}}
  pod: *once
startup-false: {want: "Failed, Error 137", script: sleep 3600, container: {startupProbe: *fails}, pod: *once}
readiness-false: {want: "Running, not ready", script: sleep 3600, container: {readinessProbe: *fails}}
readiness-right-port: {want: "Running, ready", container: {image: *web, readinessProbe: {httpGet: {port: 8080, path: /readyz}}}}
readiness-wrong-port: {want: "Running, not ready", container: {image: *web, readinessProbe: {httpGet: {port: 80}}}}
readiness-unknown-name: {want: "Running, not ready", container: {image: *web, readinessProbe: {httpGet: {port: http}}}}
post-start-false: {want: "Failed, Error 137", script: sleep 3600, container: {lifecycle: {postStart: *fails}}, pod: *once}

# What keeps a container from being made
root-by-spec: {want: &refused "Pending, CreateContainerConfigError", container: {image: *web, securityContext: {runAsNonRoot: true, runAsUser: 0}}}
root-by-pod: {want: *refused, container: {image: *web, securityContext: {runAsNonRoot: true}}, pod: {securityContext: {runAsUser: 0}}}
root-by-image: {want: *refused, script: sleep 3600, pod: {securityContext: {runAsNonRoot: true}}}
not-root: {want: "Running, ready", container: {image: *web}, pod: {securityContext: {runAsNonRoot: true}}}
missing-secret: {want: *refused, container: {envFrom: [{secretRef: {name: none}}]}}
missing-sub-path: {want: *refused, container: {volumeMounts: [{name: v, mountPath: /v, subPathExpr: $(NONE)}]}, pod: {volumes: [{name: v}]}}
missing-volume:
  want: Pending, ContainerCreating
  container: {volumeMounts: [{name: v, mountPath: /v}]}
  pod: {volumes: [{name: v, configMap: {name: none}}]}
unused-volume: {want: "Running, ready", script: sleep 3600, pod: {volumes: [{name: v, configMap: {name: none}}]}}
missing-tag: {want: "Pending, ErrImagePull", container: {image: "kindlab.local/web:3"}}
never-pull: {want: "Pending, ErrImageNeverPull", container: {image: "kindlab.local/web:3", imagePullPolicy: Never}}
malformed-image: {want: "Pending, InvalidImageName", container: {image: NGINX}}

# What the node admits
dongles: {want: "Running, ready", script: sleep 3600, container: {resources: {limits: {example.com/dongle: 3}}}}
too-many-dongles: {want: Pending, container: {resources: {limits: {example.com/dongle: 5}}}}
too-much-cpu: {want: Failed OutOfcpu, container: {resources: {requests: {cpu: 1000}}}, pod: {nodeName: &node kindlab-control-plane}}
too-much-disk: {want: Failed OutOfephemeral-storage, container: {resources: {requests: {ephemeral-storage: 1Pi}}}, pod: {nodeName: *node}}
wrong-node: {want: Failed NodeAffinity, pod: {nodeName: *node, nodeSelector: {disk: ssd}}}
windows: {want: Failed PodOSNotSupported, pod: {os: {name: windows}}}
unsafe-sysctl: {want: Failed SysctlForbidden, pod: {securityContext: {sysctls: [{name: kernel.msgmax, value: "65536"}]}}}
