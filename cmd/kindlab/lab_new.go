package main

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"github.com/spf13/cobra"

	"kindlab/internal/authoring/starter"
	"kindlab/internal/lab"
)

func init() { labCommands = append(labCommands, labNewCommand, labSchemaCommand) }

func labNewCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "new FOLDER",
		Short:   "Write a small working lab to start from",
		Long:    "Write a small working lab to start from. The folder's name is the lab's id.",
		Example: "  kindlab lab new labs/first-deployment",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			dir := filepath.Clean(args[0])
			id := filepath.Base(dir)
			if !lab.ValidID(id) {
				return fmt.Errorf("the folder's name, %q, is the lab's id, and must be %s", id, lab.IDRule)
			}
			src := starter.Source(id)
			src[starter.SchemaFile] = lab.SourceFile{Data: lab.Schema()}
			if err := lab.WriteDir(dir, src); errors.Is(err, fs.ErrExist) {
				return fmt.Errorf("%s already exists; name a new folder", dir)
			} else if err != nil {
				return err
			}
			_, err := fmt.Fprintf(cmd.OutOrStdout(), `Wrote %s. Edit it, then:

  kindlab lab lint %[2]s
  kindlab lab test %[2]s
  kindlab lab preview %[2]s
`, filepath.Join(dir, "lab.yaml"), dir)
			return err
		},
	}
}

func labSchemaCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "schema",
		Short: "Print the JSON Schema of lab.yaml, for editors",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			_, err := cmd.OutOrStdout().Write(lab.Schema())
			return err
		},
	}
}
