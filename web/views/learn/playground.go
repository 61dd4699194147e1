package learn

import (
	"context"
	"strings"

	"kindlab/web/ui"
)

// playgroundText is Markdown with commands to begin with. They use the built-in images, so they need no registry.
func (l Lab) playgroundText(ctx context.Context) string {
	parts := []string{
		ui.T(ctx, "learn.playground"),
		fenced("kubectl get nodes"),
		fenced("kubectl create deployment web --image=kindlab.local/web:1 --replicas=3"),
		fenced("kubectl get pods --show-labels"),
	}
	if !l.Simulated {
		parts = append(parts,
			ui.T(ctx, "learn.playground_service"),
			fenced("kubectl expose deployment web --port=80 --target-port=8080"),
			fenced("kubectl run client --image=kindlab.local/tools:1 -- sleep infinity"),
			ui.T(ctx, "learn.playground_fetch"),
			fenced("kubectl exec client -- curl -sS http://web"),
			fenced("kubectl logs -l app=web --prefix"),
		)
	}
	return strings.Join(parts, "\n\n")
}
