package apiserver

import (
	"context"
	"errors"
	"net"
	"net/http"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utilnet "k8s.io/apimachinery/pkg/util/net"
	"k8s.io/apiserver/pkg/endpoints/handlers/responsewriters"
	"k8s.io/apiserver/pkg/endpoints/request"
	"k8s.io/apiserver/pkg/server/egressselector"
	"k8s.io/apiserver/pkg/util/webhook"
	"k8s.io/client-go/rest"
)

// dialNowhere is the dialer of everything that the learner can aim: webhooks, aggregated APIs, and the proxy
// routes of Pods, Services and nodes. It holds even where the process has a network, as in a Pod.
func dialNowhere(context.Context, string, string) (net.Conn, error) {
	return nil, errors.New("this cluster runs no containers and has no network, so nothing answers there")
}

func lookupNowhere(egressselector.NetworkContext) (utilnet.DialFunc, error) { return dialNowhere, nil }

// isolateWebhooks also keeps the server's own identity from a webhook that names the `kubernetes` Service.
func isolateWebhooks(webhook.AuthenticationInfoResolver) webhook.AuthenticationInfoResolver {
	return &webhook.AuthenticationInfoResolverDelegator{
		ClientConfigForFunc:        func(string) (*rest.Config, error) { return &rest.Config{Dial: dialNowhere}, nil },
		ClientConfigForServiceFunc: func(string, string, int) (*rest.Config, error) { return &rest.Config{Dial: dialNowhere}, nil },
	}
}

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
