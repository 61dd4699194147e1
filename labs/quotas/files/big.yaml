apiVersion: v1
kind: Pod
metadata:
  name: big
spec:
  terminationGracePeriodSeconds: 1
  containers:
    - name: big
      image: nginx:1.27-alpine
      resources:
        requests: {cpu: 50m, memory: 600Mi}
        limits: {cpu: 100m, memory: 600Mi}
