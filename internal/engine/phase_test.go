package engine

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

func TestTheArchitecturePageDrawsTheTransitions(t *testing.T) {
	page, err := os.ReadFile("../../docs/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	var drawing strings.Builder
	drawing.WriteString("```mermaid\nstateDiagram-v2\n")
	for _, move := range transitions {
		fmt.Fprintf(&drawing, "    %s --> %s: %s\n", move.from, move.to, move.when)
	}
	drawing.WriteString("```\n")
	if !strings.Contains(string(page), drawing.String()) {
		t.Errorf("docs/architecture.md must contain this drawing:\n%s", &drawing)
	}
}
