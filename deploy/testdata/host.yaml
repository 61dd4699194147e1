# The cluster that kindlab is deployed on: plain kind, set to bear a busy machine.
apiVersion: kind.x-k8s.io/v1alpha4
kind: Cluster
nodes: [{role: control-plane}, {role: worker}]
kubeadmConfigPatches:
- '{kind: InitConfiguration, nodeRegistration: {taints: []}, timeouts: {kubernetesAPICall: 5m}}'
- '{kind: JoinConfiguration, timeouts: {kubernetesAPICall: 5m}}'
- '{kind: KubeletConfiguration, failCgroupV1: false}'
- |
  kind: ClusterConfiguration
  encryptionAlgorithm: ECDSA-P256
  controllerManager:
    extraArgs: [{name: leader-elect, value: "false"}]
  scheduler:
    extraArgs: [{name: leader-elect, value: "false"}]
  etcd:
    local:
      extraArgs: [{name: unsafe-no-fsync, value: "true"}]
