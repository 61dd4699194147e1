package classes_test

import (
	"encoding/json"
	"fmt"
	"mime"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"testing"

	"kindlab/internal/server"
	"kindlab/internal/server/sso"
)

// unreachableProvider has the routes of single sign-on mounted.
func unreachableProvider(t *testing.T) sso.Config {
	provider := httptest.NewServer(http.NotFoundHandler())
	t.Cleanup(provider.Close)
	return sso.Config{Issuer: provider.URL, ClientID: "kindlab"}
}

type document struct {
	Paths map[string]map[string]struct {
		Responses map[string]struct {
			Content map[string]struct{ Schema *schema }
		}
	}
	Components struct{ Schemas map[string]*schema }
}

type schema struct {
	Ref        string `json:"$ref"`
	Type       string
	Required   []string
	Properties map[string]*schema
	Items      *schema
	OneOf      []*schema
}

// UnmarshalJSON takes `true`, the schema of anything.
func (s *schema) UnmarshalJSON(data []byte) error {
	if string(data) == "true" {
		return nil
	}
	type plain schema
	return json.Unmarshal(data, (*plain)(s))
}

func readDocument(c caller) document { return get[document](c, "GET /api/v1/openapi.json", "") }

func documentedPath(route server.Route) string {
	return regexp.MustCompile(`:(\w+)`).ReplaceAllString(route.Path, "{$1}")
}

func TestOpenAPIListsExactlyTheRoutes(t *testing.T) {
	s := start(t)
	paths := readDocument(caller{site: s}).Paths
	for _, route := range s.Server.Routes() {
		path, method := documentedPath(route), strings.ToLower(route.Method)
		if _, listed := paths[path][method]; !listed && strings.HasPrefix(path, "/api/") {
			t.Errorf("%s %s is not in internal/server/openapi/operations.go", route.Method, route.Path)
		}
		delete(paths[path], method)
	}
	for path, methods := range paths {
		for method := range methods {
			t.Errorf("%s %s is documented, but the server has no such route", method, path)
		}
	}
}

// holds says how an answer differs from what is documented of its route.
func (d document) holds(route server.Route, response *http.Response, body []byte) error {
	operation, listed := d.Paths[documentedPath(route)][strings.ToLower(route.Method)]
	if !listed {
		return nil
	}
	status := fmt.Sprint(response.StatusCode)
	if response.StatusCode >= 400 {
		status = "default"
	}
	described, known := operation.Responses[status]
	kind, _, _ := mime.ParseMediaType(response.Header.Get("Content-Type"))
	content, knownKind := described.Content[kind]
	if !known || !knownKind && kind != "" {
		return fmt.Errorf("%d %s is not among its answers", response.StatusCode, kind)
	}
	if content.Schema == nil {
		return nil
	}
	var value any
	if err := json.Unmarshal(body, &value); err != nil {
		return err
	}
	return d.fits(content.Schema, value, "body")
}

func (d document) fits(s *schema, value any, at string) error {
	if s.Ref != "" {
		return d.fits(d.Components.Schemas[strings.TrimPrefix(s.Ref, "#/components/schemas/")], value, at)
	}
	if s.OneOf != nil && !slices.ContainsFunc(s.OneOf, func(one *schema) bool { return d.fits(one, value, at) == nil }) {
		return fmt.Errorf("%s is none of its alternatives: %v", at, value)
	}
	types := map[string]string{"object": "map[string]interface {}", "array": "[]interface {}", "string": "string",
		"number": "float64", "integer": "float64", "boolean": "bool", "null": "<nil>"}
	if s.Type != "" && types[s.Type] != fmt.Sprintf("%T", value) {
		return fmt.Errorf("%s is no %s: %v", at, s.Type, value)
	}
	fields, _ := value.(map[string]any)
	for _, name := range s.Required {
		if _, there := fields[name]; !there {
			return fmt.Errorf("%s lacks %s", at, name)
		}
	}
	for name, field := range fields {
		if s.Properties == nil {
			break
		}
		if s.Properties[name] == nil {
			return fmt.Errorf("%s.%s is not documented", at, name)
		}
		if err := d.fits(s.Properties[name], field, at+"."+name); err != nil {
			return err
		}
	}
	items, _ := value.([]any)
	for i := 0; i < len(items) && s.Items != nil; i++ {
		if err := d.fits(s.Items, items[i], at+"[]"); err != nil {
			return err
		}
	}
	return nil
}
