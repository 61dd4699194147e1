format: 1
title: A step with no solution
summary: A rebuild cannot replay its first step.
minutes: 5
steps:
  - id: space
    title: Make a namespace
    text: Make the namespace `shop`.
    checks:
      - {id: made, says: The namespace `shop` exists, object: {kind: Namespace, name: shop}}
  - id: fill
    title: Put something in it
    text: Make the ConfigMap `stock` in `shop`.
    checks:
      - {id: filled, says: The ConfigMap `stock` exists, object: {kind: ConfigMap, namespace: shop, name: stock}}
    solution: kubectl -n shop create configmap stock
