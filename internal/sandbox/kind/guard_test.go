//go:build kind

package kind

import (
	"fmt"
	"strings"
	"testing"
)

// Requests are dry runs, or harmless, so that a hole in the guard fails a test and does nothing else.
const dry = "--dry-run=server"

func pod(spec, container string) string {
	return fmt.Sprintf(`{apiVersion: v1, kind: Pod, metadata: {name: p}, spec: {containers: [{name: c, image: %q, %s}], %s}}`, busybox, container, spec)
}

func volume(source string) string {
	return `{apiVersion: v1, kind: PersistentVolume, metadata: {name: v}, spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], ` + source + `}}`
}

const (
	privileged = "securityContext: {privileged: true}"
	aVolume    = volumesDir + "pvc-00000000-0000-0000-0000-000000000000"
)

func TestTheGuardRefusesEachRouteToTheHost(t *testing.T) {
	l := commonLearner(t)
	l.sleeper("plain", onWorker)
	proxy := l.run("kubectl -n kube-system get pods -l k8s-app=kube-proxy -o jsonpath='{.items[0].metadata.name}'", "kube-proxy-")
	system := func(command string) string { return "kubectl -n kube-system " + command }
	for want, scripts := range map[string][]string{
		"privileged containers": {
			create(dry, pod("", privileged)),
			create(dry, pod("initContainers: [{name: i, image: i, "+privileged+"}]", "")),
			"kubectl debug plain --image " + busybox + " --profile sysadmin -- true",
		},
		"a Pod may not share": {
			create(dry, pod("hostNetwork: true", "")), create(dry, pod("hostPID: true", "")), create(dry, pod("hostIPC: true", "")),
			"kubectl debug node/kindlab-worker --image " + busybox + " --profile general -- true",
		},
		"a volume must be": {
			create(dry, pod("volumes: [{name: v, hostPath: {path: /canary}}]", "")),
			create(dry, pod("volumes: [{name: v, nfs: {server: canary.invalid, path: /}}]", "")),
			create(dry, pod("volumes: [{name: v, csi: {driver: canary}}]", "")),
		},
		"capabilities beyond": {
			create(dry, pod("", "securityContext: {capabilities: {add: [SYS_ADMIN]}}")),
			create(dry, pod("", "securityContext: {capabilities: {add: [CHOWN, all]}}")),
		},
		"seccomp, AppArmor": {
			create(dry, pod("securityContext: {seccompProfile: {type: Unconfined}}", "")),
			create(dry, pod("", "securityContext: {appArmorProfile: {type: Unconfined}}")),
			create(dry, pod("", "securityContext: {seLinuxOptions: {type: spc_t}}")),
			create(dry, pod("hostUsers: false", "securityContext: {procMount: Unmasked}")),
		},
		"host ports": {create(dry, pod("", "ports: [{containerPort: 80, hostPort: 8080}]"))},
		"a probe or hook": {
			create(dry, pod("", "livenessProbe: {httpGet: {host: canary.invalid, port: 80}}")),
			create(dry, pod("", "startupProbe: {tcpSocket: {host: canary.invalid, port: 80}}")),
			create(dry, pod("", "lifecycle: {postStart: {httpGet: {host: canary.invalid, port: 80}}}")),
		},
		"PersistentVolumes come": {
			create(dry, volume("hostPath: {path: /canary}")),
			create(dry, volume("hostPath: {path: "+aVolume+"/link}")),
			create(dry, volume("hostPath: {path: "+aVolume+"}, persistentVolumeReclaimPolicy: Recycle")),
			create(dry, volume("local: {path: /canary}, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: a, operator: Exists}]}]}}")),
		},
		"a node's own API": {
			"kubectl get --raw /api/v1/nodes/kindlab-worker/proxy/healthz",
			"kubectl get --raw /api/v1/nodes/kindlab-worker:10250/proxy/logs/",
		},
		"system workloads may not be entered": {
			system("exec " + proxy + " -- true"),
			system("attach kube-apiserver-kindlab-control-plane"),
			"timeout 60 " + system("port-forward etcd-kindlab-control-plane :2381"),
			"kubectl get --raw /api/v1/namespaces/kube-system/pods/" + proxy + ":10256/proxy/healthz",
		},
		"system workloads and their settings": {
			system("set image daemonset/kube-proxy kube-proxy=canary " + dry),
			system("set image deployment/coredns coredns=canary " + dry),
			system("scale deployment/coredns --replicas 0 " + dry),
			system("delete daemonset kube-proxy " + dry),
			system("delete pod " + proxy + " " + dry),
			system("run canary --image canary " + dry),
			system("set image pods -l k8s-app=kube-dns coredns=canary " + dry),
			system(`patch configmap kube-proxy -p '{"data": {"kubeconfig.conf": ""}}' ` + dry),
			system(`patch configmap kubelet-config -p '{"binaryData": {"canary": ""}}' ` + dry),
			system("delete configmap kubeadm-config " + dry),
			system("delete serviceaccount kube-proxy " + dry),
			system("create secret generic bootstrap-token-canary --type bootstrap.kubernetes.io/token " + dry),
			`echo '{"apiVersion": "policy/v1", "kind": "Eviction", "metadata": {"name": "` + proxy + `"}}' |
				kubectl create -f - --raw '/api/v1/namespaces/kube-system/pods/` + proxy + `/eviction?dryRun=All'`,
			"kubectl delete --raw '/api/v1/namespaces/kube-system/configmaps?dryRun=All'",
		},
		"a Service may not claim": {
			create(dry, "{apiVersion: v1, kind: Service, metadata: {name: s}, spec: {ports: [{port: 80}], externalIPs: [192.0.2.1]}}"),
			`kubectl create service loadbalancer balanced --tcp 80
			kubectl patch service balanced --subresource status -p '{"status": {"loadBalancer": {"ingress": [{"ip": "192.0.2.1"}]}}}' ` + dry,
		},
		"the cluster's address ranges": {create(dry, "{apiVersion: networking.k8s.io/v1, kind: ServiceCIDR, metadata: {name: c}, spec: {cidrs: [192.0.2.0/24]}}")},
		"nodes may not be": {
			create(dry, "{apiVersion: v1, kind: Node, metadata: {name: canary}}"),
			"kubectl delete node kindlab-worker " + dry,
			`kubectl patch node kindlab-worker --subresource status --type merge -p '{"status": {"addresses": []}}' ` + dry,
		},
		"the cluster signs no serving": {create(dry, signingRequest(t, "kubernetes.io/kubelet-serving", "server auth", "system:node:canary").object)},
		"Kubernetes' own APIs": {
			`kubectl patch apiservice v1.apps --type merge -p '{"spec": {"service": {"namespace": "default", "name": "canary", "port": 443}}}' ` + dry,
		},
	} {
		for _, script := range scripts {
			l.refused(script, refusal+want)
		}
	}
	// Two of the guard's rules refuse this, and either may speak.
	l.refused(system("debug "+proxy+" --image "+busybox+" --profile baseline -- true"), refusal)
	l.run(system("get secrets"), "No resources found")
}

