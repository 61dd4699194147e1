package kind

import (
	"context"
	"fmt"
	"io"
	"net/netip"
	"slices"

	"kindlab/internal/agent"
	"kindlab/internal/sandbox/audit"
	"kindlab/internal/sandbox/pki"
)

// The caps of the shell's container and, apart, of the runner's. Files in memory count towards the first.
const (
	shellMemory    = 512 << 20
	shellCPUs      = 1
	shellProcesses = 512
	folderBytes    = agent.MaxHome // Each of the home, /tmp and the agent's private folder.
)

const (
	learnerUser  = "1000:1000"
	agentDir     = "/run/kindlab"
	agentAddress = "unix:" + agentDir + "/agent.sock"
)

func (n names) homeVolume() string { return n.full + "-home" }
func (n names) tmpVolume() string  { return n.full + "-tmp" }

func tmpfsOptions(mode string) string {
	return fmt.Sprintf("size=%d,nr_inodes=16k,uid=1000,gid=1000,mode=%s,nosuid,nodev", folderBytes, mode)
}

// createFolders makes the two bounded folders that the shell and the runner share.
func createFolders(ctx context.Context, n names) error {
	for volume, mode := range map[string]string{n.homeVolume(): "755", n.tmpVolume(): "1777"} {
		if err := dockerMake(ctx, nil, "volume", "create", "--label", n.label(),
			"--opt", "type=tmpfs", "--opt", "device=tmpfs", "--opt", "o="+tmpfsOptions(mode), volume); err != nil {
			return err
		}
	}
	return nil
}

// An agentRole is one of a sandbox's two unprivileged containers.
type agentRole struct {
	name, container string
	// users maps each variable that holds a kubeconfig to its user.
	users map[string]string
}

func (n names) shellRole() agentRole {
	return agentRole{"shell", n.shell(), map[string]string{agent.EnvKubeconfig: audit.UserLearner}}
}

func (n names) runnerRole() agentRole {
	return agentRole{"runner", n.runner(), map[string]string{
		agent.EnvKubeconfigOf(agent.AsSetup):  audit.UserSetup,
		agent.EnvKubeconfigOf(agent.AsReplay): audit.UserReplay,
		agent.EnvKubeconfigOf(agent.AsGrader): audit.UserGrader,
	}}
}

func credentials(ca *pki.CA, user string) (pki.Pair, error) {
	if user == audit.UserLearner {
		return ca.Client(user, audit.GroupLearners)
	}
	return ca.Client(user, audit.GroupMasters)
}

// startAgents runs the shell and walls it in. The runner joins its network, so that a check reaches a port that the
// learner has forwarded.
func (d *Driver) startAgents(ctx context.Context, n names, image string, subnet netip.Prefix, ca *pki.CA) error {
	network := []string{"--hostname", "kindlab", "--network", n.full}
	if !d.config.Internet {
		network = append(network, "--dns", "127.0.0.1") // Or the engine would pass questions on, from outside the wall.
	}
	if err := startAgent(ctx, n, n.shellRole(), image, ca, network...); err != nil {
		return err
	}
	if err := d.wall(ctx, n.shell(), subnet); err != nil {
		return err
	}
	return startAgent(ctx, n, n.runnerRole(), image, ca, "--network", "container:"+n.shell())
}

func startAgent(ctx context.Context, n names, role agentRole, image string, ca *pki.CA, network ...string) error {
	args := slices.Concat([]string{
		"run", "--detach", "--pull", "never", "--name", role.container, "--label", n.label(),
		"--user", learnerUser, "--cap-drop", "ALL", "--security-opt", "no-new-privileges", "--read-only",
		"--init=false", "--cgroupns", "private", "--shm-size", "1m", "--ulimit", "core=0",
		"--log-driver", "json-file", "--log-opt", "max-size=1m",
		"--volume", n.homeVolume() + ":" + agent.Home + ":nocopy", "--volume", n.tmpVolume() + ":/tmp:nocopy",
		"--tmpfs", agentDir + ":" + tmpfsOptions("700"),
		"--entrypoint", "kindlab-agent",
	}, caps(shellMemory, shellCPUs, shellProcesses), network)
	// The client adds its own proxy settings, password and all, unless they are given.
	for _, proxy := range []string{"HTTP_PROXY", "HTTPS_PROXY", "FTP_PROXY", "ALL_PROXY", "http_proxy", "https_proxy", "ftp_proxy", "all_proxy"} {
		args = append(args, "--env", proxy+"=")
	}
	var secrets []string // In the client's environment, since anyone on the host can read its arguments.
	for variable, user := range role.users {
		pair, err := credentials(ca, user)
		if err != nil {
			return err
		}
		secrets = append(secrets, variable+"="+string(pki.Kubeconfig("https://"+n.controlPlane()+":6443", ca.Cert, user, pair)))
		args = append(args, "--env", variable)
	}
	return dockerMake(ctx, secrets, append(args, image, "supervise", role.name, "--listen", agentAddress)...)
}

// link reaches a role's agent, over one `docker exec` that lasts no longer than life.
func link(life context.Context, role agentRole) *agent.Mux {
	var args []string
	for variable := range role.users {
		args = append(args, "--env", variable+"=")
	}
	args = append(args, role.container, "kindlab-agent", "relay", agentAddress)
	return agent.NewMux(func(context.Context) (io.ReadWriteCloser, error) { return openStream(life, args...) })
}
