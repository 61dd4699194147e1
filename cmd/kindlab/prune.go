package main

import (
	"fmt"
	"log/slog"

	"github.com/spf13/cobra"

	"kindlab/internal/app"
	"kindlab/internal/sandbox/drivers"
)

func init() { commands = append(commands, pruneCommand) }

func pruneCommand() *cobra.Command {
	var data string
	var config drivers.Config
	cmd := &cobra.Command{
		Use: "prune", Short: "Destroy every sandbox of a data folder, and keep all progress", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			removed, err := app.Prune(cmd.Context(), data, config, slog.Default())
			if err == nil || removed > 0 {
				_, _ = fmt.Fprintf(cmd.OutOrStdout(), "Sandboxes destroyed: %d.\n", removed)
			}
			return err
		},
	}
	cmd.Flags().StringVar(&data, "data", "data", "the server's data folder")
	kubernetesFlags(cmd.Flags(), &config.Kubernetes)
	return cmd
}
