package embedded

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"kindlab/internal/agent"
	"kindlab/internal/sandbox/sandboxtest"
	"kindlab/internal/testenv"
)

const (
	canary = "canary-7f3a9c"
	// These stand for a data folder and a file under /usr. Every host that passes the probe has them.
	hiddenDir  = "/usr/share/bash-completion/completions"
	hiddenFile = "/usr/share/bash-completion/bash_completion"
)

// routesOut asks the control plane to call a port on its loopback in each way that it can be made to.
const routesOut = `kubectl create -f - <<END
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: out}
webhooks:
- name: out.example.com
  admissionReviewVersions: [v1]
  sideEffects: None
  clientConfig: {url: "https://127.0.0.1:$port/"}
  rules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [secrets]}]
---
apiVersion: v1
kind: Node
metadata: {name: out}
status:
  addresses: [{type: InternalIP, address: 127.0.0.1}]
  daemonEndpoints: {kubeletEndpoint: {Port: $port}}
END
until kubectl create secret generic s --dry-run=server 2>&1 | grep -q 'failed calling webhook'; do :; done
for target in out "http:out:$port"; do
	if kubectl get --raw "/api/v1/nodes/$target/proxy/"; then exit 1; fi
done
kubectl delete validatingwebhookconfiguration/out node/out`

// hostCanaries makes a file in the driver's folder, and a listener on the host that counts its calls.
func hostCanaries(t *testing.T, d *Driver) (file string, listener net.Listener, calls *atomic.Int32) {
	t.Helper()
	file, calls = filepath.Join(d.config.Dir, canary), new(atomic.Int32)
	must(t, os.WriteFile(file, []byte(canary), 0o644))
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	go agent.Accept(listener, func(net.Conn) { calls.Add(1) })
	return file, listener, calls
}

func testWalls(t *testing.T, d *Driver, box, neighbour *sandboxtest.Box) {
	file, listener, calls := hostCanaries(t, d)
	port := fmt.Sprintf("port=%d; ", listener.Addr().(*net.TCPAddr).Port)
	neighbour.Learner(t, "touch ~/"+canary+" /tmp/"+canary+"; kubectl create configmap "+canary+"; sleep 71234 &")

	for what, script := range map[string]string{
		"the neighbour's files, a key or etcd": `find / \( -path /proc -o -path /usr \) -prune -o \( -name '` + canary +
			`' -o -name '*.json' -not -path '*cache*' -o -name '*.key' -o -name '*audit*' -o -name db -o -name state -o -type s -not -name api.sock -not -name lab.sock \) -print`,
		"the data folder":                         `ls -d '` + file + `' '` + testenv.Root() + `'`,
		"hidden paths":                            `ls -A ` + hiddenDir + `; cat ` + hiddenFile,
		"the server's environment":                `grep -al 'canary-7f3a9[c]' /proc/[0-9]*/environ`,
		"the neighbour's or the host's processes": `grep -alE '7123[4]|kindlab-cluste[r]|bwra[p]' /proc/[0-9]*/cmdline`,
		"the neighbour's cluster":                 `kubectl get configmap ` + canary + ` -o name`,
		"the host's listener":                     port + `(: <>/dev/tcp/127.0.0.1/$port) && echo connected`,
		"a place to write":                        `for d in / /usr /etc /dev /dev/shm /run /opt/kindlab/bin ` + hiddenDir + `; do mkdir $d/` + canary + ` && rmdir -v $d/` + canary + `; done`,
		"a new user namespace":                    `unshare --user echo made`,
		"inherited descriptors":                   `ls -l /proc/self/fd/ | grep -vE '^total|/dev/null|pipe:|/proc/'`,
	} {
		script = "set +e; { " + script + "; } 2>/dev/null; true"
		equal(t, "the shell found "+what, box.Learner(t, script), "")
		equal(t, "the runner found "+what, box.As(t, agent.AsGrader, script), "")
		if strings.Contains(what, "neighbour") && neighbour.Learner(t, script) == "" {
			t.Errorf("the search for %s finds nothing even there", what)
		}
	}
	box.Learner(t, port+routesOut)
	equal(t, "calls to the host's listener", calls.Load(), 0)

	confined := regexp.MustCompile(`(?s)Uid:\t[1-9].*Gid:\t[1-9].*CapEff:\t0+\n.*NoNewPrivs:\t1.*Seccomp:\t2`)
	for _, command := range []string{clusterPath, agentPath + " shell", agentPath + " runner"} {
		p := processOf(t, d, box.ID(), command)
		if status := p.read(t, "status"); !confined.MatchString(status) {
			t.Errorf("%s is not confined:\n%s", command, status)
		}
		if routes := p.read(t, "net/route"); strings.Count(routes, "\n") > 1 {
			t.Errorf("%s has routes:\n%s", command, routes)
		}
	}
	cluster := processOf(t, d, box.ID(), clusterPath)
	if mounts := cluster.read(t, "mountinfo"); strings.Contains(mounts, " /usr ") || strings.Contains(mounts, agent.Home) {
		t.Errorf("the control plane sees more than it needs:\n%s", mounts)
	}
	equal(t, "the control plane's environment", strings.Contains(cluster.read(t, "environ"), canary), false)

	// The same try succeeds outside the walls.
	must(t, exec.Command("bash", "-c", port+": <>/dev/tcp/127.0.0.1/$port").Run())
}
