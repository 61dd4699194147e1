package audit

import (
	"fmt"
	"slices"
	"strings"
)

// systemAccounts are the service accounts in kube-system that Kubernetes and kind run as. They are named one
// by one because an account that a learner makes there is still the learner's.
const systemAccounts = `
	attachdetach-controller bootstrap-signer certificate-controller clusterrole-aggregation-controller coredns
	cronjob-controller daemon-set-controller deployment-controller device-taint-eviction-controller
	disruption-controller endpoint-controller endpointslice-controller endpointslicemirroring-controller
	ephemeral-volume-controller expand-controller generic-garbage-collector horizontal-pod-autoscaler job-controller
	kindnet kube-apiserver-serving-clustertrustbundle-publisher kube-proxy legacy-service-account-token-cleaner
	namespace-controller node-controller persistent-volume-binder pod-garbage-collector podcertificaterequestcleaner
	podgroup-protection-controller pv-protection-controller pvc-protection-controller replicaset-controller
	replication-controller resource-claim-controller resourcepoolstatusrequest-controller resourcequota-controller
	root-ca-cert-publisher route-controller selinux-warning-controller service-account-controller
	service-cidrs-controller service-controller statefulset-controller storage-version-garbage-collector
	storage-version-migrator-controller token-cleaner ttl-after-finished-controller ttl-controller
	validatingadmissionpolicy-status-controller volumeattributesclass-protection-controller`

// otherUsers and otherGroups are those whose requests are not the learner's.
func otherUsers() []string {
	users := []string{
		UserSetup, UserReplay, UserGrader,
		"system:apiserver", "system:kube-controller-manager", "system:kube-scheduler", "system:kube-proxy",
		"kubernetes-admin", "kubernetes-super-admin", // kubeadm's, which kind builds the cluster with.
		"system:serviceaccount:local-path-storage:local-path-provisioner-service-account",
	}
	for account := range strings.FieldsSeq(systemAccounts) {
		users = append(users, "system:serviceaccount:kube-system:"+account)
	}
	return users
}

func otherGroups() []string { return []string{"system:nodes", "system:bootstrappers"} }

// IsLearner says whether requests that authenticate as this user count as the learner's.
func IsLearner(user string, groups []string) bool {
	return !slices.Contains(otherUsers(), user) &&
		!slices.ContainsFunc(otherGroups(), func(g string) bool { return slices.Contains(groups, g) })
}

// The API server matches rules against who authenticated, not whom they impersonate. Only deletes and
// evictions are logged with their body, which holds their options.
const policy = `apiVersion: audit.k8s.io/v1
kind: Policy
omitStages: [RequestReceived]
rules:
- level: None
  users: ["%s"]
- level: None
  userGroups: ["%s"]
- level: None
  nonResourceURLs: ["*"]
- level: Request
  verbs: [delete, deletecollection]
- level: Request
  resources: [{group: "", resources: [pods/eviction]}]
- level: Metadata
  verbs: [watch]
  omitStages: [ResponseComplete]
- level: Metadata
`

// Policy is the API server's audit policy file.
func Policy() []byte {
	return fmt.Appendf(nil, policy, strings.Join(otherUsers(), `", "`), strings.Join(otherGroups(), `", "`))
}
