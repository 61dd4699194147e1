package wire

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"kindlab/internal/sandbox"
	"kindlab/internal/sandbox/audit"
)

// The control channel is HTTP. Each answer is JSON; the audit's is one audit.Batch a line.
const (
	PathReady = "/ready"
	PathAudit = "/audit"
	PathCaps  = "/caps"
)

// Control is the driver's end of the control channel. It soon drops a connection that is not used, so it needs no
// closing, and it outlives a restart of the program.
type Control struct{ client *http.Client }

// NewControl reaches the control socket through dial.
func NewControl(keys Keys, dial Dialer) (*Control, error) {
	config, err := keys.ControlTLS(false)
	if err != nil {
		return nil, err
	}
	return &Control{client: &http.Client{Transport: &http.Transport{
		DialContext:     func(ctx context.Context, _, _ string) (net.Conn, error) { return dial(ctx) },
		TLSClientConfig: config,
		// Long enough to span a server's checks of health, each of which would otherwise cost both ends a handshake.
		IdleConnTimeout: 3 * time.Second,
	}}}, nil
}

// Ready waits until the learner's first kubectl would work. It fails if the program dies first.
func (c *Control) Ready(ctx context.Context) error {
	return c.call(ctx, http.MethodGet, PathReady, func(*json.Decoder) error { return nil })
}

// Caps returns the caps hit since the last call.
func (c *Control) Caps(ctx context.Context) ([]sandbox.Cap, error) {
	var caps []sandbox.Cap
	err := c.call(ctx, http.MethodPost, PathCaps, func(d *json.Decoder) error { return d.Decode(&caps) })
	return caps, err
}

// Audit is sandbox.Sandbox's. Following ends only with an error: ctx's, yield's or the broken stream's.
func (c *Control) Audit(ctx context.Context, cursor string, follow bool, yield func(audit.Batch) error) error {
	query := url.Values{"cursor": {cursor}, "follow": {strconv.FormatBool(follow)}}
	return c.call(ctx, http.MethodGet, PathAudit+"?"+query.Encode(), func(d *json.Decoder) error {
		for {
			var batch audit.Batch
			switch err := d.Decode(&batch); {
			case ctx.Err() != nil:
				return ctx.Err()
			case errors.Is(err, io.EOF) && !follow:
				return nil
			case err != nil:
				return fmt.Errorf("the audit stream broke: %w", err)
			}
			if err := yield(batch); err != nil {
				return err
			}
		}
	})
}

func (c *Control) call(ctx context.Context, method, path string, read func(*json.Decoder) error) error {
	request, err := http.NewRequestWithContext(ctx, method, "https://"+ServerName+path, nil)
	if err != nil {
		return err
	}
	request.Header["Idempotency-Key"] = nil // Not sent. It allows another try if a kept connection proves dead.
	response, err := c.client.Do(request)
	if err != nil {
		return fmt.Errorf("reach the control plane: %w", err)
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode != http.StatusOK {
		reason, _ := io.ReadAll(io.LimitReader(response.Body, 1<<10))
		return fmt.Errorf("the control plane answered %s: %s", response.Status, reason)
	}
	return read(json.NewDecoder(response.Body))
}
