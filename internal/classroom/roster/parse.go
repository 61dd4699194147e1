package roster

import (
	"bytes"
	"cmp"
	"net/mail"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"kindlab/internal/locale"
)

// Parse reads a roster. Its error is Problems where rows are at fault, and otherwise one for users.
// hasAccount lets a username that is no address through, so that any export can be imported.
func Parse(data []byte, hasAccount func(username string) bool) ([]Person, error) {
	switch {
	case len(data) > MaxBytes:
		return nil, ErrTooLarge
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		return nil, locale.Err(locale.Invalid, "roster.workbook")
	case !utf8.Valid(data) || bytes.IndexByte(data, 0) >= 0:
		return nil, locale.Err(locale.Invalid, "roster.not_utf8")
	}
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.TrimPrefix(string(data), "\uFEFF"))
	rows, err := readRows(text, findSeparator(text), MaxRows+titleRows+2)
	if err != nil {
		return nil, err
	}
	h := findHeader(rows[:min(len(rows), titleRows+1)])
	if len(h.columns[address]) > 1 {
		return nil, Problems{{rows[h.rows-1].number, locale.M("roster.two_columns")}}
	}
	if len(rows)-h.rows > MaxRows {
		return nil, locale.Err(locale.TooLarge, "roster.too_many", "Limit", MaxRows)
	}
	list := list{hasAccount: hasAccount, seen: map[string]int{}}
	for _, r := range rows[h.rows:] {
		if h.rows == 0 {
			list.addBare(r)
		} else if !slices.Equal(r.cells, rows[h.rows-1].cells) { // Joined files repeat their header.
			list.addHeaded(h, r)
		}
	}
	if list.problems != nil {
		return nil, list.problems
	}
	if list.people == nil {
		return nil, locale.Err(locale.Invalid, "roster.empty")
	}
	return list.people, nil
}

type list struct {
	hasAccount func(string) bool
	people     []Person
	seen       map[string]int
	problems   Problems
}

func (l *list) refuse(row int, key string, pairs ...any) {
	l.problems = append(l.problems, Problem{row, locale.M(key, pairs...)})
}

func (l *list) addHeaded(h header, r row) {
	if len(r.cells) > h.width && strings.Join(r.cells[h.width:], "") != "" {
		l.refuse(r.number, "roster.extra_cells")
		return
	}
	cell := func(f field) string {
		if columns := h.columns[f]; columns != nil && columns[0] < len(r.cells) {
			return r.cells[columns[0]]
		}
		return ""
	}
	parts := []string{cmp.Or(cell(firstName), cell(name)), cell(middleName), cell(lastName)}
	whole := cmp.Or(cell(fullName), strings.Join(strings.Fields(strings.Join(parts, " ")), " "))
	l.add(Person{Row: r.number, Address: cell(address), Name: whole, Role: cell(role), StudentID: cell(studentID)})
}

// addBare reads a row of a file without a header: only addresses, or one address and a name.
func (l *list) addBare(r row) {
	var addresses, others []string
	for _, cell := range r.cells {
		if strings.Contains(cell, "@") {
			addresses = append(addresses, cell)
		} else if cell != "" {
			others = append(others, cell)
		}
	}
	switch {
	case len(addresses) == 0:
		l.add(Person{Row: r.number, Address: others[0], Name: strings.Join(others[1:], " ")})
	case len(others) == 0 && len(l.people)+len(addresses) > MaxRows:
		l.refuse(r.number, "roster.too_many", "Limit", MaxRows)
	case len(others) == 0:
		for _, one := range addresses {
			l.add(Person{Row: r.number, Address: one})
		}
	case len(addresses) == 1 && len(others) == 1:
		l.add(Person{Row: r.number, Address: addresses[0], Name: others[0]})
	default:
		l.refuse(r.number, "roster.needs_header")
	}
}

func (l *list) add(p Person) {
	written, writtenRole := p.Address, p.Role
	parsed, valid := parseAddress(p.Address)
	if valid {
		p.Address, p.Name = parsed.Address, cmp.Or(p.Name, parsed.Name)
	}
	p.Address = strings.ToLower(p.Address)
	var knownRole bool
	p.Role, knownRole = roleOf(p.Role)
	earlier, repeated := l.seen[p.Address]
	switch {
	case written == "":
		l.refuse(p.Row, "roster.no_address")
	case !valid && !l.hasAccount(p.Address):
		l.refuse(p.Row, "roster.bad_address", "Value", clip(written))
	case !knownRole:
		l.refuse(p.Row, "roster.bad_role", "Value", clip(writtenRole))
	case utf8.RuneCountInString(p.Name) > MaxName || utf8.RuneCountInString(p.StudentID) > MaxName:
		l.refuse(p.Row, "roster.long_cell", "Limit", MaxName)
	case strings.ContainsFunc(p.Name+p.StudentID, unicode.IsControl):
		l.refuse(p.Row, "roster.control")
	case repeated:
		// The same row twice says nothing new. Anything else would be a guess.
		if first := l.people[earlier]; first.Name != p.Name || first.Role != p.Role || first.StudentID != p.StudentID {
			l.refuse(p.Row, "roster.repeated", "Value", p.Address, "Row", first.Row)
		}
	default:
		l.seen[p.Address] = len(l.people)
		l.people = append(l.people, p)
	}
}

// parseAddress also takes what mail programs copy: "Name <address>" and "mailto:address".
func parseAddress(cell string) (*mail.Address, bool) {
	if len(cell) > 254 || !strings.Contains(cell, "@") {
		return nil, false
	}
	parsed, err := mail.ParseAddress(strings.TrimPrefix(cell, "mailto:"))
	if err != nil {
		return nil, false
	}
	local, domain, _ := strings.Cut(parsed.Address, "@")
	return parsed, strings.Contains(domain, ".") && !strings.ContainsAny(local+domain, " \",;|@<>[]")
}

func isAddress(cell string) bool {
	_, valid := parseAddress(cell)
	return valid
}

func clip(text string) string {
	if runes := []rune(text); len(runes) > 60 {
		return string(runes[:60]) + "…"
	}
	return text
}
