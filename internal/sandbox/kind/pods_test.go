//go:build kind

package kind

import (
	"fmt"
	"testing"

	"kindlab/internal/testenv"
)

func TestPodsRunAndReachEachOtherAcrossNodes(t *testing.T) {
	l := commonLearner(t)
	l.run("kubectl run web --image "+nginx+` --overrides '{"spec": {`+onWorker+`}}'; kubectl expose pod web --port 80`, "exposed")
	l.sleeper("client", onControlPlane)
	l.eventually("kubectl exec client -- timeout 5 wget -qO- http://web/from-client", "Welcome to nginx")
	l.eventually("kubectl logs web", "GET /from-client")
	l.run("kubectl port-forward service/web 8080:80 >/dev/null & trap 'kill $!' EXIT; curl -s --retry 30 --retry-connrefused --retry-delay 1 127.0.0.1:8080", "Welcome to nginx")
}

func TestAContainerOverItsLimitIsOOMKilled(t *testing.T) {
	l := commonLearner(t)
	l.run(create("", `{apiVersion: v1, kind: Pod, metadata: {name: hungry}, spec: {restartPolicy: Never, containers: [{name: c, image: "`+busybox+`",
  command: [sh, -c, "sleep 2; exec dd if=/dev/zero of=/dev/null bs=128M count=1"], resources: {limits: {memory: 32Mi}}}]}}`), "created")
	l.eventually("kubectl get pod hungry -o jsonpath='{..terminated.reason} {..terminated.exitCode}'", "OOMKilled 137")
}

func TestAClaimKeepsFilesUntilItIsDeleted(t *testing.T) {
	l := commonLearner(t)
	l.run(create("", `{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}`), "created")
	mounted := func(pod string) string {
		return `"nodeSelector": {"kubernetes.io/hostname": "kindlab-worker"}, "terminationGracePeriodSeconds": 0, "securityContext": {"runAsUser": 1234},
			"volumes": [{"name": "v", "persistentVolumeClaim": {"claimName": "data"}}],
			"containers": [{"name": "` + pod + `", "volumeMounts": [{"name": "v", "mountPath": "/data"}]}]`
	}
	l.sleeper("writer", mounted("writer"))
	l.run("kubectl exec writer -- sh -c 'echo kept >/data/file'; kubectl delete pod writer", "deleted")
	l.sleeper("reader", mounted("reader"))
	l.run("kubectl exec reader -- cat /data/file", "kept")
	l.run("kubectl delete pod/reader pvc/data", "deleted")
	l.eventually("kubectl get pv", "No resources found")
	testenv.Eventually(t, func() error {
		left, err := docker(t.Context(), "exec", l.nodes[1].container, "ls", volumesDir)
		if left != "" {
			return fmt.Errorf("the node still has %s", left)
		}
		return err
	})
}

func TestEveryContainerIsCappedAndNeverRestarted(t *testing.T) {
	l := commonLearner(t)
	node := fmt.Sprint(DefaultNodeMemory, " 200000 ", nodeProcesses, " no true")
	shell := fmt.Sprint(shellMemory, " 100000 ", shellProcesses, " no false")
	for container, want := range map[string]string{l.nodes[0].container: node, l.nodes[1].container: node, l.names.shell(): shell, l.names.runner(): shell} {
		got, err := docker(t.Context(), "inspect", "--format",
			"{{with .HostConfig}}{{.Memory}} {{.CpuQuota}} {{.PidsLimit}} {{.RestartPolicy.Name}} {{.Privileged}}{{end}}", container)
		if err != nil || got != want {
			t.Errorf("%s has %q, %v; want %q", container, got, err, want)
		}
	}
	l.run("id -u; grep -E 'CapBnd|NoNewPrivs' /proc/self/status | tr -d '\t'", "1000\nCapBnd:0000000000000000\nNoNewPrivs:1")
}