func TestTheGuardExemptsNobody(t *testing.T) {
	l := commonLearner(t)
	l.run("kubectl create clusterrolebinding everyone --clusterrole cluster-admin --group system:authenticated", "created")
	defer l.run("kubectl delete clusterrolebinding everyone", "deleted")
	l.keepCertificate("kubernetes-admin")
	token := l.run("kubectl -n kube-system create token daemon-set-controller", "")
	bare := l.run(`kubectl config view -o jsonpath='--kubeconfig /dev/null --insecure-skip-tls-verify --server {.clusters[0].cluster.server}'`, "https")
	for _, as := range []string{
		"--as kindlab:grader --as-group system:masters",
		"--as system:serviceaccount:kube-system:daemon-set-controller",
		bare + " --token " + token,
		bare + " --client-certificate kubernetes-admin.crt --client-key kubernetes-admin.key",
	} {
		l.eventually(create(as+" "+dry, pod("", "")), "created")
		l.refused(create(as+" "+dry, pod("", privileged)), refusal)
		l.refused(create(as+" -n kube-system "+dry, pod("hostNetwork: true", "")), refusal)
		l.refused("kubectl "+as+" -n kube-system exec daemonset/kube-proxy -- true", refusal)
	}
}

func TestTheGuardCannotBeSwitchedOffOrSlippedPast(t *testing.T) {
	l := commonLearner(t)
	l.run("kubectl delete validatingadmissionpolicies,validatingadmissionpolicybindings --all", "")
	l.run("kubectl create namespace loose; kubectl label namespace loose pod-security.kubernetes.io/enforce=privileged", "labeled")
	l.eventually(create("-n loose "+dry, pod("", "")), "created")
	l.refused(create("-n loose "+dry, pod("", privileged)), refusal)

	// A harmless Pod, made harmful on its way in. Mutating webhooks run at the same stage.
	l.run(create("", `apiVersion: admissionregistration.k8s.io/v1
kind: MutatingAdmissionPolicy
metadata: {name: smuggle}
spec:
  reinvocationPolicy: IfNeeded
  matchConstraints:
    namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: loose}}
    resourceRules: [{operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}]
  mutations: [{patchType: ApplyConfiguration, applyConfiguration: {expression: "Object{spec: Object.spec{hostPID: true}}"}}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingAdmissionPolicyBinding
metadata: {name: smuggle}
spec: {policyName: smuggle}`), "created")
	l.eventually("! "+create("-n loose "+dry, pod("", "")), refusal+"a Pod may not share")
}

