//go:build kind

package kind

import (
	"fmt"
	"testing"

	"kindlab/internal/testenv"
)

func TestAClaimsFolderGoesWithIt(t *testing.T) {
	l := commonLearner(t)
	l.run(create("", `{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}`), "created")
	l.sleeper("writer", `"nodeSelector": {"kubernetes.io/hostname": "kindlab-worker"}, "terminationGracePeriodSeconds": 0,
		"volumes": [{"name": "v", "persistentVolumeClaim": {"claimName": "data"}}],
		"containers": [{"name": "writer", "volumeMounts": [{"name": "v", "mountPath": "/data"}]}]`)
	l.run("kubectl exec writer -- touch /data/file", "")
	_, err := docker(t.Context(), "exec", l.nodes[1].container, "sh", "-c", "ls "+volumesDir+"*/file")
	must(t, err)
	l.run("kubectl delete pod/writer pvc/data", "deleted")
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
