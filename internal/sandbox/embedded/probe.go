package embedded

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"kindlab/internal/sandbox"
	"kindlab/internal/sandbox/embedded/keeper"
)

// Problem is a reason why this host cannot run embedded sandboxes.
type Problem struct {
	What string
	// Fix is the command that mends it, or else advice.
	Fix string
}

func (p *Problem) Error() string { return p.What + "\nTo mend it: " + p.Fix }

// Probe builds a sandbox's walls and runs a program within them. It returns a *Problem if it cannot.
func Probe(ctx context.Context, programs sandbox.Programs) error {
	dir, err := filepath.Abs(string(programs))
	if err != nil {
		return err
	}
	_, err = probe(ctx, Config{Programs: sandbox.Programs(dir), Caps: Caps{}.withDefaults()})
	return err
}

func probe(ctx context.Context, config Config) (bwrap string, err error) {
	if bwrap, err = findTools("/"); err != nil {
		return "", err
	}
	for _, program := range []string{config.Programs.Agent(), config.Programs.Cluster(), config.Programs.Kubectl()} {
		info, err := os.Stat(program)
		if err != nil {
			return "", &Problem{What: program + " is missing.", Fix: "make build"}
		}
		if os.Getuid() == 0 && info.Mode()&0o005 != 0o005 {
			return "", &Problem{What: "Sandboxes do not run as root, so they cannot run " + program + ".", Fix: "chmod a+rx " + program}
		}
	}
	walls, err := outerWalls(config)
	if err != nil {
		return "", &Problem{What: err.Error() + ".", Fix: "keep kindlab's data and labs in folders of their own"}
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	trial := keeper.Part{Walls: agentWalls(), Command: []string{"bash", "-c", ":"}, Env: []string{"PATH=" + systemPath}}
	plan := keeper.Plan{Bwrap: bwrap, UID: hostUID(""), Trial: true, Parts: []keeper.Part{trial}}
	if output, err := keeperCommand(ctx, walls, plan).CombinedOutput(); err != nil {
		return "", diagnose("/", bwrap, fmt.Sprintf("%s (%v)", strings.TrimSpace(string(output)), err))
	}
	return bwrap, nil
}

// findTools looks only where sandboxes can see, under root, and returns bubblewrap's path.
func findTools(root string) (bwrap string, err error) {
	find := func(names ...string) string {
		for _, dir := range filepath.SplitList(systemPath) {
			for _, name := range names {
				if path := filepath.Join(root, dir, name); exists(path) {
					return path
				}
			}
		}
		return ""
	}
	var missing []string
	for name, present := range map[string]bool{
		"bubblewrap": find("bwrap") != "", "bash": find("bash") != "", "jq": find("jq") != "", "less": find("less") != "",
		"vim": find("vim", "vi", "nano") != "", "tar": find("tar") != "", "gzip": find("gzip") != "",
		"bash-completion": exists(filepath.Join(root, "usr/share/bash-completion/bash_completion")),
	} {
		if !present {
			missing = append(missing, name)
		}
	}
	if len(missing) == 0 {
		return find("bwrap"), nil
	}
	slices.Sort(missing)
	install := "sudo apt-get install -y "
	if find("dnf") != "" {
		install = "sudo dnf install -y "
	} else if find("pacman") != "" {
		install = "sudo pacman -S "
	}
	return "", &Problem{
		What: "Embedded sandboxes need programs that are not installed: " + strings.Join(missing, ", ") + ".",
		Fix:  install + strings.Join(missing, " "),
	}
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// diagnose explains a failed trial by the kernel's settings under root.
func diagnose(root, bwrap, failure string) *Problem {
	set := func(name, value string) bool {
		text, _ := os.ReadFile(filepath.Join(root, "proc/sys", name)) // Not every kernel has every setting.
		return strings.TrimSpace(string(text)) == value
	}
	p := &Problem{What: "Bubblewrap cannot confine a sandbox here, and kindlab runs none unconfined: " + failure}
	switch {
	case strings.Contains(failure, "Unknown option"):
		p.Fix = "install bubblewrap 0.8 or later"
	case set("user/max_user_namespaces", "0"):
		p.Fix = "sudo sysctl -w user.max_user_namespaces=15000"
	case set("kernel/unprivileged_userns_clone", "0"):
		p.Fix = "sudo sysctl -w kernel.unprivileged_userns_clone=1"
	case set("kernel/apparmor_restrict_unprivileged_userns", "1"):
		p.Fix = fmt.Sprintf(`echo 'abi <abi/4.0>, profile kindlab-bwrap %s flags=(unconfined) { userns, }' | `+
			`sudo tee /etc/apparmor.d/kindlab-bwrap && sudo apparmor_parser -r /etc/apparmor.d/kindlab-bwrap`, bwrap)
	default:
		p.Fix = "run kindlab where user namespaces are allowed, which in a container they usually are not, or use --driver kind"
	}
	return p
}
