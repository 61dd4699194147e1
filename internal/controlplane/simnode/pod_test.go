package simnode_test

import "testing"

func pod(name, spec string) string {
	return "---\napiVersion: v1\nkind: Pod\nmetadata: {name: " + name + "}\nspec: {" + spec + "}\n"
}

const web = `containers: [{name: c, image: nginx}]`

func TestInitContainersRunInTurn(t *testing.T) {
	sh := shell(t)
	sh.Apply(pod("ready", web+`, initContainers: [{name: a, image: x}, {name: side, image: x, restartPolicy: Always}, {name: b, image: x}]`) +
		pod("slow", web+`, initContainers: [{name: a, image: x}, {name: b, image: x, command: [sleep, 1h]}, {name: d, image: x}]`) +
		pod("failed", web+`, restartPolicy: Never, initContainers: [{name: a, image: x, command: ["false"]}]`) +
		pod("looping", web+`, initContainers: [{name: a, image: x, command: ["false"]}]`))
	sh.Await(`k get pods`, "ready 2/2 Running", "slow 0/1 Init:1/3", "failed 0/1 Init:Error", "looping 0/1 Init:CrashLoopBackOff")
	sh.Run(`k get pods slow failed -o jsonpath='{..phase} {..conditions[?(@.type=="Initialized")].message}'`, "Pending Failed containers with incomplete status: [b d]")
}

func TestRestartPolicies(t *testing.T) {
	sh := shell(t)
	sh.Run(`k run always --image=x -- true; k run never --image=x --restart=Never -- false
		k run succeeds --image=x --restart=OnFailure -- true; k run fails --image=x --restart=OnFailure -- false`)
	sh.Apply(pod("late", web+`, activeDeadlineSeconds: 1`))
	sh.Await(`k get pods`, "always 0/1 CrashLoopBackOff", "never 0/1 Error 0", "succeeds 0/1 Completed 0", "fails 0/1 CrashLoopBackOff")
	sh.Await(`k get pod late -o jsonpath='{.status.phase} {.status.reason}'; k events`, "Failed DeadlineExceeded", "Back-off restarting failed container fails")
}

func TestReadiness(t *testing.T) {
	sh := shell(t)
	sh.Apply(pod("gated", web+`, readinessGates: [{conditionType: example.com/open}]`) +
		pod("delayed", `containers: [{name: c, image: x, readinessProbe: {tcpSocket: {port: 80}, initialDelaySeconds: 1}}]`) +
		pod("waiting", `containers: [{name: c, image: x, readinessProbe: {tcpSocket: {port: 80}, initialDelaySeconds: 3600}}]`) +
		pod("sick", `containers: [{name: c, image: x, readinessProbe: {exec: {command: ["false"]}}}]`))
	sh.Await(`k get pods; k get pod gated -o yaml`, "delayed 1/1 Running", "waiting 0/1 Running", "sick 0/1 Running", "ReadinessGatesNotReady")
	sh.Run(`k patch pod gated --subresource=status -p '{"status": {"conditions": [{"type": "example.com/open", "status": "True"}]}}'
		k wait --for=condition=Ready pod/gated --timeout=2m`)
}

func TestAPodWaitsForWhatItRefersTo(t *testing.T) {
	sh := shell(t)
	const mounting = `containers: [{name: c, image: x, volumeMounts: [{name: v, mountPath: /v}]}]`
	sh.Apply(pod("mounts", mounting+`, volumes: [{name: v, configMap: {name: settings}}]`) +
		pod("reads", `containers: [{name: c, image: x, env: [{name: A, valueFrom: {secretKeyRef: {name: login, key: password}}}]}]`) +
		pod("optional", `containers: [{name: c, image: x, envFrom: [{secretRef: {name: none, optional: true}}]}]`) +
		pod("claims", mounting+`, nodeName: kindlab-worker, volumes: [{name: v, persistentVolumeClaim: {claimName: none}}]`))
	sh.Await(`k get pods; k events`, "mounts 0/1 ContainerCreating", "reads 0/1 CreateContainerConfigError", "optional 1/1 Running", "claims 0/1 ContainerCreating",
		`MountVolume.SetUp failed for volume "v" : configmap "settings" not found`, `Error: secret "login" not found`)
	sh.Run(`k create configmap settings; k create secret generic login --from-literal=user=ana`)
	sh.Await(`k get pods; k events`, "mounts 1/1 Running", "couldn't find key password in Secret")
	sh.Run(`k patch secret login -p '{"stringData": {"password": "x"}}'; k wait --for=condition=Ready pod/reads --timeout=2m; k delete pod claims --timeout=2m`)
}

