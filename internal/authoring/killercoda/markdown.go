package killercoda

import (
	"regexp"
	"strings"
)

// marker follows code. Any other {{...}} may be a template that is being taught, and stays.
const marker = `\{\{\s*((?:exec|execute|copy|open|interrupt)(?: [\w -]*)?|)\s*\}\}`

var (
	openingFence = regexp.MustCompile("^([ \t>]*)(```+|~~~+)[ \t]*([^`{\\s]*)[^`]*$")
	closingFence = regexp.MustCompile("^(.*?)(```+|~~~+)[ \t]*(?:" + marker + ")?[ \t]*$")
	// Code spans are matched whether or not a marker follows, so that backticks pair up rightly.
	codeSpan = regexp.MustCompile("(?:```([^`]+)```|``((?:[^`]|`[^`])+)``|`([^`]+)`)( ?" + marker + ")?")
	listItem = regexp.MustCompile(`^[ \t]*(?:(?:[-*+]|\d+[.)]) +)?`)
	port     = regexp.MustCompile(`\{\{TRAFFIC_\w+\}\}|\[\[(?:HOST\d?_SUBDOMAIN|KATACODA_HOST)\]\]`)
	portLink = regexp.MustCompile(`\[([^\[\]]*)\]\([^()\s]*(?:` + port.String() + `)[^()\s]*\)`)
)

func runs(marker string) bool { return strings.HasPrefix(marker, "exec") }

// markdown converts a text, and returns the commands that run on a click.
func (s *scenario) markdown(c content, text string) (string, []string) {
	if port.MatchString(text) {
		s.note("%s: links to an exposed port, and no port of a sandbox is open to the browser; use curl in the terminal", c.where)
		text = portLink.ReplaceAllString(text, "$1")
	}
	w := &rewriter{scenario: s, page: c}
	lines := strings.Split(text, "\n")
	var prose []string
	for i := 0; i < len(lines); i++ {
		if m := openingFence.FindStringSubmatch(lines[i]); m != nil {
			w.prose(strings.Join(prose, "\n"))
			prose = nil
			i += w.fence(m[1], m[2], m[3], lines[i+1:])
		} else if prose = append(prose, lines[i]); strings.TrimSpace(lines[i]) == "" {
			w.prose(strings.Join(prose, "\n") + "\n")
			prose = nil
		}
	}
	w.prose(strings.Join(prose, "\n"))
	s.inspect(c.where, strings.Join(w.commands, "\n"))
	return strings.TrimSpace(w.out.String()), w.commands
}

type rewriter struct {
	*scenario
	page     content
	out      strings.Builder
	commands []string
}

// fence writes a fenced block, and returns how many of the lines it took.
func (w *rewriter) fence(indent, ticks, language string, lines []string) int {
	var code []string
	mark, taken := "", len(lines)
	for i, line := range lines {
		m := closingFence.FindStringSubmatch(line)
		// With a marker, the closing fence may follow the last line of code.
		bare := m != nil && strings.Trim(m[1], " \t>") == ""
		if m != nil && strings.HasPrefix(m[2], ticks) && (bare || m[3] != "") {
			if !bare {
				code = append(code, strings.TrimPrefix(m[1], indent))
			}
			mark, taken = m[3], i+1
			break
		}
		code = append(code, strings.TrimPrefix(line, indent))
	}
	w.block(indent, ticks, language, strings.Join(code, "\n"), runs(mark))
	return taken
}

func (w *rewriter) block(indent, ticks, language, code string, run bool) {
	if code = w.paths.script(code); run {
		language, w.commands = "sh run", append(w.commands, code)
	}
	// Markdown takes a fence right after a line of HTML for more HTML.
	if written := w.out.String(); written != "" && !strings.HasSuffix(written, "\n\n") && !strings.Contains(indent, ">") {
		w.out.WriteString("\n")
	}
	for line := range strings.SplitSeq(ticks+language+"\n"+code+"\n"+ticks, "\n") {
		w.out.WriteString(indent + line + "\n")
	}
}

// prose writes one paragraph. Only a fence can be run here, so a clickable span that stands alone
// becomes one, and one inside a sentence is repeated as one after its line.
func (w *rewriter) prose(text string) {
	var line string
	var pending []string
	flush := func() {
		if line != "" || len(pending) == 0 {
			w.out.WriteString(w.pictures(w.page, w.paths.text(line)) + "\n")
		}
		indent := strings.Repeat(" ", len(listItem.FindString(line)))
		for _, command := range pending {
			w.block(indent, "```", "", command, true)
		}
		line, pending = "", nil
	}
	for text != "" {
		m, end := codeSpan.FindStringSubmatchIndex(text), strings.IndexByte(text, '\n')
		switch {
		case end >= 0 && (m == nil || end < m[0]):
			line, text = line+text[:end], text[end+1:]
			flush()
		case m == nil:
			line, text = line+text, ""
		default:
			parts := codeSpan.FindStringSubmatch(text)
			line, text = line+text[:m[0]], text[m[1]:]
			rest, _, _ := strings.Cut(text, "\n")
			run := runs(parts[5]) && !strings.HasPrefix(strings.TrimSpace(line), "|") // A table's cell cannot hold a fence.
			if run {
				pending = append(pending, strings.TrimSpace(parts[1]+parts[2]+parts[3]))
			}
			if run && strings.TrimSpace(line+rest) == "" {
				line, text = "", text[len(rest):]
			} else {
				line += strings.TrimSuffix(parts[0], parts[4])
			}
		}
	}
	if line != "" || len(pending) > 0 {
		flush()
	}
}
