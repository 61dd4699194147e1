package roster

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"kindlab/internal/classroom/sheet"
	"kindlab/internal/locale"
)

// titleRows is how many rows that are not empty may stand above the header.
const titleRows = 20

// row is a row that is not empty, with its cells tidied.
type row struct {
	number int
	cells  []string
}

// readRows reads up to limit rows. A syntax error is Problems, and comes with the rows before it.
func readRows(text string, separator rune, limit int) ([]row, error) {
	r := csv.NewReader(strings.NewReader(text))
	r.Comma, r.FieldsPerRecord, r.LazyQuotes, r.TrimLeadingSpace = separator, -1, true, separator != '\t'
	var rows []row
	wrapped := 0 // Line breaks inside cells, which a spreadsheet does not count as rows.
	for len(rows) < limit {
		start := r.InputOffset()
		cells, err := r.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return nil, err
		}
		line, _ := r.FieldPos(0)
		number, breaks := line-wrapped, 0
		for i, cell := range cells {
			breaks += strings.Count(cell, "\n")
			cells[i] = tidy(cell)
		}
		// Quotes are read leniently, for Ann "Nan" Lee. One left open would swallow the people below it.
		if breaks > 0 && !wellQuoted(text[start:r.InputOffset()], separator) {
			return rows, Problems{{number, locale.M("roster.open_quote")}}
		}
		wrapped += breaks
		if slices.ContainsFunc(cells, func(cell string) bool { return cell != "" }) {
			rows = append(rows, row{number, cells})
		}
	}
	return rows, nil
}

func wellQuoted(record string, separator rune) bool {
	r := csv.NewReader(strings.NewReader(record))
	r.Comma, r.TrimLeadingSpace = separator, separator != '\t'
	_, err := r.Read()
	return err == nil
}

var invisible = strings.NewReplacer("\uFEFF", "", "\u200B", "", "\u00AD", "")

func tidy(cell string) string {
	return sheet.Plain(strings.Join(strings.Fields(norm.NFC.String(invisible.Replace(cell))), " "))
}

// header is where each field is. Its zero value is a list without a header.
type header struct {
	// rows is how many rows to pass over: the title and the header itself.
	rows    int
	width   int
	columns [fieldCount][]int
}

// findHeader takes the first row that heads a column of addresses, unless people come before it.
func findHeader(rows []row) header {
	var found header
	for i, r := range rows {
		h := header{rows: i + 1, width: len(r.cells)}
		known := 0
		for column, cell := range r.cells {
			if f := fieldOf(cell); f != ignored {
				h.columns[f] = append(h.columns[f], column)
				known++
			}
		}
		if h.columns[address] == nil {
			h.columns[address] = h.columns[username]
		}
		people := slices.ContainsFunc(r.cells, isAddress)
		switch {
		case h.columns[address] != nil && !people && known > 1:
			return h
		case h.columns[address] != nil && !people && found.rows == 0:
			found = h
		case people && found.rows > 0:
			return found
		}
	}
	return found
}

// findSeparator picks the separator under which the file has the best header or, failing that, the most addresses.
func findSeparator(text string) rune {
	best, most := ',', 0
	for _, separator := range ",;\t|" {
		rows, _ := readRows(text, separator, titleRows+1)
		score := 0
		for _, columns := range findHeader(rows).columns {
			score += 1000 * min(1, len(columns))
		}
		for _, r := range rows {
			if slices.ContainsFunc(r.cells, isAddress) {
				score++
			}
		}
		if score > most {
			best, most = separator, score
		}
	}
	return best
}
