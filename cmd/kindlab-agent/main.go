// Command kindlab-agent runs inside sandboxes. Called as `lab`, it is the learner's command.
package main

import (
	"os"

	"kindlab/internal/agent"
)

func main() {
	os.Exit(agent.Main(os.Args))
}
