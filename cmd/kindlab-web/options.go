package main

import (
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/spf13/pflag"
)

type options struct {
	port, memory, cpu                                uint16
	exitCode                                         uint8
	message, messageFile, upstream                   string
	unready                                          bool
	startDelay, shutdownDelay, crashAfter, hangAfter time.Duration
}

// parseOptions takes each option from its flag, or else from its variable. The variables have no prefix, because a
// Service named web sets WEB_PORT in every Pod.
func parseOptions(args []string) (o options, err error) {
	f := pflag.NewFlagSet("web", pflag.ContinueOnError)
	f.Uint16Var(&o.port, "port", 8080, "the port to listen on")
	f.StringVar(&o.message, "message", "", "a line to add to the page")
	f.StringVar(&o.messageFile, "message-file", "", "a file to add to the page, read at each request")
	f.StringVar(&o.upstream, "upstream", "", "a URL whose page is added to this one")
	f.BoolVar(&o.unready, "unready", false, "start unready")
	f.DurationVar(&o.startDelay, "start-delay", 0, "wait this long before listening")
	f.DurationVar(&o.shutdownDelay, "shutdown-delay", 0, "keep serving this long after SIGTERM")
	f.DurationVar(&o.hangAfter, "hang-after", 0, "stop answering this long after the start")
	f.DurationVar(&o.crashAfter, "crash-after", 0, "exit this long after the start")
	f.Uint8Var(&o.exitCode, "exit-code", 1, "the exit code of a crash")
	f.Uint16Var(&o.memory, "memory", 0, "MiB of memory to hold")
	f.Uint16Var(&o.cpu, "cpu", 0, "millicores of CPU to use, up to 1000")
	if err := f.Parse(args); err != nil {
		return o, err
	}
	if f.NArg() > 0 {
		return o, fmt.Errorf("web takes only flags, not %q: to run another program, set the container's command", f.Arg(0))
	}
	f.VisitAll(func(flag *pflag.Flag) {
		name := strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))
		if value := os.Getenv(name); value != "" && !flag.Changed && err == nil {
			if cause := flag.Value.Set(value); cause != nil {
				err = fmt.Errorf("the variable %s: %w", name, cause)
			}
		}
	})
	return o, err
}
