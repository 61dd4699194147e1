apiVersion: apps/v1
kind: Deployment
metadata:
  name: slow
  labels:
    app: slow
spec:
  replicas: 1
  selector:
    matchLabels:
      app: slow
  template:
    metadata:
      labels:
        app: slow
      # No controller acts on this finalizer. It only holds the Pod, so that you have time to look.
      finalizers:
        - example.com/pause
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: slow
          image: nginx:1.27-alpine
