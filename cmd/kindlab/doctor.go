package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"kindlab/internal/sandbox"
	"kindlab/internal/sandbox/doctor"
	"kindlab/internal/sandbox/drivers"
	"kindlab/internal/sandbox/kind"
	"kindlab/internal/sandbox/kube"
)

func init() { commands = append(commands, doctorCommand) }

func doctorCommand() *cobra.Command {
	var data, subnets string
	cmd := &cobra.Command{
		Use: "doctor", Short: "Check this host, say how many learners fit, and how to mend each problem", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			// The server's own Pod can run neither of the other drivers, and need not.
			if slices.Equal(drivers.UsedIn(data), []string{drivers.Kubernetes}) {
				_, err := fmt.Fprintln(cmd.OutOrStdout(), kube.NoRealNodes)
				return err
			}
			pool, err := kind.ParseSubnets(subnets)
			if err != nil {
				return err
			}
			programs, err := sandbox.FindPrograms()
			if err != nil {
				return err
			}
			facts, err := doctor.Gather(cmd.Context(), programs, data, pool)
			if err != nil {
				return err
			}
			onKind, onEmbedded := facts.Kind(), facts.Embedded()
			if _, err := fmt.Fprintf(cmd.OutOrStdout(), "%s\n%s", onKind, onEmbedded); err != nil {
				return err
			}
			if !onKind.Usable() && !onEmbedded.Usable() {
				return errors.New("no driver can run here")
			}
			return nil
		},
	}
	cmd.Flags().StringVar(&data, "data", "data", "the server's data folder")
	cmd.Flags().StringVar(&subnets, "kind-subnets", kind.DefaultSubnets, "the range that kind sandboxes' networks are cut from")
	return cmd
}
