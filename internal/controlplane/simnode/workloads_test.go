package simnode_test

import (
	"log"
	"testing"

	"kindlab/internal/controlplane/clustertest"
	"kindlab/internal/controlplane/wire"
)

var cluster *clustertest.Cluster

func TestMain(m *testing.M) {
	var err error
	if cluster, err = clustertest.StartWith(wire.Config{Nodes: 3}); err != nil {
		log.Fatal(err)
	}
	defer cluster.Stop()
	m.Run()
}

func shell(t *testing.T) *clustertest.Shell {
	t.Parallel()
	return cluster.Shell(t)
}

// Not parallel: it takes nodes away.
func TestNodesAreCordonedDrainedAndComeBack(t *testing.T) {
	sh := cluster.Shell(t)
	sh.Run(`k describe node kindlab-worker2`, "cpu: 4", "memory: 8Gi", "pods: 110", "ephemeral-storage: 100Gi", "Ready True", "Taints: <none>")
	sh.Run(`k run web --image=nginx --overrides='{"spec":{"nodeName":"kindlab-worker"}}'; k drain kindlab-worker --force --timeout=2m`, "pod/web evicted")
	sh.Await(`k describe node kindlab-worker`, "node.kubernetes.io/unschedulable:NoSchedule")
	sh.Run(`k uncordon kindlab-worker; k delete node kindlab-worker2 --wait=false`)
	sh.Await(`k describe node kindlab-worker`, "Taints: <none>")
	sh.Await(`k get nodes`, "kindlab-worker2 Ready")
}

func TestADeploymentRollsOutBehindItsService(t *testing.T) {
	sh := shell(t)
	sh.Run(`k create deployment web --image=nginx:1.27 --replicas=2; k expose deployment web --port=80
		k set image deployment/web nginx=nginx:1.28; k rollout status deployment/web --timeout=2m`)
	sh.Await(`echo "[$(k get pods -o jsonpath='{..containerStatuses[*].image}')]"`, "[docker.io/library/nginx:1.28 docker.io/library/nginx:1.28]")
	sh.Await(`k get endpointslices -o jsonpath='{..addresses[0]}' | tr ' ' '\n' | sort -u | grep -c ^10.244.`, "2")
	sh.Await(`k events`, "Scheduled", "Pulled", "Container created", "Container started", "Stopping container nginx")
}

func TestADaemonSetCoversEveryNode(t *testing.T) {
	sh := shell(t)
	sh.Apply(`
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent}
spec:
  selector: {matchLabels: {app: agent}}
  template: {metadata: {labels: {app: agent}}, spec: {hostNetwork: true, containers: [{name: a, image: agent}]}}`)
	sh.Await(`k get daemonset agent; k get pods -o wide`, "agent 3 3 3 3 3", "172.18.0.4 kindlab-worker2")
}

func TestClaimsAreProvisionedForTheirFirstConsumer(t *testing.T) {
	sh := shell(t)
	sh.Apply(`
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: unused}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  selector: {matchLabels: {app: db}}
  template: {metadata: {labels: {app: db}}, spec: {containers: [{name: db, image: postgres}]}}
  volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}}}]`)
	sh.Await(`k get pods,pvc`, "db-0 1/1 Running", "data-db-0 Bound", "2Gi RWO standard", "unused Pending")
	volume := sh.Run(`k get pvc data-db-0 -o jsonpath={.spec.volumeName}`)
	sh.Run(`k delete statefulset/db pvc/data-db-0 --timeout=2m`)
	sh.Await(`k get pv `+volume, "NotFound")
}

func TestJobsCompleteOrFail(t *testing.T) {
	sh := shell(t)
	sh.Run(`k create job pi --image=perl -- perl -e 'print 3'`)
	sh.Apply(`
apiVersion: batch/v1
kind: Job
metadata: {name: broken}
spec:
  backoffLimit: 0
  template:
    spec:
      restartPolicy: Never
      initContainers: [{name: proxy, image: envoy, restartPolicy: Always}]
      containers: [{name: c, image: busybox, command: [sh, -c, "migrate; sleep 1; exit 3"]}]`)
	sh.Await(`k get jobs,pods`, "pi Complete 1/1", "broken Failed 0/1", "0/1 Completed", "0/2 Error")
	sh.Run(`k get pods -l job-name=broken -o jsonpath='{..containerStatuses[0].state.terminated.exitCode} {..initContainerStatuses[0].state.terminated.reason}'`, "3 Completed")
}
