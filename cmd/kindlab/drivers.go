package main

import (
	"github.com/spf13/pflag"

	"kindlab/internal/drivers"
	"kindlab/internal/sandbox/kind"
)

// driverFlags adds the flags of every command that makes sandboxes.
func driverFlags(f *pflag.FlagSet, config *drivers.Config) {
	f.StringSliceVar(&config.Names, "driver", nil, "embedded, kind, or both in order of preference (default: kind where a Docker engine answers, else embedded)")
	f.StringVar(&config.Kind.NodeImage, "node-image", kind.DefaultNodeImage, "kind: the nodes' image")
	f.StringVar(&config.Kind.ShellImage, "shell-image", kind.DefaultShellImage, "kind: the Debian image that the shell's is built on")
	f.StringVar(&config.Kind.Subnets, "kind-subnets", kind.DefaultSubnets, "kind: the IPv4 range that sandboxes' networks are cut from")
	f.BoolVar(&config.Kind.Internet, "kind-internet", false, "kind: let sandboxes reach public addresses")
}
