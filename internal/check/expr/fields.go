package expr

import (
	"slices"
	"strings"

	"github.com/google/cel-go/common/ast"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/json"
)

// Longer values, or more of them, would bury the message.
const maxFieldText, maxFields = 160, 2

// fieldsRead gives the fields of self that a clause reads, for one that compares nothing that can be shown, such as a loop.
func fieldsRead(clause ast.Expr, self map[string]any) (found []Operand) {
	var paths []string
	ast.PreOrderVisit(clause, ast.NewExprVisitor(func(e ast.Expr) {
		if path := selfPath(e); strings.Contains(path, ".") {
			paths = append(paths, path)
		}
	}))
	for i, path := range paths {
		partOfAnother := slices.ContainsFunc(paths, func(other string) bool { return strings.HasPrefix(other, path+".") })
		if partOfAnother || slices.Index(paths, path) < i || path == "self.metadata.name" || len(found) == maxFields {
			continue
		}
		value, there, _ := unstructured.NestedFieldNoCopy(self, strings.Split(path, ".")[1:]...)
		if text, err := json.Marshal(value); there && err == nil && len(text) <= maxFieldText {
			found = append(found, Operand{Source: path, Value: string(text)})
		}
	}
	return found
}

// selfPath is "self.a.b" for such a chain of selections, and otherwise "".
func selfPath(e ast.Expr) string {
	switch {
	case e.Kind() == ast.IdentKind && e.AsIdent() == "self":
		return "self"
	case e.Kind() == ast.SelectKind:
		if parent := selfPath(e.AsSelect().Operand()); parent != "" {
			return parent + "." + e.AsSelect().FieldName()
		}
	}
	return ""
}
