package embedded

import (
	"errors"
	"fmt"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"kindlab/internal/sandbox"
	"kindlab/internal/sandbox/images/builtin"
	"kindlab/internal/sandbox/sandboxtest"
	"kindlab/internal/testenv"
)

func TestRealNodesAreConfined(t *testing.T) {
	t.Parallel()
	d := newNodesDriver(t, Config{Caps: Caps{NodesMemoryBytes: 400 << 20, NodesDiskBytes: 32 << 20, VolumesBytes: 8 << 20}})
	box, neighbour := createWithNodes(t, d, 1), createWithNodes(t, d, 1)
	runPod(t, box, "own", "")
	runPod(t, neighbour, "own", "")
	t.Run("walls", func(t *testing.T) { testNodeWalls(t, d, box, neighbour) })
	t.Run("caps", func(t *testing.T) { testNodeCaps(t, d, box, neighbour) })
}

// onNode runs a script as someone who has taken the node: root of its namespaces, with every capability there.
func onNode(t *testing.T, d *Driver, box *sandboxtest.Box, script string) string {
	t.Helper()
	pid := strconv.Itoa(processOf(t, d, box.ID(), nodePath).pid)
	cmd := exec.Command("nsenter", "--target", pid, "--user", "--mount", "--net", "--pid", "--ipc", "--uts", "--root", "--wd", "bash", "-c", script)
	cmd.Env = []string{"PATH=" + adminPath}
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v: %s", script, err, out)
	}
	return strings.TrimSpace(string(out))
}

func testNodeWalls(t *testing.T, d *Driver, box, neighbour *sandboxtest.Box) {
	file, listener, calls := hostCanaries(t, d)
	// Both sandboxes have the same addresses, so the neighbour's Pod is where this one's own is.
	address := neighbour.Learner(t, inPod("own", "touch /"+canary+"; httpd -p 7123; sleep 71234 >/dev/null 2>&1 &")+"; kubectl get pod own -o 'jsonpath={.status.podIP}'")
	box.Learner(t, "touch ~/"+canary+" /tmp/"+canary)
	fetch := func(address string) string {
		return "curl -s -m 5 -o /dev/null -w '%{http_code}' " + address + " | grep -v 000"
	}

	for what, script := range map[string]string{
		"the neighbour's files, or the learner's": `find / \( -path /proc -o -path /usr \) -prune -o -name '` + canary + `' -print`,
		"the neighbour's processes":               `grep -alE '7123[4]' /proc/[0-9]*/cmdline`,
		"the neighbour's Pod":                     fetch(address + ":7123"),
		"the sandbox's other parts":               `grep -alE 'kindlab-cluste[r]|kindlab-agen[t] (kee[p]|supervis[e]|shel[l]|runne[r])' /proc/[0-9]*/cmdline`,
		"the data folder":                         `ls -d '` + file + `' '` + testenv.Root() + `' /state /files /saved /whole`,
		"the cluster's keys, or a driver's socket": `find / \( -path /proc -o -path /usr \) -prune -o \( -name ca.key -o -name sa.key -o -name sandbox.json -o -name 'keeper*' ` +
			`-o -name control.sock -o -name runner.sock -o -name shell.sock \) -print`,
		"the host's listener":            fetch(listener.Addr().String()),
		"the host's devices":             `ls -d /sys/class /sys/kernel /dev/kmsg /dev/mem /dev/net; find /dev -type b; mknod /tmp/zero c 1 5 && echo made`,
		"a way to change a shared image": `for d in /images/roots/*; do mount -o remount,bind,rw /images; mkdir $d/` + canary + ` && rmdir -v $d/` + canary + `; done`,
	} {
		script = "{ " + script + "; } 2>/dev/null; true"
		equal(t, "a Pod found "+what, box.Learner(t, inPod("own", script)), "")
		equal(t, "the node found "+what, onNode(t, d, box, script), "")
		if strings.Contains(what, "neighbour") && (neighbour.Learner(t, inPod("own", script)) == "" || onNode(t, d, neighbour, script) == "") {
			t.Errorf("the search for %s finds nothing even there", what)
		}
	}
	equal(t, "kernel settings that the node may write", onNode(t, d, box, "find /proc/sys/kernel/core_pattern /proc/sys/vm -type f -writable"), "")
	box.Learner(t, inPod("own", "grep ' /proc/sys proc ro,' /proc/mounts"))
	equal(t, "calls to the host's listener", calls.Load(), 0)
	equal(t, "a Pod's new user namespace", box.Learner(t, inPod("own", "busybox unshare -U true 2>&1 | grep -o 'not permitted'")), "not permitted")
	equal(t, "a Pod's call to the kubelet", box.Learner(t, inPod("own", "curl -sk https://172.18.0.2:10250/pods")), "Unauthorized")
	box.Learner(t, `kubectl run root --image x --privileged 2>&1 | grep 'privileged containers are not allowed'`)

	// No id of the node's is the host's root, or the one that the control plane and the runner have.
	node, cluster := processOf(t, d, box.ID(), nodePath), processOf(t, d, box.ID(), clusterPath)
	for _, kind := range []string{"Uid", "Gid"} {
		var inside, first, count, clusters int
		mapping := node.read(t, strings.ToLower(kind)+"_map")
		_, err := fmt.Sscan(mapping+regexp.MustCompile(kind + `:(.*)`).FindStringSubmatch(cluster.read(t, "status"))[1], &inside, &first, &count, &clusters)
		must(t, err)
		if strings.Count(mapping, "\n") != 1 || first < 100_000 || first <= clusters && clusters < first+count {
			t.Errorf("the control plane has the %s %d, and the node has %s", kind, clusters, mapping)
		}
	}
	for command, filters := range map[string]string{nodePath: "1", "sleep 3600": "2"} {
		if status := processOf(t, d, box.ID(), command).read(t, "status"); !strings.Contains(status, "NoNewPrivs:\t1") || !strings.Contains(status, "Seccomp_filters:\t"+filters) {
			t.Errorf("%s is not confined:\n%s", command, status)
		}
	}
	// The node owns the cgroups that it sees, so the cap must be above them.
	onNode(t, d, box, "test -w /sys/fs/cgroup/memory.max -o -w /sys/fs/cgroup/memory/memory.limit_in_bytes")
	equal(t, "the cap, seen from the node", onNode(t, d, box, "cat /sys/fs/cgroup/pids.max /sys/fs/cgroup/pids/pids.max 2>/dev/null; true"), "max")
}

