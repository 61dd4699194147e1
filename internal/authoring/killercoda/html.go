package killercoda

import (
	"fmt"
	"net/url"
	"path"
	"regexp"
	"strings"

	"kindlab/internal/lab"
)

// aside is a tip or a solution that was folded away in a step's text.
type aside struct {
	text     string
	solution bool
}

var (
	details     = regexp.MustCompile(`(?is)<details[^>]*>\s*<summary[^>]*>(.*?)</summary>(.*?)</details>`)
	isSolution  = regexp.MustCompile(`(?i)solu[tcç]|answer|respuesta|resposta|решение`)
	isTip       = regexp.MustCompile(`(?i)\btips?\b|hint|help|pista|dica|подсказка`)
	outerBreaks = regexp.MustCompile(`(?i)^(\s|<br\s*/?>)+|(\s|<br\s*/?>)+$`)
	// The address is in group 2 or 4; group 1 is the description. A code span matches with neither.
	picture = regexp.MustCompile("`[^`]*`|" + `!\[([^\]]*)\]\(\s*<?([^()\s>]+)>?[^()]*\)|(<img\b[^>]*?\bsrc=["']?)([^"'\s>]+)[^>]*>`)
)

// cutAsides takes the tips and solutions out of a text. Other <details> stay.
func cutAsides(text string) (rest string, asides []aside) {
	rest = details.ReplaceAllStringFunc(text, func(whole string) string {
		m := details.FindStringSubmatch(whole)
		solution := isSolution.MatchString(m[1])
		if !solution && !isTip.MatchString(m[1]) || strings.Contains(m[2], "<details") {
			return whole
		}
		asides = append(asides, aside{outerBreaks.ReplaceAllString(m[2], ""), solution})
		return ""
	})
	return outerBreaks.ReplaceAllString(rest, ""), asides
}

// pictures copies the pictures of a line of prose into images/.
func (s *scenario) pictures(c content, line string) string {
	return picture.ReplaceAllStringFunc(line, func(whole string) string {
		m := picture.FindStringSubmatch(whole)
		description, address := m[1], m[2]+m[4]
		if address == "" {
			return whole
		}
		if strings.Contains(address, "//") {
			s.note("%s: a picture on another site became a link; save it in images/ to show it", c.where)
			return fmt.Sprintf("[%s](%s)", strings.TrimSpace(description+" (picture)"), address)
		}
		name := address
		if u, err := url.Parse(address); err == nil {
			name = u.Path
		}
		for _, from := range []string{path.Join(c.textDir, name), path.Join(s.dir, name), path.Join(s.dir, "assets", path.Base(name))} {
			to := "images/" + slug(strings.TrimSuffix(strings.TrimPrefix(from, s.dir+"/"), path.Ext(from))) + path.Ext(from)
			if lab.ValidID(path.Base(to)) && exists(s.fsys, from) && s.addFile(to, from, false) {
				at := strings.LastIndex(whole, address)
				if m[3] != "" {
					at = len(m[3])
				}
				return whole[:at] + to + whole[at+len(address):]
			}
		}
		s.note("%s: the picture %s is left out: it is not in the source folder", c.where, address)
		return description
	})
}
