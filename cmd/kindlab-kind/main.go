//go:build unix

// Command kindlab-kind creates or deletes one cluster with kind's library, for the kind driver. It is a process
// of its own because the library takes its network from the environment and cannot be cancelled.
//
//	kindlab-kind create|create-and-wait NAME KUBECONFIG CONFIG
//	kindlab-kind delete NAME KUBECONFIG
//
// It must lead its own process group, which it ends when its standard input closes. So a server that is killed
// leaves nobody still building.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"syscall"
	"time"

	"sigs.k8s.io/kind/pkg/cluster"
	"sigs.k8s.io/kind/pkg/exec"
)

// chatter is the tracing and the stack that kind asks kubeadm for, which bury the reason for a failure.
var chatter = regexp.MustCompile(`(?m)^(I\d{4} .*|\S+\n\t\S+:\d+)\n`)

func main() {
	go func() {
		_, _ = io.Copy(io.Discard, os.Stdin)
		_ = syscall.Kill(-os.Getpid(), syscall.SIGKILL)
	}()
	if err := run(os.Args[1:]); err != nil {
		if failed := exec.RunErrorForError(err); failed != nil {
			fmt.Fprintf(os.Stderr, "%s\n", chatter.ReplaceAll(failed.Output, nil))
		}
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(args []string) error {
	provider := cluster.NewProvider(cluster.ProviderWithDocker())
	switch {
	case len(args) == 4 && (args[0] == "create" || args[0] == "create-and-wait"):
		var wait time.Duration
		if args[0] == "create-and-wait" {
			wait = time.Hour // kind only warns when this runs out. The caller has a deadline.
		}
		return provider.Create(args[1],
			cluster.CreateWithWaitForReady(wait),
			cluster.CreateWithKubeconfigPath(args[2]),
			cluster.CreateWithRawConfig([]byte(args[3])),
			cluster.CreateWithRetain(true)) // The driver rolls back.
	case len(args) == 3 && args[0] == "delete":
		return provider.Delete(args[1], args[2])
	}
	return errors.New("only kindlab's server runs this program")
}
