apiVersion: v1
kind: Pod
metadata:
  name: units
spec:
  terminationGracePeriodSeconds: 1
  containers:
    - name: main
      image: nginx:1.27-alpine
      resources:
        requests:
          cpu: "0.5"
          memory: 1024Mi
        limits:
          cpu: 2000m
          memory: "1073741824"
