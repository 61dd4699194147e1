// Package openapi describes the JSON API. Its schemas come from the types that the handlers read and write, and a
// test holds its list of operations to the server's routes.
package openapi

import (
	"bytes"
	"encoding/json"
	"maps"
	"net/http"
	"path"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/invopop/jsonschema"

	"kindlab/internal/server"
	"kindlab/internal/server/classes"
)

// Route serves the document, to anyone.
func Route() server.Route {
	document := sync.OnceValues(Document)
	return server.GET(prefix+"/openapi.json", server.Public, func(c *server.Context) error {
		data, err := document()
		if err != nil {
			return err
		}
		return c.JSONBlob(http.StatusOK, data)
	})
}

const prefix = "/api/v1"

// operation is one route. call is its method and its path after the prefix, as in the route table, and then any
// query parameters: "GET /things/:id?sort&page". in and out are a value of the body's type, a media, or nil for none.
type operation struct {
	call, summary string
	in, out       any
}

// media is the type of a body that is not JSON.
type media string

// socket is the "answer" of a WebSocket.
const socket media = "websocket"

type object = map[string]any

// Document gives the OpenAPI 3.1 document.
func Document() ([]byte, error) {
	b := builder{jsonschema.Definitions{}}
	paths := map[string]object{}
	groups := operations()
	for _, tag := range slices.Sorted(maps.Keys(groups)) {
		for _, op := range groups[tag] {
			method, address, _ := strings.Cut(op.call, " ")
			address, query, _ := strings.Cut(address, "?")
			address = prefix + regexp.MustCompile(`:(\w+)`).ReplaceAllString(address, "{$1}")
			if paths[address] == nil {
				paths[address] = object{}
			}
			paths[address][strings.ToLower(method)] = b.describe(op, tag, parameters(address, query))
		}
	}
	data, err := json.MarshalIndent(object{
		"openapi": "3.1.0",
		"info": object{"title": "kindlab", "version": "1", "description": "Texts follow ?lang= or Accept-Language: en, pt-BR, es or ru. " +
			"What belongs to someone else, or to a class that the caller is not in, is a 404."},
		"security": []object{{"token": []string{}}},
		"paths":    paths,
		"components": object{
			"schemas":         b.schemas,
			"securitySchemes": object{"token": object{"type": "http", "scheme": "bearer"}},
		},
	}, "", " ")
	return bytes.ReplaceAll(data, []byte("#/$defs/"), []byte("#/components/schemas/")), err
}

func parameters(address, query string) []object {
	all := []object{}
	for _, match := range regexp.MustCompile(`\{(\w+)\}`).FindAllStringSubmatch(address, -1) {
		all = append(all, object{"name": match[1], "in": "path", "required": true, "schema": object{"type": "string"}})
	}
	for name := range strings.FieldsFuncSeq(query, func(r rune) bool { return r == '&' }) {
		all = append(all, object{"name": name, "in": "query", "schema": object{"type": "string"}})
	}
	return all
}

type builder struct{ schemas jsonschema.Definitions }

func (b builder) describe(op operation, tag string, parameters []object) object {
	responses := object{"default": object{"description": "Why not. Only a refused roster has rows.", "content": b.content(classes.RosterRefusal{})}}
	switch op.out {
	case nil:
		responses["204"] = object{"description": "Done."}
	case socket:
		responses["101"] = object{"description": "A WebSocket: binary frames are terminal bytes, and text frames are JSON control."}
	default:
		responses["200"] = object{"description": "Done.", "content": b.content(op.out)}
	}
	described := object{"tags": []string{tag}, "summary": op.summary, "parameters": parameters, "responses": responses}
	if op.in != nil {
		described["requestBody"] = object{"required": true, "content": b.content(op.in)}
	}
	return described
}

func (b builder) content(body any) object {
	if kind, ok := body.(media); ok {
		return object{string(kind): object{}}
	}
	reflector := jsonschema.Reflector{Anonymous: true, Namer: func(t reflect.Type) string {
		if t.Name() == "" || t.Kind() != reflect.Struct {
			return ""
		}
		return path.Base(t.PkgPath()) + "." + t.Name()
	}}
	schema := reflector.Reflect(body)
	maps.Copy(b.schemas, schema.Definitions)
	schema.Definitions, schema.Version = nil, ""
	return object{"application/json": object{"schema": schema}}
}
