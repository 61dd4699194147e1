// Package starter is the small working lab that a new one begins as.
package starter

import (
	_ "embed"
	"strconv"
	"strings"

	"kindlab/internal/lab"
)

// SchemaFile is where the starter's first line tells editors to find the JSON Schema.
const SchemaFile = ".lab.schema.json"

//go:embed lab.yaml
var text string

// Source returns the starter lab, with a title made from its id.
func Source(id string) lab.Source {
	title := strings.NewReplacer("-", " ", "_", " ").Replace(id)
	if title != "" {
		title = strings.ToUpper(title[:1]) + title[1:]
	}
	return lab.Source{"lab.yaml": {Data: []byte(strings.Replace(text, "title: My lab", "title: "+strconv.Quote(title), 1))}}
}
