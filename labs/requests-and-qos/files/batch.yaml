apiVersion: v1
kind: Pod
metadata:
  name: batch
spec:
  terminationGracePeriodSeconds: 1
  containers:
    - name: main
      image: nginx:1.27-alpine
      resources:
        requests:
          cpu: 1000
          memory: 32Mi
