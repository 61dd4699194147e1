package terminal_test

import (
	"bytes"
	"fmt"
	"net"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"kindlab/internal/agent"
	"kindlab/internal/agent/agenttest"
	"kindlab/internal/agent/terminal"
	"kindlab/internal/testenv"
)

func TestTheSameShellReturns(t *testing.T) {
	a := agenttest.Start(t)
	address := serve(t, a.Shell, terminal.Options{})
	first := connect(t, address)
	first.say(t, `{"type":"resize","cols":132,"rows":43}`)
	first.keys(t, "n=7; mkfifo go; echo before$n; read <go; echo missed$n\r", "before7")
	must(t, first.ws.Close())
	<-first.ended
	_, err := a.Shell.Exec(t.Context(), "echo >go")
	must(t, err)

	resumed := connect(t, serve(t, a.Shell, terminal.Options{From: first.offset.Load()}))
	resumed.keys(t, "echo \"<$n $(stty size)>\"\r", "<7 43 132>")
	reloaded := connect(t, address)
	reloaded.Await(t, "<7 43 132>")
	joined := string(first.Bytes()) + string(resumed.Bytes())
	if whole := string(reloaded.Bytes()); !strings.HasPrefix(joined, whole[:strings.Index(whole, "<7 43")]) || !strings.Contains(joined, "missed7") {
		t.Errorf("resuming gave %q, and reloading %q", joined, whole)
	}
	if s := reloaded.start; s.Cols != 132 || s.Rows != 43 || s.Offset != first.start.Offset || s.Live <= first.offset.Load() {
		t.Errorf("after %+v, the reload started with %+v", first.start, s)
	}
}

func TestALargePasteArrivesWhole(t *testing.T) {
	c := connect(t, serve(t, agenttest.Start(t).Shell, terminal.Options{}))
	var paste strings.Builder
	for i := 0; paste.Len() < 100<<10; i++ {
		fmt.Fprintf(&paste, "key-%d: значение ñ %s\n", i, strings.Repeat("x", i%90))
	}
	digest := agent.Digest([]byte(paste.String()))
	c.keys(t, "echo ready$?; sha256sum | sed s/^/cat:/\r", "ready0")
	c.keys(t, paste.String()+"\x04", "cat:"+digest)
	c.keys(t, "\x1b[200~sha256sum <<'END' | sed s/^/bash:/\n"+paste.String()+"END\x1b[201~\r", "bash:"+digest)
}

func TestBytesPassUntouched(t *testing.T) {
	c := connect(t, serve(t, agenttest.Start(t).Shell, terminal.Options{}))
	c.keys(t, `stty -echo; printf '<\xff\xfe\xd0'; read -r v; printf '\xb6>'; printf %s "$v" | od -An -tx1`+"\r", "<\xff\xfe\xd0")
	c.keys(t, "\xd0", "")
	c.say(t, "not JSON")
	c.keys(t, "\xb6\r", "<\xff\xfe\xd0\xb6> d0 b6")
}

func TestCtrlCStopsAFloodThatTheClientCannotKeepUpWith(t *testing.T) {
	a := agenttest.Start(t)
	c := connect(t, serve(t, a.Shell, terminal.Options{}))
	c.say(t, `{"type":"ack","bytes":0}`)
	c.keys(t, "echo go$?; (head -c 8M /dev/zero; touch flooded; yes); echo survived$?\r", "go0")
	testenv.Eventually(t, func() error { _, err := a.Runner.ReadFile(t.Context(), "flooded"); return err })
	if got := len(c.Bytes()); got > 128<<10 {
		t.Errorf("%d bytes came without an acknowledgement", got)
	}
	c.keys(t, "\x03", "")
	testenv.Eventually(t, func() error { // Ctrl-C discards what is typed just after it.
		c.keys(t, "touch stopped\r", "")
		_, err := a.Runner.ReadFile(t.Context(), "stopped")
		return err
	})
	c.say(t, `{"type":"ack","bytes":999999999}`)
	c.keys(t, "echo end$?\r", "end0")
	c.controls.Await(t, `"skip"`)
	if got := len(c.Bytes()); got > 1<<20 {
		t.Errorf("the client had to wade through %d bytes", got)
	}
	if bytes.Contains(c.Bytes(), []byte("survived0")) {
		t.Error("the flood was not interrupted")
	}
	if s := connect(t, serve(t, a.Shell, terminal.Options{})).start; s.Live-s.Offset > 512<<10 {
		t.Errorf("the agent holds %d bytes", s.Live-s.Offset)
	}
}

// impatientProxy drops a connection once the server has been silent for idle.
func impatientProxy(t *testing.T, address string, idle time.Duration) string {
	l, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { _ = l.Close() })
	go agent.Accept(l, func(near net.Conn) {
		if far, err := net.Dial("tcp", address); err == nil {
			agent.Join(near, idleConn{far, idle})
		}
	})
	return l.Addr().String()
}

type idleConn struct {
	net.Conn
	idle time.Duration
}

func (c idleConn) Read(p []byte) (int, error) {
	_ = c.SetReadDeadline(time.Now().Add(c.idle))
	return c.Conn.Read(p)
}

func TestPingsKeepAnIdleConnectionOpen(t *testing.T) {
	a := agenttest.Start(t)
	through := func(ping time.Duration) *client {
		return connect(t, impatientProxy(t, serve(t, a.Shell, terminal.Options{PingEvery: ping}), 3*time.Second))
	}
	pinged := through(20 * time.Millisecond)
	pinged.Await(t, "$ ")
	<-through(time.Hour).ended
	pinged.keys(t, "echo here$?\r", "here0")
	pinged.say(t, `{"type":"ack","bytes":0}`)
	pinged.controls.Await(t, `"alive"`)
}

func TestAnOnlookerChangesNothing(t *testing.T) {
	a := agenttest.Start(t)
	var inputs atomic.Int32
	count := func() { inputs.Add(1) }
	learner := connect(t, serve(t, a.Shell, terminal.Options{OnInput: count}))
	onlooker := connect(t, serve(t, a.Shell, terminal.Options{OnInput: count, ReadOnly: true, PingEvery: 10 * time.Millisecond}))
	learner.say(t, `{"type":"resize","cols":90,"rows":30}`)
	onlooker.controls.Await(t, `"cols":90,"rows":30`)
	onlooker.say(t, `{"type":"resize","cols":20,"rows":5}`)
	onlooker.keys(t, "n=meddled\r", "")
	onlooker.say(t, `{"type":"ack","bytes":0}`)
	onlooker.controls.Await(t, `"alive"`) // So the server has read all of the above.
	learner.keys(t, "echo \"<$n $(stty size)>\"\r", "< 30 90>")
	onlooker.Await(t, "< 30 90>")
	if inputs.Load() != 1 {
		t.Errorf("%d inputs were counted", inputs.Load())
	}
	must(t, a.Shell.CloseTab(t.Context(), ""))
	if err := <-learner.ended; !websocket.IsCloseError(err, 4000) {
		t.Errorf("closing the tab gave %v", err)
	}
}
