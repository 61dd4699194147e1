package wire_test

import (
	"strings"
	"testing"

	"kindlab/internal/controlplane/wire"
)

func TestReadConfigNamesWhatIsWrong(t *testing.T) {
	for input, want := range map[string]string{
		``:                              "standard input",
		`{"nodes": 1}`:                  "no stateDir",
		`{"stateDir": "s"}`:             "0 nodes",
		`{"stateDir": "s", "nodes": 4}`: "1 to 3",
		`{"stateDir": "s", "node": 1}`:  `unknown field "node"`,
	} {
		if _, err := wire.ReadConfig(strings.NewReader(input)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", input, err, want)
		}
	}
}
