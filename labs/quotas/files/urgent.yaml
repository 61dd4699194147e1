apiVersion: v1
kind: Pod
metadata:
  generateName: urgent-
spec:
  priorityClassName: urgent
  terminationGracePeriodSeconds: 1
  containers:
    - name: urgent
      image: nginx:1.27-alpine
      resources:
        requests: {cpu: 10m, memory: 16Mi}
        limits: {cpu: 100m, memory: 64Mi}
