apiVersion: v1
kind: ConfigMap
metadata:
  name: storefront-web
  labels:
    app.kubernetes.io/name: storefront
    app.kubernetes.io/instance: storefront-eu
    app.kubernetes.io/version: "2.4.0+build.7"
    app.kubernetes.io/component: web
    app.kubernetes.io/part-of: shop
    app.kubernetes.io/managed-by: kubectl
data:
  LOG_LEVEL: info
