// Command kindlab-relay runs inside a kind sandbox's control plane, under `docker exec`. It puts a socket or the
// audit log on its standard streams, so that the server needs no route to the sandbox and no folder in common.
//
//	kindlab-relay dial NETWORK ADDRESS
//	kindlab-relay audit|follow FOLDER CURSOR
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"os"

	"kindlab/internal/sandbox/audit"
	"kindlab/internal/sandbox/kind/auditlog"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "kindlab-relay:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) == 3 {
		switch args[0] {
		case "dial":
			return dial(args[1], args[2])
		case "audit", "follow":
			return readAudit(args[1], args[2], args[0] == "follow")
		}
	}
	return errors.New("only kindlab's server runs this program")
}

// dial writes one byte once it has connected, then copies until either side ends.
func dial(network, address string) error {
	conn, err := net.Dial(network, address)
	if err != nil {
		return err
	}
	if _, err := os.Stdout.Write([]byte{0}); err != nil {
		return err
	}
	ended := make(chan error, 2)
	go func() { _, err := io.Copy(conn, os.Stdin); ended <- err }()
	go func() { _, err := io.Copy(os.Stdout, conn); ended <- err }()
	return <-ended
}

func readAudit(dir, cursor string, follow bool) error {
	// The engine sends no signal when its client goes away; it closes standard input.
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	go func() { _, _ = io.Copy(io.Discard, os.Stdin); cancel() }()
	out := json.NewEncoder(os.Stdout)
	return auditlog.Read(ctx, dir, cursor, follow, func(b audit.Batch) error { return out.Encode(b) })
}
