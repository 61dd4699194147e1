package main

import (
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"kindlab/internal/authoring/killercoda"
)

func init() {
	labCommands = append(labCommands, func() *cobra.Command {
		return group("import", "Turn another platform's exercises into labs", importKillercodaCommand)
	})
}

func importKillercodaCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "killercoda SRC DEST",
		Aliases: []string{"katacoda"},
		Short:   "Turn Killercoda or Katacoda scenarios into labs under DEST",
		Long:    "Turn Killercoda or Katacoda scenarios into labs under DEST.\n\nSRC is a scenario or a repository of them. If one cannot be imported the rest still are, and the exit status is 1.",
		Args:    cobra.ExactArgs(2),
		RunE: func(cmd *cobra.Command, args []string) error {
			reports, err := killercoda.Import(args[0], args[1])
			if err != nil {
				return err
			}
			out, written := cmd.OutOrStdout(), 0
			for _, r := range reports {
				scenario := filepath.Join(args[0], r.Scenario)
				if r.Err != nil {
					_, _ = fmt.Fprintf(out, "%s: not imported: %v\n", scenario, r.Err)
					continue
				}
				written++
				_, _ = fmt.Fprintf(out, "%s: imported as %s\n", scenario, r.Dir)
				for _, note := range r.Notes {
					_, _ = fmt.Fprintf(out, "  - %s\n", note)
				}
			}
			if written < len(reports) {
				return fmt.Errorf("imported %d of %s", written, counted(len(reports), "scenario"))
			}
			_, err = fmt.Fprintf(out, "Imported %s. Next: kindlab lab test %s\n", counted(written, "scenario"), args[1])
			return err
		},
	}
}
