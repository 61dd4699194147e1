# What the test adds to the overlay of docs/operator/kubernetes.md.
resources: [../site, volume.yaml, policy.yaml]
configMapGenerator:
- name: settings
  namespace: kindlab
  behavior: merge
  literals: [KINDLAB_POOL=1, KINDLAB_LABS=/data/labs]
- name: sandbox
  namespace: kindlab
  behavior: replace
  literals: ['pod.yaml={metadata: {labels: {patched: "yes"}}}']
