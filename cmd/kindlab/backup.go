package main

import (
	"github.com/spf13/cobra"

	"kindlab/internal/app"
	"kindlab/internal/store"
)

func init() { commands = append(commands, backupCommand, restoreCommand) }

func backupCommand() *cobra.Command {
	var data string
	cmd := &cobra.Command{
		Use: "backup FILE", Short: "Copy accounts, labs, grades and learners' files to a new file, even while serving", Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := store.Backup(cmd.Context(), data, args[0]); err != nil {
				return err
			}
			cmd.PrintErrf("Backed up %s to %s.\n", data, args[0])
			return nil
		},
	}
	cmd.Flags().StringVar(&data, "data", "data", "the server's data folder")
	return cmd
}

func restoreCommand() *cobra.Command {
	var data string
	cmd := &cobra.Command{
		Use: "restore FILE", Short: "Go back to a backup, even while serving", Args: cobra.ExactArgs(1),
		Long: "Go back to a backup, even while serving.\n\nA running server destroys its sandboxes and starts again on the backup. The database that was\nreplaced is kept in a before-restore folder inside the data folder.",
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := app.Restore(cmd.Context(), data, args[0]); err != nil {
				return err
			}
			cmd.PrintErrf("Restored %s from %s.\n", data, args[0])
			return nil
		},
	}
	cmd.Flags().StringVar(&data, "data", "data", "the server's data folder")
	return cmd
}
