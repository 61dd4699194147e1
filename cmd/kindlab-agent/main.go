// Command kindlab-agent runs inside sandboxes. Called as `lab`, it is the learner's command.
package main

import (
	"os"
	"path/filepath"

	"kindlab/internal/agent"
	"kindlab/internal/sandbox/embedded/keeper"
)

func main() {
	if len(os.Args) == 2 && filepath.Base(os.Args[0]) == "kindlab-agent" && os.Args[1] == keeper.Command {
		os.Exit(keeper.Main())
	}
	os.Exit(agent.Main(os.Args))
}
