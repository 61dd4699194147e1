package lab

import (
	"bytes"
	"flag"
	"os"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the committed JSON Schema")

func TestCommittedSchemaIsCurrent(t *testing.T) {
	const path = "../../docs/instructor/lab.schema.json"
	if *update {
		must(t, os.WriteFile(path, Schema(), 0o644))
	}
	committed, err := os.ReadFile(path)
	must(t, err)
	if !bytes.Equal(committed, Schema()) {
		t.Error("the types have changed; run: go test ./internal/lab -run Schema -update")
	}
	if bytes.Contains(Schema(), []byte(`"description": ""`)) {
		t.Error("a key has no description; add it to schema_text.go")
	}
}
