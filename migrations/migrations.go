// Package migrations embeds the database's schema. Migrations go forward only, and a released one is never edited.
package migrations

import "embed"

// FS holds the migrations.
//
//go:embed *.sql
var FS embed.FS
