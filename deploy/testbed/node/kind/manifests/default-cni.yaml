# kind insists on creating something here. The Pod network is set up by /usr/local/bin/prepare-node.
apiVersion: v1
kind: ConfigMap
metadata:
  name: pod-network
  namespace: kube-system
