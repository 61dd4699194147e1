apiVersion: v1
kind: ConfigMap
metadata: {name: look, namespace: shop}
data: {colour: teal}
