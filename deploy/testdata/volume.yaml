# The testbed has no storage provisioner.
apiVersion: v1
kind: PersistentVolume
metadata: {name: data}
spec:
  storageClassName: standard
  claimRef: {namespace: kindlab, name: data}
  accessModes: [ReadWriteOnce]
  capacity: {storage: 10Gi}
  hostPath: {path: /var/data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions: [{key: node-role.kubernetes.io/control-plane, operator: Exists}]
