package bench

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"

	"k8s.io/client-go/discovery"

	"kindlab/internal/controlplane/wire"
	"kindlab/internal/sandbox/audit"
)

type object struct{ resource, json string }

// put stores an object, or with no fields deletes it. The caller holds the lock.
func (s *standIn) put(resource, name, fields string) {
	s.version++
	s.changedAt[resource] = s.version
	if s.objects[name] = (object{resource, fmt.Sprintf(`{"metadata": {"name": %q, "namespace": "default"}, %s}`, name, fields)}); fields == "" {
		delete(s.objects, name)
	}
}

func (s *standIn) putWeb(replicas, ready int) {
	s.put("deployments", "web", fmt.Sprintf(`"apiVersion": "apps/v1", "kind": "Deployment", "status": {"readyReplicas": %d},
		"spec": {"replicas": %d, "template": {"spec": {"containers": [{"name": "nginx", "image": "nginx:alpine"}]}}}`, ready, replicas))
}

func (s *standIn) putConfigMap(name, mode string) {
	s.put("configmaps", name, fmt.Sprintf(`"apiVersion": "v1", "kind": "ConfigMap", "data": {"mode": %q}`, mode))
}

// standInAPI answers what the grader asks about the bench's lab: discovery, lists and watches.
func standInAPI() http.Handler {
	mux := http.NewServeMux()
	for path, kind := range map[string][]any{"/api": {"", "configmaps", "ConfigMap"}, "/apis": {"apps", "deployments", "Deployment"}} {
		mux.HandleFunc(path, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Type", discovery.AcceptV2)
			_, _ = fmt.Fprintf(w, `{"items": [{"metadata": {"name": %q}, "versions": [{"version": "v1",
				"resources": [{"resource": %q, "responseKind": {"kind": %q}, "scope": "Namespaced"}]}]}]}`, kind...)
		})
	}
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		s, resource := standInOf(r), r.URL.Path[strings.LastIndexByte(r.URL.Path, '/')+1:]
		if r.FormValue("watch") == "true" {
			seen := must(strconv.Atoi(r.FormValue("resourceVersion")))
			s.follow(r.Context(), w, func() []byte {
				if s.changedAt[resource] <= seen {
					return nil
				}
				seen = s.version
				return []byte(`{"type": "MODIFIED", "object": {"apiVersion": "meta.k8s.io/v1", "kind": "PartialObjectMetadata"}}` + "\n")
			})
			return
		}
		s.mu.Lock()
		var items []string
		for name, o := range s.objects {
			if only := r.FormValue("fieldSelector"); o.resource == resource && (only == "" || only == "metadata.name="+name) {
				items = append(items, o.json)
			}
		}
		version := s.version
		s.mu.Unlock()
		_, _ = fmt.Fprintf(w, `{"apiVersion": "v1", "kind": "List", "metadata": {"resourceVersion": "%d"}, "items": [%s]}`, version, strings.Join(items, ","))
	})
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		mux.ServeHTTP(w, r)
	})
}

func standInControl() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc(wire.PathCaps, func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "[]\n") })
	mux.HandleFunc(wire.PathAudit, func(w http.ResponseWriter, r *http.Request) {
		if r.FormValue("follow") != "true" {
			return
		}
		s := standInOf(r)
		s.follow(r.Context(), w, func() []byte {
			batch := audit.Batch{Requests: s.requests, Cursor: strconv.Itoa(s.version)}
			if s.requests = nil; batch.Requests == nil {
				return nil
			}
			return must(json.Marshal(batch))
		})
	})
	return mux
}
