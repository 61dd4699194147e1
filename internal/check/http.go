package check

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"

	"kindlab/internal/check/live"
	"kindlab/internal/check/verdict"
	"kindlab/internal/check/words"
	"kindlab/internal/lab"
	"kindlab/internal/locale"
)

// answerTimeout is how long a Pod may take to answer.
const answerTimeout = 4 * time.Second

func serviceOf(h lab.HTTP) verdict.Ref {
	return verdict.Ref{Kind: "Service", Namespace: inNamespace(h.Namespace), Name: h.Service}
}

func wantedStatus(h lab.HTTP) string { return cmp.Or(string(h.Status), "200") }

func expectHTTP(h lab.HTTP) locale.Msg {
	return about(serviceOf(h), "check.http.expected", "Request", words.Code("GET "+cmp.Or(h.Path, "/")), "Port", h.Port, "Status", wantedStatus(h), "Text", optional(h.Contains))
}

// http asks every ready Pod behind the Service. One request to the Service would pass by luck where only some are right.
func (e *evaluation) http() error {
	want := *e.check.HTTP
	ports, err := e.backends(want)
	if len(ports) == 0 || err != nil {
		return err
	}
	pods := slices.Sorted(maps.Keys(ports))
	pods = pods[:min(len(pods), maxPods)]
	answers, errs := make([]live.Answer, len(pods)), make([]error, len(pods))
	ctx, cancel := context.WithTimeout(e.ctx, answerTimeout)
	defer cancel()
	var asking sync.WaitGroup
	for i, pod := range pods {
		asking.Go(func() {
			answers[i], errs[i] = e.reader.HTTP(ctx, inNamespace(want.Namespace), pod, ports[pod], want.Path)
		})
	}
	asking.Wait()
	for i, answer := range answers {
		ref := verdict.Ref{Kind: "Pod", Namespace: inNamespace(want.Namespace), Name: pods[i]}
		switch {
		case errs[i] != nil || answer.Refusal != "":
			// Silence is the Pod's only if the API server still answers.
			if err := e.reader.Ping(e.ctx); err != nil {
				return err
			}
			e.conclude(false, about(ref, "check.http.silent", "Port", ports[pods[i]]))
		case strconv.Itoa(answer.Status) != wantedStatus(want) || !strings.Contains(answer.Body, want.Contains):
			e.conclude(false, about(ref, "check.http.answered", "Status", answer.Status, "Text", optional(strings.TrimSpace(answer.Body))))
		default:
			continue
		}
		e.point(ref)
		return nil
	}
	e.conclude(true, locale.M("check.http.good"))
	return nil
}

// backends gives the port of each ready Pod that the Service's port leads to. Where there is none, it fails the check.
func (e *evaluation) backends(want lab.HTTP) (map[string]int32, error) {
	ref := serviceOf(want)
	kind, err := e.reader.Kind(e.ctx, ref.Kind)
	if err != nil {
		return nil, err
	}
	object, err := e.reader.Get(e.ctx, kind, ref.Namespace, ref.Name)
	if err != nil {
		return nil, err
	} else if object == nil {
		return nil, e.judgeObject(kind, ref, nil)
	}
	service, err := as[corev1.Service](object)
	if err != nil {
		return nil, err
	}
	e.point(ref)
	var has []string
	i := slices.IndexFunc(service.Spec.Ports, func(p corev1.ServicePort) bool {
		has = append(has, strconv.Itoa(int(p.Port))+"/"+string(p.Protocol))
		return p.Protocol == corev1.ProtocolTCP && (want.Port == "" || string(want.Port) == strconv.Itoa(int(p.Port)))
	})
	if i < 0 {
		e.conclude(false, locale.M("check.http.noPort", "Ports", words.List(has)))
		return nil, nil
	}
	all, err := listAs[discoveryv1.EndpointSlice](e, "EndpointSlice", ref.Namespace)
	if err != nil {
		return nil, err
	}
	pods, err := e.pods(podSet{namespace: ref.Namespace})
	if err != nil {
		return nil, err
	}
	ports := map[string]int32{}
	for _, slice := range all {
		j := slices.IndexFunc(slice.Ports, func(p discoveryv1.EndpointPort) bool {
			return p.Port != nil && *cmp.Or(p.Name, new("")) == service.Spec.Ports[i].Name
		})
		if j < 0 || slice.Labels[discoveryv1.LabelServiceName] != ref.Name {
			continue
		}
		for _, endpoint := range slice.Endpoints {
			for _, pod := range pods {
				if *cmp.Or(endpoint.Conditions.Ready, new(true)) && slices.Contains(endpoint.Addresses, pod.Status.PodIP) && pod.Status.Phase == corev1.PodRunning {
					ports[pod.Name] = *slice.Ports[j].Port
				}
			}
		}
	}
	if len(ports) == 0 {
		e.conclude(false, locale.M("check.http.noEndpoints"))
	}
	return ports, nil
}
