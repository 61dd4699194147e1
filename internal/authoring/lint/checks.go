package lint

import (
	"reflect"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/labels"

	"kindlab/internal/check/expr"
	"kindlab/internal/lab"
)

func (l *linter) check(at lab.Path, c lab.Check) {
	var self reflect.Type
	switch {
	case c.Object != nil:
		self = l.scope(at.To("object"), c.Object.Kind, c.Object.Namespace)
	case c.Objects != nil:
		self = l.scope(at.To("objects"), c.Objects.Kind, c.Objects.Namespace)
		l.selector(at.To("objects", "selector"), c.Objects.Selector)
		l.expression(at.To("objects", "where"), c.Objects.Where, self, expr.Condition)
		if c.Count != nil && c.Count.Max == "0" && c.Inspects() {
			l.main.Warnf(at.To("count"), "match, expr and ownedBy test the objects that were counted, and do not narrow the count; use selector or where")
		}
	case c.Request != nil:
		l.scope(at.To("request"), c.Request.Kind, c.Request.Namespace)
		l.selector(at.To("request", "selector"), c.Request.Selector)
	case c.Can != nil:
		l.can(at.To("can"), *c.Can)
	case c.Reach != nil:
		l.selector(at.To("reach", "from", "selector"), c.Reach.From.Selector)
		l.selector(at.To("reach", "to", "selector"), c.Reach.To.Selector)
	case c.Log != nil:
		l.selector(at.To("log", "selector"), c.Log.Selector)
	case c.Ask != nil && c.Ask.Selects != nil:
		l.scope(at.To("ask", "selects"), c.Ask.Selects.Kind, c.Ask.Selects.Namespace)
	case c.Ask != nil:
		l.expression(at.To("ask", "equals"), c.Ask.Equals, nil, expr.Value)
	}
	if c.Match != nil {
		l.match(at.To("match"), c.Match, self)
	}
	if c.OwnedBy != nil {
		l.kind(at.To("ownedBy", "kind"), c.OwnedBy.Kind)
	}
	l.expression(at.To("expr"), c.Expr, self, expr.Condition)
	l.modifiers(at, c, self)
}

func (l *linter) selector(at lab.Path, selector string) {
	for _, spelt := range l.lab.Spellings(selector) {
		if _, err := labels.Parse(spelt); err != nil && !strings.Contains(spelt, "$") {
			l.main.Errorf(at, "%q is not a label selector such as app=web,tier!=db: %v", spelt, err)
			return
		}
	}
}

var accessVerbs = strings.Fields("get list watch create update patch delete deletecollection use bind escalate impersonate approve sign attest *")

func (l *linter) can(at lab.Path, c lab.Can) {
	l.action(at.To("verb"), at.To("resource"), c.Verb, c.Resource)
	for i, right := range c.Only {
		for v, verb := range right.Verbs {
			for r, resource := range right.Resources {
				l.action(at.To("only", i, "verbs", v), at.To("only", i, "resources", r), verb, resource)
			}
		}
	}
}

func (l *linter) action(verbAt, resourceAt lab.Path, verbs, resource string) {
	for _, verb := range l.lab.Spellings(verbs) {
		if verb != "" && !slices.Contains(accessVerbs, verb) && !strings.HasPrefix(resource, "/") {
			l.main.Warnf(verbAt, "%q is not a verb that Kubernetes authorises%s", verb, lab.DidYouMean(verb, accessVerbs))
		}
	}
	// Users and groups are only ever impersonated, and a path has no kind.
	if kind, _, _ := strings.Cut(resource, "/"); !slices.Contains([]string{"", "*", "users", "groups"}, kind) {
		l.kind(resourceAt, kind)
	}
}

func (l *linter) expression(at lab.Path, source string, self reflect.Type, compile func(string) (*expr.Program, error)) {
	if source == "" {
		return
	}
	for _, spelt := range l.lab.Spellings(source) {
		program, err := compile(spelt)
		if err != nil {
			l.main.Errorf(at, "CEL: %v", err)
			return
		}
		for _, kind := range program.Kinds() {
			l.kind(at, kind)
		}
		l.selections(at, spelt, self)
	}
}

var (
	celString = regexp.MustCompile(`'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"`)
	selfChain = regexp.MustCompile(`(?:^|[^\w.])self((?:\.\??\w+\(?|\[[^\[\]]*\])+)`)
	chainLink = regexp.MustCompile(`\w+\(?|\[[^\[\]]*\]`)
)

// selections follows each self.a.b[0].c through the kind's type. At run time a misspelt
// field would be a fail, and so look like the learner's mistake.
func (l *linter) selections(at lab.Path, source string, self reflect.Type) {
	for _, chain := range selfChain.FindAllStringSubmatch(celString.ReplaceAllString(source, "''"), -1) {
		t := self
		for _, link := range chainLink.FindAllString(chain[1], -1) {
			if t == nil || strings.HasSuffix(link, "(") || opaque(pointee(t)) {
				break
			}
			var problem string
			switch t = pointee(t); {
			case t.Kind() == reflect.Map, t.Kind() == reflect.Slice && link[0] == '[':
				t = t.Elem()
			case t.Kind() == reflect.Slice:
				t, problem = nil, "a list has no field "+link+"; pick an item with [0], or use all() or exists()"
			case t.Kind() == reflect.Struct && link[0] != '[':
				t, problem = field(t, link)
			default:
				t = nil
			}
			if problem != "" {
				l.main.Report(at, link, false, problem)
			}
		}
	}
}
