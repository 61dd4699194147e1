apiVersion: v1
kind: Pod
metadata:
  name: gpu
spec:
  terminationGracePeriodSeconds: 1
  containers:
    - name: main
      image: nginx:1.27-alpine
      resources:
        limits:
          example.com/gpu: 500m
