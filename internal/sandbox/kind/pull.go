package kind

import (
	"bufio"
	"context"
	"io"
	"os/exec"
	"regexp"

	"github.com/creack/pty"
	"github.com/docker/go-units"
)

// pull gets an image, and reports its bytes as they come. The client has the operator's credentials, which the
// engine's API lacks, but it counts bytes only on a terminal.
func pull(ctx context.Context, image string, report func(fetched, size int64)) error {
	screen, terminal, err := pty.Open()
	if err != nil {
		return err
	}
	defer func() { _ = screen.Close() }()
	var complaint tail
	cmd := exec.CommandContext(ctx, "docker", "pull", "--", image)
	cmd.Stdout, cmd.Stderr = terminal, &complaint
	err = cmd.Start()
	_ = terminal.Close()
	if err != nil {
		return err
	}
	countLayers(screen, report)
	if err := cmd.Wait(); err != nil {
		return commandError(ctx, cmd, err, &complaint)
	}
	return nil
}

var layerLine = regexp.MustCompile(`([0-9a-f]{12}): (?:Download complete|Downloading.* ([\d.]+[kMG]?B)/([\d.]+[kMG]?B))`)

// countLayers sums the lines that the client draws for each layer, until it ends.
func countLayers(screen io.Reader, report func(fetched, size int64)) {
	layers := map[string]struct{ fetched, size int64 }{}
	for lines := bufio.NewReader(screen); ; {
		line, err := lines.ReadString('\r')
		if err != nil {
			return
		}
		found := layerLine.FindStringSubmatch(line)
		if found == nil {
			continue
		}
		layer := layers[found[1]]
		if layer.fetched = layer.size; found[2] != "" {
			layer.fetched, _ = units.FromHumanSize(found[2]) // What it cannot read counts as -1 byte.
			layer.size, _ = units.FromHumanSize(found[3])
		}
		layers[found[1]] = layer
		var fetched, size int64
		for _, l := range layers {
			fetched, size = fetched+l.fetched, size+l.size
		}
		report(fetched, size)
	}
}
