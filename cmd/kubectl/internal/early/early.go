// Package early takes about half the CPU out of kubectl's start, most of which is spent initialising packages.
// Go initialises this one before kubectl's commands only because it imports so little: keep it so.
package early

import (
	"cmp"
	"os"
	"runtime/debug"
	"strings"

	"k8s.io/kubectl/pkg/util/i18n"
)

func init() {
	debug.SetGCPercent(800) // Most commands end before their garbage matters.
	// At each start kubectl would zip, unzip and parse a catalogue that translates English into English.
	language, _, _ := strings.Cut(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"), "C"), ".")
	if language == "C" || strings.HasPrefix(language, "en_") {
		_ = i18n.SetLoadTranslationsFunc(func() error { return nil }) // Being too late only costs time.
	}
}
