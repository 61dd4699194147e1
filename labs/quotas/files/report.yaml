apiVersion: v1
kind: Pod
metadata:
  name: report
spec:
  restartPolicy: Never
  terminationGracePeriodSeconds: 1
  containers:
    - name: report
      image: busybox:1.37
      command: [sleep, "3600"]
      resources:
        requests: {cpu: 10m, memory: 16Mi}
        limits: {cpu: 100m, memory: 32Mi}
