package apiserver

import (
	"net/http"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apiserver/pkg/endpoints/handlers/responsewriters"
	"k8s.io/apiserver/pkg/endpoints/request"
)

// withoutContainers answers what only a real node could. It runs after authorization, so RBAC still refuses first.
func withoutContainers(api http.Handler, serializer runtime.NegotiatedSerializer) http.Handler {
	cannot := map[string]string{
		"log":         "there are no logs to read",
		"exec":        "there is nothing to run a command in",
		"attach":      "there is nothing to attach to",
		"portforward": "there is no port to forward",
		"proxy":       "there is nothing to proxy to",
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		info, ok := request.RequestInfoFrom(r.Context())
		if !ok || info.APIGroup != "" || cannot[info.Subresource] == "" {
			api.ServeHTTP(w, r)
			return
		}
		refusal := apierrors.NewBadRequest("this cluster runs no containers (its nodes are simulated), so " + cannot[info.Subresource])
		responsewriters.ErrorNegotiated(refusal, serializer, schema.GroupVersion{Version: "v1"}, w, r)
	})
}
