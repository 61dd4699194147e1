package killercoda

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"kindlab/internal/lab"
)

// relocation moves what a scenario keeps in root's folders into the learner's home, the same
// way in its text, scripts and assets. It maps an old folder to a new one.
type relocation struct {
	folders map[string]string
	used    map[string]bool
}

var (
	// systemFolders hold what the sandbox itself provides, so they stay where they are.
	systemFolders = strings.Fields("/bin /dev /etc /home /lib /proc /run /sbin /sys /tmp /usr /var")
	absolutePath  = regexp.MustCompile(`(^|[\s"'` + "`" + `=<>(*])((?:/[\w.-]+)+)`)
	writtenPath   = regexp.MustCompile(`(?:\b(?:mkdir|touch|tee)(?: +-\S+)* +|[^-=]>>? *)["']?(/[\w.-]+)`)
	// A path on such a line is inside a container or on a node.
	elsewhere = regexp.MustCompile(`(?i)\b(mountPath|hostPath|path|command|args|workingDir)"?:|\b(kubectl|k)\b.* -- `)
)

func relocationOf(pages []content, assets map[string][]asset) relocation {
	r := relocation{used: map[string]bool{}, folders: map[string]string{
		"/root": lab.Home, "/home/ubuntu": lab.Home, "/home/scrapbook/tutorial": lab.Home,
		"/opt": lab.Home + "/opt", "/ks": lab.Home + "/ks", "/usr/local/bin": lab.Home + "/.local/bin",
	}}
	add := func(folder string) {
		if _, known := r.folders[folder]; !known && !slices.Contains(systemFolders, folder) && strings.Trim(folder, "/.") != "" {
			r.folders[folder] = lab.Home + folder
		}
	}
	for _, c := range pages {
		for line := range strings.Lines(strings.Join([]string{c.text, c.answer, c.background, c.foreground}, "\n")) {
			for _, m := range writtenPath.FindAllStringSubmatch(onThisMachine(line), -1) {
				add(m[1])
			}
		}
	}
	for _, list := range assets {
		for _, a := range list {
			if m := absolutePath.FindStringSubmatch(a.Target); m != nil {
				add("/" + strings.Split(m[2], "/")[1])
			}
		}
	}
	return r
}

// onThisMachine cuts a line where its paths stop being the shell's.
func onThisMachine(line string) string {
	if at := elsewhere.FindStringIndex(line); at != nil {
		return line[:at[1]]
	}
	return line
}

// text rewrites the absolute paths in any text.
func (r relocation) text(text string) string {
	var out strings.Builder
	for line := range strings.Lines(text) {
		here, end := len(onThisMachine(line)), 0
		for _, m := range absolutePath.FindAllStringSubmatchIndex(line, -1) {
			// A redirection is the shell's own, even after kubectl exec --.
			if redirected := strings.HasSuffix(strings.TrimRight(line[:m[4]], " "), ">") && !strings.ContainsAny(line[m[5]:], `"'`); m[4] < here || redirected {
				out.WriteString(line[end:m[4]] + r.path(line[m[4]:m[5]]))
				end = m[5]
			}
		}
		out.WriteString(line[end:])
	}
	return out.String()
}

func (r relocation) path(old string) string {
	bare := strings.TrimRight(old, ".") // A sentence may end with it.
	for from, to := range r.folders {
		if bare == from || strings.HasPrefix(old, from+"/") {
			r.used[from] = true
			return to + old[len(from):]
		}
	}
	return old
}

// script also drops what only root on the other platform needs.
func (r relocation) script(text string) string {
	return r.text(sudo.ReplaceAllString(launch.ReplaceAllString(text, "true # The cluster is already up."), "$1$2"))
}

// preparation makes the folders that the scenario takes for granted.
func (r relocation) preparation() (script string) {
	for _, from := range slices.Sorted(maps.Keys(r.used)) {
		switch from {
		case "/opt":
			script += "mkdir -p " + r.folders[from] + "\n"
		case "/usr/local/bin":
			script += "mkdir -p " + r.folders[from] + "\nPATH=$PATH:" + r.folders[from] + "\n"
		case "/ks": // Scripts wait there for Killercoda to say that the cluster is up.
			script += "mkdir -p " + r.folders[from] + " && touch " + r.folders[from] + "/.k8sfinished\n"
		}
	}
	return script
}
