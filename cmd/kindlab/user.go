package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"kindlab/internal/account"
	"kindlab/internal/account/auth"
	"kindlab/internal/store"
)

func init() {
	commands = append(commands, tokenCommand, func() *cobra.Command {
		return group("user", "Add accounts and reset their passwords", userAddCommand, userLinkCommand)
	})
}

func userAddCommand() *cobra.Command {
	var data, role, name string
	var passwordStdin bool
	cmd := &cobra.Command{
		Use: "add NAME", Short: "Add an account, and print the one-time link that sets its password", Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			n := auth.NewUser{Username: args[0], Name: name, Role: account.Role(role)}
			if passwordStdin {
				typed, err := io.ReadAll(io.LimitReader(cmd.InOrStdin(), 4096))
				if err != nil {
					return err
				}
				if n.Password = strings.TrimRight(string(typed), "\r\n"); n.Password == "" {
					return errors.New("--password-stdin: standard input holds no password")
				}
			}
			db, err := store.Open(cmd.Context(), data)
			if err != nil {
				return err
			}
			defer db.Close()
			u, err := auth.New(db, time.Now).AddUser(cmd.Context(), n)
			if err != nil || passwordStdin {
				return err
			}
			return printSecret(cmd, db, u, oneTimeLink)
		},
	}
	cmd.Flags().StringVar(&data, "data", "data", "the server's data folder")
	cmd.Flags().StringVar(&role, "role", string(account.Student), "student, grader, instructor or admin")
	cmd.Flags().StringVar(&name, "full-name", "", "what to call them")
	cmd.Flags().BoolVar(&passwordStdin, "password-stdin", false, "read the password from standard input, and print no link")
	return cmd
}

func userLinkCommand() *cobra.Command {
	return secretCommand("link NAME", "Print a one-time link that sets a new password", oneTimeLink)
}

func tokenCommand() *cobra.Command {
	return secretCommand("token NAME", "Print a new bearer token for the API", func(ctx context.Context, db *store.Store, u account.User) (string, error) {
		return auth.New(db, time.Now).NewToken(ctx, u.ID, "kindlab token")
	})
}

type secretMaker func(context.Context, *store.Store, account.User) (string, error)

func oneTimeLink(ctx context.Context, db *store.Store, u account.User) (string, error) {
	site, err := db.SiteURL(ctx)
	if err != nil {
		return "", err
	}
	paths, err := auth.New(db, time.Now).NewLinks(ctx, u.ID)
	return site + paths[0], err
}

// secretCommand makes a command that prints a new secret for an existing user.
func secretCommand(use, short string, newSecret secretMaker) *cobra.Command {
	var data string
	cmd := &cobra.Command{
		Use: use, Short: short, Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if _, err := os.Stat(filepath.Join(data, store.FileName)); err != nil {
				return fmt.Errorf("--data does not name a data folder: %w", err)
			}
			db, err := store.Open(cmd.Context(), data)
			if err != nil {
				return err
			}
			defer db.Close()
			u, err := db.UserNamed(cmd.Context(), args[0])
			switch {
			case errors.Is(err, store.ErrNotFound):
				return fmt.Errorf("%s has no user called %q: add one with `kindlab user add`", data, args[0])
			case err != nil:
				return err
			case u.Disabled:
				return fmt.Errorf("%s is disabled", u.Username)
			}
			return printSecret(cmd, db, u, newSecret)
		},
	}
	cmd.Flags().StringVar(&data, "data", "data", "the server's data folder")
	return cmd
}

func printSecret(cmd *cobra.Command, db *store.Store, u account.User, newSecret secretMaker) error {
	secret, err := newSecret(cmd.Context(), db, u)
	if err == nil {
		_, err = fmt.Fprintln(cmd.OutOrStdout(), secret)
	}
	return err
}
