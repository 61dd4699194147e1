apiVersion: v1
kind: Pod
metadata:
  name: privileged
spec:
  terminationGracePeriodSeconds: 1
  containers:
    - name: main
      image: busybox:1.37
      command: [sleep, "86400"]
      securityContext:
        privileged: true
