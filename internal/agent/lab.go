package agent

import (
	"fmt"
	"net"
	"os"
	"strings"
	"time"
)

const (
	envLabSocket = "KINDLAB_SOCKET"
	maxArguments = 64 << 10
	// serverPatience lets a command ride out a restart of the server.
	serverPatience = 30 * time.Second
)

var serverAway = Output{Code: 1, Text: "lab: the kindlab server is not answering. Try again in a moment.\n"}

// labCommand is `lab`: the server decides what its arguments mean.
func labCommand(args []string) int {
	socket := os.Getenv(envLabSocket)
	if socket == "" { // In the runner, where a replayed solution must not answer again.
		return 0
	}
	out := askServer(socket, args)
	if out.Text != "" {
		fmt.Println(strings.TrimSuffix(out.Text, "\n"))
	}
	return out.Code
}

func askServer(socket string, args []string) Output {
	// Checked here so that the server never has to hang up. JSON takes at most six bytes for one.
	if limit := maxArguments / 8; len(strings.Join(args, " ")) > limit {
		return Output{Code: 2, Text: fmt.Sprintf("lab: the arguments are longer than %d bytes", limit)}
	}
	conn, err := net.Dial("unix", socket)
	if err != nil {
		return serverAway
	}
	defer conn.Close()
	var out Output
	if writeJSON(conn, frameJSON, args) != nil || readJSON(conn, maxRequest, &out) != nil {
		return serverAway
	}
	return out
}

type labCall struct {
	args   []string
	answer chan Output
}

// takeCommand serves one run of `lab`.
func (s *shellServer) takeCommand(conn net.Conn) {
	call := labCall{answer: make(chan Output, 1)}
	if readJSON(conn, maxArguments, &call.args) != nil {
		return
	}
	interrupted := make(chan struct{})
	go func() {
		_, _ = conn.Read(make([]byte, 1))
		close(interrupted)
	}()
	select {
	case s.commands <- call:
		_ = writeJSON(conn, frameJSON, <-call.answer)
	case <-time.After(serverPatience):
	case <-interrupted:
	}
}

// passCommands is the far end of Shell.ServeCommands.
func (s *shellServer) passCommands(conn net.Conn) {
	answers := make(chan Output, 1)
	go func() {
		defer close(answers)
		for {
			var out Output
			if readJSON(conn, maxRequest, &out) != nil {
				return
			}
			answers <- out
		}
	}()
	for {
		select {
		case <-answers: // Nothing was asked, so the server has left.
			return
		case call := <-s.commands:
			_ = writeJSON(conn, frameJSON, call.args) // A broken link shows as no answer.
			out, answered := <-answers
			if !answered {
				out = serverAway
			}
			call.answer <- out
		}
	}
}
