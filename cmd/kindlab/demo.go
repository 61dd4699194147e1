package main

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/util/wait"

	"kindlab/internal/account"
	"kindlab/internal/account/auth"
	"kindlab/internal/app"
	"kindlab/internal/app/demo"
	"kindlab/internal/sandbox/embedded"
	"kindlab/internal/store"
)

func init() { commands = append(commands, demoCommand) }

func demoCommand() *cobra.Command {
	config := app.Defaults()
	cmd := &cobra.Command{
		Use:   "demo",
		Short: "Serve a temporary installation with a synthetic class",
		Long:  "Serve a temporary installation with a synthetic class of 30, to see the dashboards.\n\nEverything in it is deleted when it stops.",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) (err error) {
			ctx, stop := signal.NotifyContext(cmd.Context(), syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP)
			defer stop()
			if config.Log, err = newLog("warn", false); err != nil {
				return err
			}
			if config.Data, err = os.MkdirTemp("", "kindlab-demo-"); err != nil {
				return err
			}
			config.Pool = 0
			a, err := app.Start(ctx, config)
			if err == nil {
				err = errors.Join(runDemo(ctx, a, cmd.OutOrStdout()), a.Close(true))
			}
			return errors.Join(err, embedded.RemoveAll(context.WithoutCancel(ctx), config.Data))
		},
	}
	cmd.Flags().StringVar(&config.Listen, "listen", config.Listen, "the address to serve on")
	driverFlags(cmd.Flags(), &config.Drivers)
	return cmd
}

func runDemo(ctx context.Context, a *app.App, out io.Writer) error {
	const students, assigned, stepEvery = 30, 5, 8 * time.Second
	password := strings.ToLower(rand.Text()[:12])
	admin, err := a.Auth.AddUser(ctx, auth.NewUser{Username: "demo", Name: "Demo instructor", Password: password, Role: account.Admin})
	if err != nil {
		return err
	}
	labs, err := a.Store.PublishedLabs(ctx)
	if err != nil {
		return err
	}
	labs = slices.DeleteFunc(labs, func(r *store.Revision) bool { return len(r.Lab.Steps) == 0 || !a.Engine.CanRun(r.Lab) })
	class, err := demo.Seed(ctx, a.Store, admin.ID, students, labs[:min(len(labs), assigned)], time.Now())
	if err != nil {
		return err
	}
	_, _ = fmt.Fprintf(out, "A synthetic class is at %s/classes/%d\n\n    username: demo\n    password: %s\n\n"+
		"To be a real student in it, on a real sandbox, open this in a private window:\n\n    %s/join/%s\n\nCtrl-C stops the demo and deletes it.\n",
		a.URL, class.ID, password, a.URL, class.JoinCode)
	wait.UntilWithContext(ctx, func(ctx context.Context) {
		// The demo's admin is free to erase a student.
		if err := class.Advance(context.WithoutCancel(ctx), time.Now()); err != nil {
			a.Config.Log.Warn("a synthetic student could not go on", "error", err)
		}
	}, stepEvery)
	return nil
}
