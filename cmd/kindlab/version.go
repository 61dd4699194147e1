package main

import (
	"fmt"
	"runtime"

	"github.com/spf13/cobra"
)

// The Makefile sets these.
var version, kubernetesVersion = "unknown", "unknown"

func init() { commands = append(commands, versionCommand) }

func versionCommand() *cobra.Command {
	return &cobra.Command{
		Use: "version", Short: "Print kindlab's version, and its embedded Kubernetes'", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			_, err := fmt.Fprintf(cmd.OutOrStdout(), "kindlab %s (Kubernetes %s, %s, %s/%s)\n", version, kubernetesVersion, runtime.Version(), runtime.GOOS, runtime.GOARCH)
			return err
		},
	}
}
