package expr_test

import (
	"fmt"
	"strings"
	"testing"

	"kindlab/internal/check/expr"
)

func TestAuthorsSlipsAreFoundWithoutACluster(t *testing.T) {
	for source, want := range map[string]string{
		"quantity(self.a).isLessThan(quantity('1Gi')) && self.metadata.namespace.matches('^a')": "<nil>",
		"self.?a.orValue(1) in list('Pod', '*', 'a=b').map(p, p.b)":                             "<nil>",
		"self.a ==":                              "Syntax error",
		"slef.a":                                 "undeclared reference to 'slef' (at 1:1",
		"get('Pod', 'web').a":                    "no matching overload for 'get'",
		"size(self.a)":                           "true or false",
		"quantity(self.a) == quantity('1GB')":    `"1GB" is not a quantity`,
		"size(list('Pod', 'a', 'app in b')) > 0": "not a label selector",
		"opening(self.kind, 'a', 'b').a":         "quoted string",
	} {
		if _, err := expr.Condition(source); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: %v, wanted %s", source, err, want)
		}
	}
	if _, err := expr.Value("self.a"); err == nil {
		t.Error("a question may use self")
	}
}