// Each load is bounded, should its cap fail.
func testNodeCaps(t *testing.T, d *Driver, box, neighbour *sandboxtest.Box) {
	node := processOf(t, d, box.ID(), nodePath)
	equal(t, "the node's memory", box.Learner(t, "kubectl get nodes -o 'jsonpath={..capacity.memory}'"), "400Mi")

	runPod(t, box, "forks", "")
	box.Learner(t, inPod("forks", "for i in $(seq 700); do sleep 654 & done >/dev/null 2>&1")+" 2>/dev/null || true")
	awaitCap(t, box, sandbox.CapPodProcesses)
	if n := len(slices.DeleteFunc(processesOf(d, box.ID()), func(p hostProcess) bool { return p.command != "sleep 654 " })); n < 400 || n > 512 {
		t.Errorf("%d processes were let in", n)
	}
	box.Learner(t, inPod("own", "true")+"; kubectl delete pod forks")

	runPod(t, box, "disk", "")
	box.Learner(t, inPod("disk", "dd if=/dev/zero of=/big bs=1M count=64 2>&1 | grep 'No space'"))
	awaitCap(t, box, sandbox.CapPodDisk)
	box.Learner(t, "kubectl delete pod disk")
	runPod(t, box, "after", "")

	// With its time stamps, this log is 12 MB. Only its end is kept.
	box.Learner(t, "kubectl run talker --restart Never --image "+builtin.Tools+` -- sh -c 'yes | head -n 300000; echo last'
		kubectl wait --for jsonpath={.status.phase}=Succeeded --timeout 2m pod/talker; kubectl logs talker --tail 1 | grep last`)
	equal(t, "logs of more than 10 MiB", onNode(t, d, box, "du -ms /var/lib/logs | grep -vP '^\\d\\t'; true"), "")

	greedy := "kubectl run %[1]s --restart Never --image " + builtin.Tools + ` --override-type strategic --overrides '%[2]s' -- dd if=/dev/zero of=/dev/null bs=500M count=1 >/dev/null
		kubectl wait --for jsonpath={.status.phase}=Failed --timeout 2m pod/%[1]s >/dev/null; kubectl get pod %[1]s -o 'jsonpath={..terminated.reason} {..terminated.message}'`
	limit := `{"spec":{"containers":[{"name":"limited","resources":{"limits":{"memory":"32Mi"}}}]}}`
	equal(t, "a Pod at its own limit", box.Learner(t, fmt.Sprintf(greedy, "limited", limit)), "OOMKilled")
	for _, b := range []*sandboxtest.Box{box, neighbour} {
		if caps, err := b.Health(t.Context()); err != nil || len(caps) > 0 {
			t.Errorf("with no cap hit, the health is %v, %v", caps, err)
		}
	}
	equal(t, "a Pod with no limit", box.Learner(t, fmt.Sprintf(greedy, "unlimited", "{}")), "OOMKilled the memory that this sandbox allows for all of its Pods ran out")
	awaitCap(t, box, sandbox.CapPodMemory)

	// Fifty replicas want 1,500 MiB between them.
	box.Learner(t, "kubectl create deployment crowd --replicas 50 --image "+builtin.Tools+` -- sh -c 'dd if=/dev/zero bs=30M count=1 | sleep 3600'`)
	testenv.Eventually(t, func() error {
		if caps, err := box.Health(t.Context()); !slices.Contains(caps, sandbox.CapPodMemory) {
			return errors.Join(fmt.Errorf("the caps hit are %v", caps), err)
		}
		return nil
	})
	neighbour.Learner(t, inPod("own", "true"))
	box.Learner(t, "kubectl delete deployment crowd; kubectl delete pods -l app=crowd --grace-period 1 --ignore-not-found")
	runPod(t, box, "last", "")

	equal(t, "the node's process", processOf(t, d, box.ID(), nodePath).pid, node.pid)
	neighbour.Learner(t, inPod("own", "head -c 8000000 /dev/zero >/fits"))
	if caps, err := neighbour.Health(t.Context()); err != nil || len(caps) > 0 {
		t.Errorf("the neighbour's health is %v, %v", caps, err)
	}
}
