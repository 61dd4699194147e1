package images

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"os"
	"time"

	"golang.org/x/net/netutil"

	"kindlab/internal/sandbox/images/imageapi"
)

const (
	maxConnections = 2 * maxWaiting
	clientTimeout  = 10 * time.Second // To send a request, and to take the answer.
)

func (s *Store) serve() (*http.Server, error) {
	listener, err := listen(s.Shared())
	if err != nil {
		return nil, err
	}
	mux := http.NewServeMux()
	mux.HandleFunc("GET "+imageapi.Path, s.answer)
	mux.HandleFunc("POST "+imageapi.Path, s.answer)
	server := &http.Server{Handler: mux, ReadTimeout: clientTimeout, WriteTimeout: clientTimeout, MaxHeaderBytes: 4096}
	server.SetKeepAlivesEnabled(false)
	s.jobs.running.Go(func() { _ = server.Serve(netutil.LimitListener(listener, maxConnections)) })
	return server, nil
}

// listen reaches the folder through a descriptor, because a socket's path holds only 107 bytes.
func listen(shared string) (net.Listener, error) {
	dir, err := os.Open(shared)
	if err != nil {
		return nil, err
	}
	defer func() { _ = dir.Close() }()
	path := fmt.Sprintf("/proc/self/fd/%d/%s", dir.Fd(), imageapi.Socket)
	if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	listener, err := net.ListenUnix("unix", &net.UnixAddr{Name: path})
	if err != nil {
		return nil, err
	}
	listener.SetUnlinkOnClose(false) // By then the descriptor's number stands for something else.
	if err := os.Chmod(path, 0o666); err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	return listener, nil
}

// answer gives 404 for any failure to find, so that the kubelet goes on to pull and shows the reason as ErrImagePull.
func (s *Store) answer(w http.ResponseWriter, r *http.Request) {
	pull := r.Method == http.MethodPost
	image, err := s.Get(r.Context(), r.URL.Query().Get("name"), pull)
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(clientTimeout))
	switch {
	case err == nil:
		_ = json.NewEncoder(w).Encode(image)
	case pull:
		http.Error(w, fmt.Sprintf("%.1000s", err), http.StatusUnprocessableEntity)
	default:
		http.Error(w, imageapi.ErrAbsent.Error(), http.StatusNotFound)
	}
}
