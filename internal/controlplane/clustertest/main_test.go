// These are the tests of kindlab-cluster. They are here because a test in its own package would link it again.
package clustertest_test

import (
	"log"
	"testing"

	"kindlab/internal/controlplane/clustertest"
	"kindlab/internal/controlplane/wire"
	"kindlab/internal/sandbox/audit"
)

var shared *clustertest.Cluster

func TestMain(m *testing.M) {
	var err error
	if shared, err = clustertest.Start(); err != nil {
		log.Fatal(err)
	}
	defer shared.Stop()
	m.Run()
}

// own starts a cluster for a test that would spoil the shared one.
func own(t testing.TB, config wire.Config) *clustertest.Cluster {
	t.Helper()
	c := must(clustertest.StartWith(config))
	t.Cleanup(c.Stop)
	return c
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// since reads the audit log to its end.
func since(t *testing.T, c *clustertest.Cluster, cursor string) (requests []audit.Request, next string) {
	t.Helper()
	next = cursor
	err := c.Audit(t.Context(), cursor, false, func(b audit.Batch) error {
		if b.Gap {
			t.Error("the audit log has a gap")
		}
		requests, next = append(requests, b.Requests...), b.Cursor
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return requests, next
}
