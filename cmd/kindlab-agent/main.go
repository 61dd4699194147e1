// Command kindlab-agent runs inside sandboxes. Called as `lab`, it is the learner's command.
package main

import (
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"kindlab/internal/agent"
	"kindlab/internal/sandbox/embedded/keeper"
)

func main() {
	switch name, args := filepath.Base(os.Args[0]), os.Args[1:]; {
	case name == "pause":
		pause()
	case name == "kindlab-agent" && len(args) == 1 && args[0] == keeper.Command:
		os.Exit(keeper.Main())
	case name == "kindlab-agent" && len(args) == 3 && args[0] == keeper.EnterCommand:
		fmt.Fprintln(os.Stderr, keeper.Enter(args[1], args[2]))
		os.Exit(1)
	default:
		os.Exit(agent.Main(os.Args))
	}
}

// pause is process 1 of a Pod whose containers share their processes.
func pause() {
	signal.Ignore(syscall.SIGCHLD) // The kernel then reaps the orphans.
	ended := make(chan os.Signal, 1)
	signal.Notify(ended, syscall.SIGTERM, os.Interrupt)
	<-ended
}
