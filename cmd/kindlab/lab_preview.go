package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"kindlab/internal/app"
	"kindlab/internal/lab"
	"kindlab/internal/sandbox/embedded"
)

func init() { labCommands = append(labCommands, labPreviewCommand) }

func labPreviewCommand() *cobra.Command {
	config := app.Defaults()
	// Each save starts a new sandbox, so one is kept ready.
	config.NoShippedLabs, config.Pool, config.MaxSandboxes = true, 1, 2
	cmd := &cobra.Command{
		Use:   "preview PATH",
		Short: "Show a lab as a learner sees it, and reload it on save",
		Long:  "Show a lab as a learner sees it, and reload it on save.\n\nIt runs in a temporary installation, which Ctrl-C removes with its sandboxes.",
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			dirs, err := lab.Find(args[0])
			if err != nil {
				return err
			}
			if len(dirs) > 1 {
				return fmt.Errorf("%s holds %d labs; name one, such as %s", args[0], len(dirs), dirs[0])
			}
			config.Preview = dirs[0]
			if config.Log, err = newLog("warn", false); err != nil {
				return err
			}
			ctx, stop := signal.NotifyContext(cmd.Context(), syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP)
			defer stop()
			return preview(ctx, cmd.OutOrStdout(), config)
		},
	}
	cmd.Flags().StringVar(&config.Listen, "listen", "127.0.0.1:0", "the address to serve on; port 0 is any free one")
	driverFlags(cmd.Flags(), &config.Drivers)
	return cmd
}

func preview(ctx context.Context, out io.Writer, config app.Config) (err error) {
	if config.Data, err = os.MkdirTemp("", "kindlab-preview-"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, embedded.RemoveAll(context.WithoutCancel(ctx), config.Data)) }()
	config.Drivers.Embedded.Hide = append(config.Drivers.Embedded.Hide, config.Preview)
	a, err := app.Start(ctx, config)
	if err != nil {
		return err
	}
	// Cookies ignore ports: under another name, this does not sign the author out of a server on 127.0.0.1.
	link := strings.Replace(a.PreviewLink, "//127.0.0.1:", "//localhost:", 1)
	_, _ = fmt.Fprintf(out, "Previewing %s. Open this link; the page reloads when you save. Ctrl-C stops.\n\n    %s\n\n", config.Preview, link)
	<-ctx.Done()
	return a.Close(true)
}
