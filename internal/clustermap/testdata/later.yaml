apiVersion: v1
kind: List
items:
  - apiVersion: v1
    kind: Pod
    metadata: {name: typo, namespace: shop}
    spec: {containers: [{name: c, image: nowhere.invalid/nginx, resources: {limits: {cpu: 10m, memory: 8Mi}}}]}
  - {apiVersion: v1, kind: ResourceQuota, metadata: {name: budget, namespace: shop}, spec: {hard: {pods: 4}}}
