package agent_test

import (
	"context"
	"crypto/tls"
	"encoding/binary"
	"errors"
	"io"
	"net"
	"os"
	"os/exec"
	"strings"
	"testing"

	"kindlab/internal/agent"
	"kindlab/internal/agent/agenttest"
	"kindlab/internal/sandbox/pki"
	"kindlab/internal/testenv"
)

func TestMuxOverStandardStreams(t *testing.T) {
	a := agenttest.Start(t)
	var relay *exec.Cmd
	mux := agent.NewMux(func(context.Context) (io.ReadWriteCloser, error) {
		relay = exec.Command(testenv.Programs(t).Agent(), "relay", "unix:"+a.ShellSocket)
		in, inErr := relay.StdinPipe()
		out, outErr := relay.StdoutPipe()
		return struct {
			io.Reader
			io.WriteCloser
		}{out, in}, errors.Join(inErr, outErr, relay.Start())
	})
	shell := agent.NewShell(mux.Dial)
	agenttest.Attach(t, shell, "").Type(t, "n=4; echo up$n\r", "up4")
	must(t, relay.Process.Kill())
	_ = relay.Wait()
	testenv.Eventually(t, func() error { return shell.Ping(t.Context()) })
	agenttest.Attach(t, shell, "").Type(t, "echo again$n\r", "again4")
	must(t, mux.Close())
	must(t, relay.Wait())
}

func TestOnTCPOnlyClientsOfTheAuthorityAreServed(t *testing.T) {
	free, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	must(t, free.Close())
	private := t.TempDir()
	t.Cleanup(func() { _ = os.Chmod(private+"/bin", 0o700); _ = os.Chmod(private+"/runs", 0o700) })
	args := []string{"runner", "--listen", "tcp:" + free.Addr().String(), "--private", private, "--home", t.TempDir()}
	if out, err := exec.Command(testenv.Programs(t).Agent(), args...).CombinedOutput(); !strings.Contains(string(out), agent.EnvCert) {
		t.Fatalf("without a certificate: %s, %v", out, err)
	}
	ca, caErr := pki.NewCA()
	stranger, strangerErr := pki.NewCA()
	must(t, errors.Join(caErr, strangerErr))
	own, ownErr := ca.Server("runner")
	right, rightErr := ca.Client("kindlab")
	sibling, siblingErr := ca.Server("shell")
	foreign, foreignErr := stranger.Client("kindlab")
	must(t, errors.Join(ownErr, rightErr, siblingErr, foreignErr))
	agenttest.Run(t, []string{
		agent.EnvCert + "=" + string(own.Cert), agent.EnvKey + "=" + string(own.Key), agent.EnvClientCA + "=" + string(ca.Cert),
	}, args...)
	ping := func(pair pki.Pair) error {
		cert, _ := pair.TLS() // An empty pair gives no certificate.
		dialer := tls.Dialer{Config: &tls.Config{
			RootCAs: ca.Pool(), ServerName: "runner",
			GetClientCertificate: func(*tls.CertificateRequestInfo) (*tls.Certificate, error) { return &cert, nil },
		}}
		return agent.NewRunner(func(ctx context.Context) (net.Conn, error) {
			return dialer.DialContext(ctx, "tcp", free.Addr().String())
		}).Ping(t.Context())
	}
	testenv.Eventually(t, func() error { return ping(right) })
	for name, pair := range map[string]pki.Pair{"no certificate": {}, "another agent's": sibling, "another authority's": foreign} {
		if ping(pair) == nil {
			t.Errorf("%s was let in", name)
		}
	}
}

func frame(kind byte, payload string) string {
	return string(binary.BigEndian.AppendUint32([]byte{kind}, uint32(len(payload)))) + payload
}

// impostor says its piece, and then keeps the connection open.
func impostor(says string) *agent.Shell {
	return agent.NewShell(func(context.Context) (net.Conn, error) {
		near, far := net.Pipe()
		go func() { _, _ = io.Copy(io.Discard, far) }()
		go func() { _, _ = io.WriteString(far, says) }()
		return near, nil
	})
}

func TestTheShellAgentIsNotTrusted(t *testing.T) {
	const huge = "j\xff\xff\xff\xff"
	ok := frame('j', "{}") + frame('b', "")
	refused := func(what string, err error, want string) {
		t.Helper()
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", what, err, want)
		}
	}
	_, err := impostor(huge).Exec(t.Context(), "")
	refused("a huge reply", err, "over the limit")
	_, err = impostor(frame('j', "{}")+huge).Exec(t.Context(), "")
	refused("a huge body", err, "over the limit")
	refused("a huge command", impostor(ok+huge).ServeCommands(t.Context(), nil), "over the limit")
	_, err = impostor(frame('j', `{"Tabs":["<b>"]}`) + frame('b', "")).Tabs(t.Context())
	refused("a tab's name", err, "cannot exist")
	for output, want := range map[string]string{huge: "over the limit", frame('o', "short"): "malformed"} {
		term, err := impostor(ok+output).Attach(t.Context(), "", 0)
		must(t, err)
		_, err = term.Next()
		refused("output", err, want)
		must(t, term.Close())
	}

	silent := impostor(ok)
	term, err := silent.Attach(t.Context(), "", 0)
	must(t, err)
	must(t, silent.Close())
	_, err = term.Next()
	refused("silence", err, context.Canceled.Error())
}
