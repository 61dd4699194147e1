apiVersion: v1
kind: Pod
metadata:
  name: worker
spec:
  terminationGracePeriodSeconds: 1
  containers:
    - name: worker
      image: nginx:1.27-alpine