func TestImages(t *testing.T) {
	sh := shell(t)
	sh.Apply(pod("changed", web) + pod("missing", `containers: [{name: c, image: registry.invalid/app}]`) + pod("malformed", `containers: [{name: c, image: NGINX}]`))
	sh.Await(`k get pods`, "changed 1/1 Running 0", "missing 0/1 ImagePullBackOff", "malformed 0/1 InvalidImageName")
	sh.Run(`k set image pod/changed pod/missing c=httpd; k debug changed --image=busybox --container=debugger --profile=general -- sleep 1h`)
	sh.Await(`k get pods; k get pod changed -o jsonpath='{..containerStatuses[0].image} {..ephemeralContainerStatuses[0].state}'`,
		"changed 1/1 Running 1", "missing 1/1 Running 0", `docker.io/library/httpd:latest {"running"`)
}

func TestResize(t *testing.T) {
	sh := shell(t)
	sized := func(name, cpu string) string {
		return pod(name, `nodeName: kindlab-worker2, containers: [{name: c, image: x, resources: {requests: {cpu: `+cpu+`, memory: 64Mi}},
  resizePolicy: [{resourceName: memory, restartPolicy: RestartContainer}]}]`)
	}
	resize := func(requests string) string {
		return `k patch pod app --subresource=resize -p '{"spec": {"containers": [{"name": "c", "resources": {"requests": {` + requests + `}}}]}}'`
	}
	const has = `k get pod app -o jsonpath='{..containerStatuses[0].resources.requests} {..restartCount} [{..conditions[?(@.type=="PodResizePending")].reason}]'`
	sh.Apply(sized("app", "500m") + sized("neighbour", "2"))
	sh.Await(`k get pods`, "app 1/1 Running", "neighbour 1/1 Running")
	sh.Apply(sized("uninvited", "3"))
	sh.Await(`k get pod uninvited`, "OutOfcpu")
	sh.Run(resize(`"cpu": "1"`))
	sh.Await(has, `{"cpu":"1","memory":"64Mi"} 0 []`)
	sh.Run(resize(`"memory": "128Mi"`))
	sh.Await(has, `{"cpu":"1","memory":"128Mi"} 1 []`)
	sh.Run(resize(`"cpu": "3"`))
	sh.Await(has, `{"cpu":"1","memory":"128Mi"} 1 [Deferred]`)
	sh.Run(`k delete pod neighbour`)
	sh.Await(has+`; k events`, `{"cpu":"3","memory":"128Mi"} 1 []`, "ResizeDeferred", "ResizeCompleted")
	sh.Refused(resize(`"cpu": "5"`), "didn't have enough allocatable resources")
}

func TestDeletionWaitsForPreStopHooksAndFinalizers(t *testing.T) {
	sh := shell(t)
	const draining = `containers: [{name: c, image: x, lifecycle: {preStop: {exec: {command: [sleep, 1h]}}}}], terminationGracePeriodSeconds: `
	sh.Apply(pod("slow", draining+"3600") + pod("cut", draining+"1") + pod("held", web))
	sh.Run(`k wait --for=condition=Ready pods --all --timeout=2m; k patch pod held -p '{"metadata": {"finalizers": ["example.com/hold"]}}'
		k delete pods --all --wait=false; k wait --for=delete pod/cut --timeout=2m`)
	sh.Await(`k get pods`, "slow 1/1 Terminating", "held 0/1 Completed")
	sh.Run(`k patch pod held -p '{"metadata": {"finalizers": null}}'; k delete pod slow --grace-period=1 --timeout=2m`)
	sh.Await(`k get pods`, "No resources found")
}
