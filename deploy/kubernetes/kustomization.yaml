# kindlab on a cluster. Use it as the base of an overlay: see docs/operator/kubernetes.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
- server.yaml
- sandboxes.yaml
configurations:
- images.yaml
configMapGenerator:
- name: settings
  namespace: kindlab
  literals:
  - KINDLAB_DRIVER=kubernetes
  - KINDLAB_LISTEN=:8443
  - KINDLAB_TLS_CERT=/tls/tls.crt
  - KINDLAB_TLS_KEY=/tls/tls.key
  - KINDLAB_KUBERNETES_POD_PATCH=/sandbox/pod.yaml
- name: sandbox
  namespace: kindlab
  literals:
  - pod.yaml={}
