package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"kindlab/internal/authoring/translate"
	"kindlab/internal/lab"
)

func init() { labCommands = append(labCommands, labTranslateCommand) }

func labTranslateCommand() *cobra.Command {
	var upToDate bool
	cmd := &cobra.Command{
		Use:     "translate TAG [PATH]",
		Short:   "Write or update the skeleton of a translation",
		Long:    "Write or update the skeleton of a translation. What is in the file stays, comments too.\n\nPATH is a lab or a folder of labs; the default is the current folder.",
		Example: "  kindlab lab translate pt-BR my-lab",
		Args:    cobra.RangeArgs(1, 2),
		RunE: func(cmd *cobra.Command, args []string) error {
			dirs, err := lab.Find(append(args, ".")[1])
			for _, dir := range dirs {
				result, cause := translateDir(dir, args[0], upToDate)
				if cause != nil {
					err = errors.Join(err, fmt.Errorf("%s: %w", dir, cause))
					continue
				}
				_, _ = fmt.Fprintf(cmd.OutOrStdout(), "%s: %s, %d to translate, %d to revise\n",
					filepath.Join(dir, result.Name), counted(result.Total, "text"), result.Missing, result.Stale)
			}
			return err
		},
	}
	cmd.Flags().BoolVar(&upToDate, "up-to-date", false, "record that the translation matches today's original")
	return cmd
}

func translateDir(dir, tag string, upToDate bool) (translate.Result, error) {
	id, src, err := lab.ReadDir(dir)
	if err != nil {
		return translate.Result{}, err
	}
	result, err := translate.Update(id, src, tag, upToDate)
	if err != nil {
		return result, err
	}
	return result, os.WriteFile(filepath.Join(dir, result.Name), result.Data, 0o644)
}
