package bench

import (
	"context"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"strings"
	"time"

	"kindlab/internal/sandbox/audit"
)

// frame and readFrame are the agent's protocol: a kind, a length and a payload.
func frame(kind byte, payload []byte) []byte {
	return append(binary.BigEndian.AppendUint32([]byte{kind}, uint32(len(payload))), payload...)
}

func readFrame(r io.Reader) (kind byte, payload []byte, err error) {
	var head [5]byte
	if _, err := io.ReadFull(r, head[:]); err != nil {
		return 0, nil, err
	}
	payload = make([]byte, binary.BigEndian.Uint32(head[1:]))
	_, err = io.ReadFull(r, payload)
	return head[0], payload, err
}

// serveAgent is both agents. The home that it saves grows with each command, as Bash's history does.
func (s *standIn) serveAgent(conn net.Conn) {
	var request struct{ Op string }
	_, head, _ := readFrame(conn)
	if _, _, err := readFrame(conn); err != nil || json.Unmarshal(head, &request) != nil {
		return
	}
	var home []byte
	if request.Op == "save" {
		s.mu.Lock()
		home = fmt.Appendf(nil, "%1000d", len(s.screen))
		s.mu.Unlock()
	}
	_, _ = conn.Write(append(frame('j', []byte(`{"Tabs": ["1"]}`)), frame('b', home)...))
	switch request.Op {
	case "commands":
		_, _ = io.Copy(io.Discard, conn)
	case "attach", "watch":
		s.serveTerminal(conn)
	}
}

func (s *standIn) serveTerminal(conn net.Conn) {
	ctx, leave := context.WithCancel(context.Background())
	defer leave()
	sent := 0
	go s.follow(ctx, conn, func() (output []byte) {
		if news := s.screen[sent:min(sent+16<<10, len(s.screen))]; len(news) > 0 {
			output = frame('o', append(binary.BigEndian.AppendUint64(nil, uint64(sent)), news...))
			sent += len(news)
		}
		return output
	})
	for kind, keys, err := readFrame(conn); err == nil; kind, keys, err = readFrame(conn) {
		if kind != 'b' {
			continue
		}
		s.change(func() {
			s.screen, s.typed = append(s.screen, keys...), append(s.typed, keys...)
			if line, entered := strings.CutSuffix(string(s.typed), "\r"); entered {
				s.typed = nil
				s.kubectl(line)
			}
		})
	}
}

// kubectl does what a line of the script does, and prints about as much. The caller holds the lock.
func (s *standIn) kubectl(line string) {
	s.screen = fmt.Appendf(s.screen, "\r\n%600s\r\nI%s \"Response\" verb=\"POST\" milliseconds=0\r\n<exit 0> ", "", time.Now().UTC().Format("0102 15:04:05.000000"))
	s.requests = append(s.requests, audit.Request{Time: time.Now(), Verb: "patch", Resource: "configmaps", Namespace: "default", Name: "settings", Code: 200})
	has := func(text string) bool { return strings.Contains(line, text) }
	// A controller's work follows the write.
	scale := func(from, to int) {
		s.putWeb(to, from)
		time.AfterFunc(50*time.Millisecond, func() { s.change(func() { s.putWeb(to, to) }) })
	}
	switch {
	case has("create"):
		s.putWeb(1, 1)
	case has("finished"):
		s.putWeb(3, 3)
		s.putConfigMap("settings", "right")
		s.putConfigMap("finished", "")
	case has("apply"):
		s.putConfigMap("settings", "right")
	case has("patch"):
		s.putConfigMap("settings", "wrong")
	case has("replicas=3"):
		scale(1, 3)
	case has("replicas=4"):
		scale(3, 4)
	case has("delete"):
		s.put("deployments", "web", "")
	}
}
