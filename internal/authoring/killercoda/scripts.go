package killercoda

import (
	"fmt"
	"path"
	"regexp"
	"strings"

	"kindlab/internal/lab"
)

// commandStart is what comes before the name of a command.
const commandStart = `(?m)(?:^|[;&|(!]|\b(?:if|then|do|until|while|sudo)\b)[ \t]*`

var (
	nodeWork   = regexp.MustCompile(commandStart + `(ssh|scp|systemctl|journalctl|crictl|ctr|etcdctl|etcdutl|kubeadm|docker|podman|iptables|apparmor_parser|useradd)[ \t]|(/etc/kubernetes|/var/lib/(?:kubelet|etcd)|/var/log/(?:pods|containers))|(ETCDCTL_API)`)
	internet   = regexp.MustCompile(commandStart + `(apt(?:-get)? |snap |pip3? install|npm install|git clone|helm repo)|\b(?:curl|wget|kubectl|k|helm)\b.*\b(https?://(?:[\w-]+\.)+(?:com|org|io|dev|sh|net)\b)`)
	containers = regexp.MustCompile(`\b(?:kubectl|k)\b[^|;&\n]* (?:exec|logs|attach|cp|port-forward|debug) `)
	nodeName   = regexp.MustCompile(`\b(?:controlplane|node01)\b`)
	// Wherever these lines are, they are about the other platform.
	launch      = regexp.MustCompile(`(?m)^[ \t]*launch\.sh[ \t]*$`)
	sudo        = regexp.MustCompile(`(?m)(^[ \t]*|[;&|] *)sudo +([^-\s])`)
	shellState  = regexp.MustCompile(`(?m)^(cd|export|alias|source) `)
	interactive = regexp.MustCompile(commandStart + `(?:(?:vim?|nano|watch|less|top|k9s|ssh)(?:[ \t]|$)|(?:kubectl|k) (?:.* )?(?:edit|-w|--watch|-it|-ti|port-forward|proxy|logs .*-f)(?:[ \t]|$))`)
	comment     = regexp.MustCompile(`(?m)^[ \t]*#.*$`)
	otherLang   = regexp.MustCompile(`^#!.*\b(python3?|perl|ruby|node)\b`)
)

type findings struct{ needsNode bool }

// inspect notes what some commands ask for that a sandbox does not have.
func (s *scenario) inspect(where, commands string) (f findings) {
	if m := otherLang.FindStringSubmatch(commands); m != nil {
		s.note("%s: needs %s, which a sandbox may not have", where, m[1])
	}
	commands = comment.ReplaceAllString(commands, "")
	if m := nodeWork.FindStringSubmatch(commands); m != nil {
		f.needsNode = true
		s.note("%s: works on the node itself (%s), which a learner cannot reach", where, m[1]+m[2]+m[3])
	}
	if m := internet.FindStringSubmatch(commands); m != nil {
		s.note("%s: needs internet access (%s), which a sandbox does not have; put what it fetches in files/", where, strings.TrimSpace(m[1]+m[2]))
	}
	if name := nodeName.FindString(commands); name != "" && !f.needsNode {
		s.note("%s: names the node %s; nodes have other names here, which kubectl get nodes lists", where, name)
	}
	if containers.MatchString(commands) {
		s.lab.Needs = []string{lab.NeedContainers}
		s.note("it looks inside containers, so it runs on the kind driver only")
	}
	return f
}

// scriptSeconds bounds a background or foreground script: some never end.
const scriptSeconds = 45

// setup runs a page's two scripts as they were written to run: at the same time, since one
// often waits for the other, and whatever their exit status.
func (s *scenario) setup(c content) string {
	if m := shellState.FindStringSubmatch(c.foreground); m != nil {
		s.note("%s: the foreground script runs unseen, so its %s does not reach the learner's terminal", c.where, m[1])
	}
	var out strings.Builder
	for _, script := range [][2]string{{"background", c.background}, {"foreground", c.foreground}} {
		if name, text := script[0], script[1]; text != "" {
			s.inspect(c.where+", "+name, text)
			fmt.Fprintf(&out, "%s=$(cat %s)\ntimeout %d bash -c \"$%[1]s\" &\n", name, heredoc(asBash(s.paths.script(text))), scriptSeconds)
		}
	}
	if out.Len() > 0 {
		out.WriteString("wait\n")
	}
	return out.String()
}

// asBash hands a script in another language to its interpreter.
func asBash(script string) string {
	if m := otherLang.FindStringSubmatch(script); m != nil {
		return path.Base(m[1]) + " - " + heredoc(script)
	}
	return script
}

func heredoc(text string) string {
	end := "END_OF_SCRIPT"
	for strings.Contains(text, end) {
		end += "_"
	}
	return "<<'" + end + "'\n" + text + "\n" + end + "\n"
}
