package main

import (
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"text/tabwriter"
	"time"

	"github.com/docker/go-units"
	"github.com/spf13/cobra"

	"kindlab/internal/sandbox"
	"kindlab/internal/sandbox/images"
	"kindlab/internal/sandbox/images/builtin"
)

func init() {
	commands = append(commands, func() *cobra.Command {
		return group("images", "Manage the container images of the embedded driver, even while serving",
			imagesListCommand, imagesPullCommand, imagesLoadCommand, imagesRemoveCommand)
	})
}

func imagesListCommand() *cobra.Command {
	var target imageFolder
	return target.flags(&cobra.Command{
		Use: "list", Short: "List the images that are at hand", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			folder, err := target.open()
			if err != nil {
				return err
			}
			list, err := folder.List()
			if err != nil {
				return err
			}
			table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 3, ' ', 0)
			_, _ = fmt.Fprintln(table, "NAME\tID\tSIZE\tLAST USED\tNOTES")
			for _, image := range list {
				var notes []string
				if builtin.Reserved(image.Name) {
					notes = append(notes, "built in")
				} else if image.Kept {
					notes = append(notes, "loaded")
				}
				if image.InUse {
					notes = append(notes, "in use")
				}
				_, _ = fmt.Fprintf(table, "%s\t%.12s\t%s\t%s\t%s\n", image.Name, image.ID, units.BytesSize(float64(image.Size)),
					image.Used.Format(time.DateTime), strings.Join(notes, ", "))
			}
			return table.Flush()
		},
	})
}

func imagesPullCommand() *cobra.Command {
	var target imageFolder
	cmd := target.flags(&cobra.Command{
		Use: "pull IMAGE...", Short: "Pull images ahead of a class, or bring their tags up to date", Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, names []string) (err error) {
			if slices.ContainsFunc(names, builtin.Reserved) {
				if target.config.Programs, err = sandbox.FindPrograms(); err != nil {
					return err
				}
			}
			folder, err := target.open()
			if err != nil {
				return err
			}
			for _, name := range names {
				full, failed := folder.Pull(cmd.Context(), name)
				if err = errors.Join(err, failed); failed == nil {
					_, _ = fmt.Fprintf(cmd.OutOrStdout(), "Pulled %s.\n", full)
				}
			}
			return err
		},
	})
	imageSourceFlags(cmd.Flags(), &target.config)
	imageSizeFlags(cmd.Flags(), &target.config)
	return cmd
}

func imagesLoadCommand() *cobra.Command {
	var target imageFolder
	var name string
	cmd := target.flags(&cobra.Command{
		Use: "load FILE", Short: "Load the images of a `docker save` or OCI archive; - is standard input", Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			archive := cmd.InOrStdin()
			if args[0] != "-" {
				file, err := os.Open(args[0])
				if err != nil {
					return err
				}
				defer func() { _ = file.Close() }()
				archive = file
			}
			folder, err := target.open()
			if err != nil {
				return err
			}
			loaded, err := folder.Load(archive, name)
			for _, name := range loaded {
				_, _ = fmt.Fprintf(cmd.OutOrStdout(), "Loaded %s.\n", name)
			}
			return err
		},
	})
	cmd.Flags().StringVar(&name, "name", "", "what to call the archive's only image, such as shop:1")
	imageSizeFlags(cmd.Flags(), &target.config)
	return cmd
}

func imagesRemoveCommand() *cobra.Command {
	var target imageFolder
	return target.flags(&cobra.Command{
		Use: "remove IMAGE...", Short: "Remove images; the server frees their disk once no node uses them", Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, names []string) error {
			folder, err := target.open()
			if err != nil {
				return err
			}
			for _, name := range names {
				failed := folder.Remove(name)
				if err = errors.Join(err, failed); failed == nil {
					_, _ = fmt.Fprintf(cmd.OutOrStdout(), "Removed %s.\n", name)
				}
			}
			return err
		},
	})
}

// imageFolder is what an images command works on.
type imageFolder struct {
	data   string
	config images.Config
}

func (f *imageFolder) flags(cmd *cobra.Command) *cobra.Command {
	cmd.Flags().StringVar(&f.data, "data", "data", "the server's data folder")
	return cmd
}

// open makes root become the data folder's owner, so that the server can change what the command writes. Files that
// only root can read must be opened before it.
func (f *imageFolder) open() (*images.Folder, error) {
	info, err := os.Stat(f.data)
	if err != nil {
		return nil, fmt.Errorf("--data does not name a data folder: %w", err)
	}
	f.config.Dir, f.config.Log = filepath.Join(f.data, "images"), slog.Default()
	folder, err := images.NewFolder(f.config)
	if err != nil {
		return nil, err
	}
	if owner := info.Sys().(*syscall.Stat_t); os.Geteuid() == 0 && owner.Uid != 0 {
		if err := errors.Join(syscall.Setgroups(nil), syscall.Setgid(int(owner.Gid)), syscall.Setuid(int(owner.Uid))); err != nil {
			return nil, fmt.Errorf("become the owner of %s: %w", f.data, err)
		}
	}
	return folder, nil
}
