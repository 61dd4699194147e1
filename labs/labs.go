// Package labs holds the course that ships inside kindlab.
package labs

import "embed"

// FS holds one folder per lab, named by the lab's id. The pattern takes what is in folders only, so no Go file is embedded.
//
//go:embed */*
var FS embed.FS
