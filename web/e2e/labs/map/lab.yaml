format: 1
title: A shop to look at
setup: |
  kubectl create namespace shop
  kubectl create -n shop -f - <<'EOF'
  apiVersion: v1
  kind: List
  items:
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web, labels: {app: web}}
      spec:
        replicas: 2
        selector: {matchLabels: {app: web}}
        template:
          metadata: {labels: {app: web}}
          spec: {containers: [{name: web, image: "nginx:alpine", resources: {requests: {memory: 64Mi}}}]}
    - {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {selector: {app: web}, ports: [{port: 80}]}}
    - {apiVersion: v1, kind: Service, metadata: {name: cart}, spec: {selector: {app: cart}, ports: [{port: 80}]}}
    - {apiVersion: v1, kind: ResourceQuota, metadata: {name: budget}, spec: {hard: {pods: 3, requests.memory: 1Gi}}}
    - {apiVersion: v1, kind: ConfigMap, metadata: {name: held, finalizers: [example.com/backup]}}
    - {apiVersion: v1, kind: ConfigMap, metadata: {name: settings, annotations: {app: web, note: "<img src=x onerror=alert(1)>\n```\n# heading"}}}
  EOF
steps:
  - id: label
    title: Label the settings
    text: Give the ConfigMap `settings` the label `app=web`.
    checks:
      - id: labelled
        says: The ConfigMap has the label
        object: {kind: ConfigMap, namespace: shop, name: settings}
        match: {metadata: {labels: {app: web}}}
    solution: kubectl -n shop label configmap settings app=web
