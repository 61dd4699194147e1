apiVersion: v1
kind: Pod
metadata:
  name: trio
spec:
  terminationGracePeriodSeconds: 1
  containers:
    - name: one
      image: busybox:1.37
      command: [sleep, "86400"]
      resources:
        requests: {cpu: 10m, memory: 16Mi}
        limits: {memory: 400Mi}
    - name: two
      image: busybox:1.37
      command: [sleep, "86400"]
      resources:
        requests: {cpu: 10m, memory: 16Mi}
        limits: {memory: 400Mi}
    - name: three
      image: busybox:1.37
      command: [sleep, "86400"]
      resources:
        requests: {cpu: 10m, memory: 16Mi}
        limits: {memory: 400Mi}
