package live

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Answer is what a Pod gave, through the API server.
type Answer struct {
	Status int
	Body   string
	// Refusal is the API server's reason, if it answered in the Pod's place.
	Refusal string
}

// Log reads up to 10 MiB of a container's log, the size at which a kubelet starts a new one.
func (r *Reader) Log(ctx context.Context, namespace, pod, container string, previous bool) (Answer, error) {
	query := url.Values{"container": {container}, "previous": {fmt.Sprint(previous)}}
	return r.fromPod(ctx, namespace, pod+"/log?"+query.Encode(), 10<<20)
}

// HTTP sends a GET to a Pod's port, and reads up to 1 MiB of the answer.
func (r *Reader) HTTP(ctx context.Context, namespace, pod string, port int32, path string) (Answer, error) {
	return r.fromPod(ctx, namespace, fmt.Sprintf("%s:%d/proxy/%s", pod, port, strings.TrimPrefix(path, "/")), 1<<20)
}

func (r *Reader) fromPod(ctx context.Context, namespace, path string, limit int64) (Answer, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, r.cluster.server+"/api/v1/namespaces/"+url.PathEscape(namespace)+"/pods/"+path, nil)
	if err != nil {
		return Answer{}, err
	}
	// The Pod is the learner's, so a redirect must not send the grader and its credentials anywhere.
	client := *r.cluster.http
	client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	response, err := client.Do(request)
	if err != nil {
		return Answer{}, &ReadError{err}
	}
	body, err := io.ReadAll(io.LimitReader(response.Body, limit))
	if err = errors.Join(err, response.Body.Close()); err != nil {
		return Answer{}, &ReadError{err}
	}
	var status metav1.Status
	if response.StatusCode >= http.StatusBadRequest && json.Unmarshal(body, &status) == nil && status.Kind == "Status" && status.Message != "" {
		return Answer{Status: response.StatusCode, Refusal: status.Message}, nil
	}
	return Answer{Status: response.StatusCode, Body: string(body)}, nil
}
