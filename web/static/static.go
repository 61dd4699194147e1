// Package static embeds the scripts, styles and fonts that `make generate` bundles.
package static

import (
	"embed"
	"encoding/json"
	"sync"
)

//go:embed dist
var files embed.FS

// Read gives a bundled file.
func Read(name string) ([]byte, bool) {
	data, err := files.ReadFile("dist/" + name)
	return data, err == nil
}

// The bundler writes the manifest, so a failure here is a broken build.
var manifest = sync.OnceValue(func() (names map[string]string) {
	data, _ := Read("manifest.json")
	if err := json.Unmarshal(data, &names); err != nil {
		panic("web/static/dist/manifest.json: " + err.Error())
	}
	return names
})

// URL is where an entry's output, such as lab.js or lab.css, is served. It is empty if there is none.
func URL(name string) string {
	if hashed, ok := manifest()[name]; ok {
		return "/static/" + hashed
	}
	return ""
}
