apiVersion: v1
kind: Pod
metadata:
  name: tidy
spec:
  terminationGracePeriodSeconds: 1
  containers:
    - name: main
      image: busybox:1.37
      command: [sleep, "86400"]
      securityContext:
        runAsUser: 1000
