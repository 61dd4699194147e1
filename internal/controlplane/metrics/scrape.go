package metrics

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/prometheus/common/expfmt"
	"github.com/prometheus/common/model"
)

// A learner who takes over a node controls what its kubelet sends. An honest page is about 1 KiB for each Pod.
const (
	scrapeTimeout = 4 * time.Second
	maxPageBytes  = 512 << 10
	// maxValue is far above any true count of bytes or seconds, and far below what would overflow.
	maxValue = 1e15
)

// container names one. The zero value stands for the node itself.
type container struct{ namespace, pod, name string }

// counters are what a kubelet reports of one container.
type counters struct {
	cpuSeconds, memoryBytes, started float64
	// measured is when cpuSeconds was read, in milliseconds of the node's clock.
	measured int64
}

// scrape reads a kubelet's /metrics/resource. It follows no redirect.
func scrape(transport http.RoundTripper, url string) (map[container]counters, error) {
	ctx, cancel := context.WithTimeout(context.Background(), scrapeTimeout) // Other requests share the result.
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return nil, err
	}
	response, err := transport.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("the kubelet answered with status %d", response.StatusCode)
	}
	page, err := io.ReadAll(http.MaxBytesReader(nil, response.Body, maxPageBytes))
	if err != nil {
		return nil, fmt.Errorf("read the kubelet's answer: %w", err)
	}
	return parse(page)
}

func parse(page []byte) (map[container]counters, error) {
	parser := expfmt.NewTextParser(model.LegacyValidation)
	families, err := parser.TextToMetricFamilies(bytes.NewReader(page))
	if err != nil {
		return nil, fmt.Errorf("read the kubelet's answer: %.200w", err)
	}
	all := map[container]counters{}
	for name, family := range families {
		for _, metric := range family.GetMetric() {
			labels := map[string]string{}
			for _, label := range metric.GetLabel() {
				labels[label.GetName()] = label.GetValue()
			}
			key, value := container{labels["namespace"], labels["pod"], labels["container"]}, metric.GetCounter().GetValue()+metric.GetGauge().GetValue()
			if plausible := value >= 0 && value < maxValue; !plausible { // NaN is not.
				continue
			}
			c := all[key]
			switch name {
			case "node_cpu_usage_seconds_total", "container_cpu_usage_seconds_total":
				c.cpuSeconds, c.measured = value, metric.GetTimestampMs()
			case "node_memory_working_set_bytes", "container_memory_working_set_bytes":
				c.memoryBytes = value
			case "container_start_time_seconds":
				c.started = value
			default:
				continue
			}
			all[key] = c
		}
	}
	return all, nil
}
