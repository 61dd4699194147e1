apiVersion: apps/v1
kind: Deployment
metadata:
  name: cache
spec:
  minReadySeconds: 3
  strategy:
    type: Recreate
  selector:
    matchLabels:
      app: cache
  template:
    metadata:
      labels:
        app: cache
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: main
          image: kindlab.local/tools:1
          # Fills 100Mi of memory and holds it, by writing to a pipe that nobody reads.
          command: [sh, -c, "mkfifo /pipe && exec dd if=/dev/zero bs=100M count=1 1<>/pipe"]
          resources:
            requests: {cpu: 10m, memory: 48Mi}
            limits: {memory: 48Mi}
