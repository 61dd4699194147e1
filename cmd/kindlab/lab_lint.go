package main

import (
	"fmt"
	"io"
	"path/filepath"

	"github.com/spf13/cobra"

	"kindlab/internal/authoring/lint"
	"kindlab/internal/lab"
)

func init() { labCommands = append(labCommands, labLintCommand) }

func labLintCommand() *cobra.Command {
	var strict bool
	cmd := &cobra.Command{
		Use:   "lint PATH...",
		Short: "Find the problems in labs, without a cluster",
		Long:  "Find the problems in labs, without a cluster.\n\nPATH is a lab's folder, its lab.yaml, or a folder of labs. Errors exit 1; warnings alone exit 0.\nAdvice points to a stronger form of a check, and never fails.",
		Args:  cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error {
			var labs, failures, warnings int
			for _, path := range paths {
				dirs, err := lab.Find(path)
				if err != nil {
					cmd.PrintErrln(err)
					failures++
				}
				for _, dir := range dirs {
					_, _, problems := lint.Dir(dir)
					printProblems(cmd.OutOrStdout(), dir, problems)
					failed := len(lab.AsProblems(problems.Err()))
					labs, failures, warnings = labs+1, failures+failed, warnings+len(problems.Faults())-failed
				}
			}
			summary := fmt.Sprintf("%s, %s and %s", counted(labs, "lab"), counted(failures, "error"), counted(warnings, "warning"))
			switch {
			case failures > 0 || strict && warnings > 0:
				return fmt.Errorf("checked %s", summary)
			case warnings > 0:
				cmd.PrintErrln("Checked " + summary + ".")
			default:
				cmd.PrintErrln("Checked " + counted(labs, "lab") + ": no problems.")
			}
			return nil
		},
	}
	cmd.Flags().BoolVar(&strict, "strict", false, "exit 1 on warnings too")
	return cmd
}

// printProblems names each file as the user's shell and editor know it.
func printProblems(w io.Writer, dir string, problems lab.Problems) {
	for _, p := range problems {
		p.File = filepath.Join(dir, p.File)
		_, _ = fmt.Fprintln(w, p.Error())
	}
}

func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
