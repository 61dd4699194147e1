// Package locales embeds the interface's text: one AREA.LANGUAGE.yaml for each area and language.
package locales

import "embed"

// FS holds the catalogue.
//
//go:embed *.yaml
var FS embed.FS