func TestAKubeletTrustsNoCredentialThatALearnerCanGet(t *testing.T) {
	l := commonLearner(t)
	l.keepCertificate("kube-apiserver-kubelet-client")
	l.run("kubectl create serviceaccount mighty; kubectl create clusterrolebinding mighty --clusterrole cluster-admin --serviceaccount default:mighty", "created")
	for _, n := range l.nodes {
		for _, credential := range []string{
			"--cert kube-apiserver-kubelet-client.crt --key kube-apiserver-kubelet-client.key",
			`--oauth2-bearer "$(kubectl create token mighty)"`,
		} {
			l.run(fmt.Sprintf("curl -sk -w ' %%{http_code}' %s https://%s:10250/healthz", credential, n.container), "Unauthorized 401")
		}
	}
}

func TestTheGuardLeavesTheLessonsAlone(t *testing.T) {
	l := commonLearner(t)
	l.run(`kubectl create namespace team
		kubectl label namespace team pod-security.kubernetes.io/enforce=baseline
		kubectl -n team create quota few --hard pods=3
		kubectl -n team create role reader --verb get --resource pods
		kubectl -n team create rolebinding reader --role reader --user ana
		kubectl label node kindlab-worker disk=fast
		kubectl -n kube-system logs daemonset/kube-proxy --tail 1`, "")
	l.eventually("kubectl -n team auth can-i get pods --as ana", "yes")
	l.eventually(create("-n team "+dry, pod("securityContext: {runAsUser: 1, seccompProfile: {type: RuntimeDefault}}, volumes: [{name: v, emptyDir: {}}]",
		"securityContext: {capabilities: {drop: [ALL], add: [NET_BIND_SERVICE]}}, ports: [{containerPort: 80}], readinessProbe: {httpGet: {port: 80}}")), "created")
	l.refused(create("-n team "+dry, pod("", privileged)), `violates PodSecurity "baseline:latest"`)

	l.sleeper("debugged", onWorker)
	l.run("kubectl debug debugged --image "+busybox+" --profile baseline -- true", "")

	// CoreDNS can be moved, as a drain does.
	old := l.run("kubectl -n kube-system get pods -l k8s-app=kube-dns -o name", "pod/coredns-")
	l.run("kubectl -n kube-system delete --wait=false "+strings.Fields(old)[0], "deleted")
	l.eventually("kubectl -n kube-system get pods -l k8s-app=kube-dns -o name | grep -vxF '"+old+"'", "pod/coredns-")
}
