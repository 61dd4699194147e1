package mutate

import (
	"bytes"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// hider takes one object out of the lists that a grader reads. That shows whether a check would miss the object,
// without a deletion, which cannot be undone: a new object has a new uid.
type hider struct {
	next   http.RoundTripper
	hidden *atomic.Pointer[object]
}

func (h hider) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := h.next.RoundTrip(request)
	hidden := h.hidden.Load()
	if err != nil || hidden == nil || request.URL.Query().Has("watch") || !strings.HasPrefix(response.Header.Get("Content-Type"), "application/json") {
		return response, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		return nil, err
	}
	var list unstructured.UnstructuredList
	if list.UnmarshalJSON(body) == nil && len(list.Items) > 0 {
		list.Items = slices.DeleteFunc(list.Items, func(item unstructured.Unstructured) bool {
			return hidden.GetKind() == "Namespace" && item.GetNamespace() == hidden.GetName() ||
				item.GetKind() == hidden.GetKind() && item.GetNamespace() == hidden.GetNamespace() && item.GetName() == hidden.GetName()
		})
		if body, err = list.MarshalJSON(); err != nil {
			return nil, err
		}
	}
	response.Body, response.ContentLength = io.NopCloser(bytes.NewReader(body)), int64(len(body))
	return response, nil
}

// WrappedRoundTripper lets client-go close the connections underneath.
func (h hider) WrappedRoundTripper() http.RoundTripper { return h.next }
