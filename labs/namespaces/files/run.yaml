apiVersion: v1
kind: ConfigMap
metadata:
  generateName: run-
data:
  result: passed
