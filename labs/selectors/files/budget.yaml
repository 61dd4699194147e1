apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: serving
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app: change-me
