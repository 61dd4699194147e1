# What testNode runs. IMAGE is replaced. Each has the label case=NAME on its Pod.
apiVersion: v1
kind: Namespace
metadata: {name: nodes}
---
apiVersion: v1
kind: Pod
metadata: {name: plain, labels: {case: plain}}
spec:
  terminationGracePeriodSeconds: 1
  containers:
    - name: main
      image: IMAGE
      command: [sleep, "3600"]
      resources: {requests: {cpu: 10m, memory: 16Mi}, limits: {memory: 64Mi}}
---
apiVersion: v1
kind: Service
metadata: {name: plain}
spec: {selector: {case: plain}, ports: [{port: 80}]}
---
apiVersion: v1
kind: Pod
metadata: {name: sidecar, labels: {case: sidecar}}
spec:
  initContainers:
    - {name: first, image: IMAGE, command: [sh, -c, "true"]}
    - {name: side, image: IMAGE, command: [sleep, "3600"], restartPolicy: Always}
  containers: [{name: main, image: IMAGE, command: [sleep, "3600"]}]
---
apiVersion: v1
kind: Pod
metadata: {name: failed, labels: {case: failed}}
spec:
  restartPolicy: Never
  containers: [{name: main, image: IMAGE, command: [sh, -c, "exit 3"]}]
---
apiVersion: v1
kind: Pod
metadata: {name: crashing, labels: {case: crashing}}
spec:
  containers: [{name: main, image: IMAGE, command: [sh, -c, "exit 1"]}]
---
apiVersion: v1
kind: Pod
metadata: {name: unconfigured, labels: {case: unconfigured}}
spec:
  containers:
    - {name: main, image: IMAGE, command: [sleep, "3600"], envFrom: [{configMapRef: {name: absent}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: unmounted, labels: {case: unmounted}}
spec:
  volumes: [{name: v, secret: {secretName: absent}}]
  containers:
    - {name: main, image: IMAGE, command: [sleep, "3600"], volumeMounts: [{name: v, mountPath: /v}]}
---
apiVersion: v1
kind: Pod
metadata: {name: huge, labels: {case: huge}}
spec:
  containers: [{name: main, image: IMAGE, resources: {requests: {cpu: "10000"}}}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: job}
spec:
  template:
    metadata: {labels: {case: job}}
    spec:
      restartPolicy: Never
      containers: [{name: main, image: IMAGE, command: [sh, -c, "echo done"]}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: deployment}
spec:
  selector: {matchLabels: {case: deployment}}
  template:
    metadata: {labels: {case: deployment}}
    spec: {containers: [{name: main, image: IMAGE, command: [sleep, "3600"]}]}
