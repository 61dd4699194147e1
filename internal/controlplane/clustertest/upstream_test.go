package clustertest_test

import "testing"

func TestRBACAndTokens(t *testing.T) {
	t.Parallel()
	sh := shared.Shell(t)
	sh.Run(`k create serviceaccount bot; k create rolebinding bot --clusterrole=view --serviceaccount=$NS:bot`)
	const asBot = `k --user=none --token=$(k create token bot) `
	sh.Run(`cp $KUBECONFIG $NS.yaml; KUBECONFIG=$NS.yaml k config set-credentials none`)
	sh.Await(`export KUBECONFIG=$NS.yaml; `+asBot+`get configmaps`, "kube-root-ca.crt")
	sh.Refused(`export KUBECONFIG=$NS.yaml; `+asBot+`get secrets`, `serviceaccount:rbacandtokens:bot" cannot list`)
	sh.Apply(`
apiVersion: v1
kind: Secret
type: kubernetes.io/service-account-token
metadata: {name: bot, annotations: {kubernetes.io/service-account.name: bot}}`)
	sh.Await(`k get secret bot -o yaml`, "token: ")
}

func TestAdmission(t *testing.T) {
	t.Parallel()
	sh := shared.Shell(t)
	sh.Run(`k label namespace $NS pod-security.kubernetes.io/enforce=baseline; k create quota budget --hard=requests.cpu=300m`)
	sh.Apply(`
apiVersion: v1
kind: LimitRange
metadata: {name: defaults}
spec: {limits: [{type: Container, default: {cpu: 200m}}]}`)
	sh.Await(`k get quota budget`, "0/300m")
	sh.Refused(`k run root --image=nginx --privileged`, `violates PodSecurity "baseline:latest"`)
	sh.Run(`k run first --image=nginx --overrides='{"spec":{"priorityClassName":"system-node-critical"}}' -o yaml`, "cpu: 200m", "priority: 2000001000")
	sh.Refused(`k run second --image=nginx`, "exceeded quota: budget, requested: requests.cpu=200m, used: requests.cpu=200m")
	sh.Run(`k delete pod first`)
	sh.Await(`k get quota budget`, "0/300m")
}

func TestAdmissionPolicies(t *testing.T) {
	t.Parallel()
	sh := shared.Shell(t)
	sh.Apply(`
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: owned}
spec:
  matchConstraints: {resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [secrets]}]}
  validations: [{expression: "has(object.metadata.labels)", message: name an owner}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: owned}
spec:
  policyName: owned
  validationActions: [Deny]
  matchResources: {namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: admissionpolicies}}}`)
	sh.Await(`k create secret generic s --dry-run=server`, "name an owner")
	sh.Await(`k get validatingadmissionpolicy owned -o yaml`, "typeChecking: {}")
}

func TestANewKindIsCollectedAndCounted(t *testing.T) {
	t.Parallel()
	sh := shared.Shell(t)
	sh.Apply(`
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Widget, plural: widgets}
  versions:
  - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, properties: {size: {type: integer, description: In inches.}}}}}`)
	sh.Await(`k explain widget.size`, "In inches.")
	sh.Run(`k apply --server-side -f - <<<'{"apiVersion": "example.com/v1", "kind": "Widget", "metadata": {"name": "w"}, "size": 3}'
		k create quota widgets --hard=count/widgets.example.com=1
		k create configmap part
		uid=$(k get widget w -o jsonpath={.metadata.uid})
		k patch configmap part -p '{"metadata": {"ownerReferences": [{"apiVersion": "example.com/v1", "kind": "Widget", "name": "w", "uid": "'$uid'"}]}}'`)
	// Upstream counts a quota that is older than its knowledge of the kind only when the quota changes, or after five minutes.
	sh.Await(`k patch quota widgets -p '{"spec": {"hard": {"pods": '$RANDOM'}}}'; k get quota widgets`, "widgets.example.com: 1/1")
	sh.Run(`k delete widget w --cascade=foreground --timeout=100s`)
	sh.Await(`k get configmap part`, "NotFound")
	sh.Await(`k get quota widgets`, "widgets.example.com: 0/1")
}

func TestANamespaceEndsWithItsLastFinalizer(t *testing.T) {
	t.Parallel()
	sh := shared.Shell(t)
	sh.Run(`k create deployment web --image=nginx; k rollout status deployment/web
		k create configmap held; k patch configmap held -p '{"metadata": {"finalizers": ["example.com/hold"]}}'
		k delete namespace $NS --wait=false`)
	sh.Await(`k get namespace $NS -o yaml`, "phase: Terminating", "example.com/hold in 1 resource instances")
	sh.Run(`k patch configmap held -p '{"metadata": {"finalizers": null}}'`)
	sh.Await(`k get namespace $NS`, "NotFound")
}

// The program does not start unless each of upstream's controllers runs or is left out with a reason. These start late.
func TestControllersStartWithTheirFirstObject(t *testing.T) {
	t.Parallel()
	sh := shared.Shell(t)
	sh.Apply(`
apiVersion: resource.k8s.io/v1
kind: DeviceTaintRule
metadata: {name: broken}
spec: {deviceSelector: {driver: example.com}, taint: {key: broken, effect: NoExecute}}`)
	sh.Await(`k get devicetaintrule broken -o jsonpath={.status}`, "EvictionInProgress")
	sh.Await(`k get clustertrustbundles`, "kubernetes.io/kube-apiserver-serving")
}
