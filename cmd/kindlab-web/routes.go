package main

import (
	"fmt"
	"io"
	"log"
	"net/http"
	"os"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

type app struct {
	options
	name           string
	notReady, hung atomic.Bool
	load           load
	working        sync.Mutex    // Requests for work take turns, so that each costs its own CPU time.
	closing        chan struct{} // Closed at shutdown, which hung requests would otherwise hold up.
}

func (a *app) hang() {
	log.Print("hanging")
	a.hung.Store(true)
}

// handler takes every method, so that wget and an httpGet hook can give orders.
func (a *app) handler() http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if a.hung.Load() {
			select {
			case <-r.Context().Done():
			case <-a.closing:
			}
			panic(http.ErrAbortHandler)
		}
		status, text := a.answer(r.URL.Path)
		log.Printf("%s %s %d from %s", r.Method, r.URL.RequestURI(), status, r.RemoteAddr)
		text = strings.TrimRight(text, "\n") + "\n"
		w.Header().Set("Content-Type", "text/plain; charset=utf-8")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Content-Length", strconv.Itoa(len(text)))
		w.WriteHeader(status)
		_, _ = io.WriteString(w, text)
		if r.URL.Path == "/crash" {
			_ = http.NewResponseController(w).Flush()
			crash(a.exitCode)
		}
	})
}

func (a *app) answer(path string) (status int, text string) {
	switch path {
	case "/", "/readyz":
		if a.notReady.Load() {
			return http.StatusServiceUnavailable, a.name + " is not ready"
		}
		if path == "/" {
			return a.page()
		}
		return http.StatusOK, "ok"
	case "/healthz":
		return http.StatusOK, "ok"
	case "/ready", "/unready":
		a.notReady.Store(path == "/unready")
		return http.StatusOK, a.name + " is now " + path[1:]
	case "/hang":
		a.hang()
		return http.StatusOK, a.name + " now hangs"
	case "/crash":
		return http.StatusOK, a.name + " now crashes"
	}
	order, amount, _ := strings.Cut(strings.TrimPrefix(path, "/"), "/")
	obey := map[string]func(uint16) (int, string){"memory": a.useMemory, "cpu": a.useCPU, "work": a.work, "slow": a.slow}[order]
	if obey == nil {
		return http.StatusNotFound, a.name + " has no page " + path
	}
	n, err := strconv.ParseUint(amount, 10, 16)
	if err != nil {
		return http.StatusBadRequest, fmt.Sprintf("give a whole number up to 65535, as in /%s/100", order)
	}
	return obey(uint16(n))
}

func (a *app) useMemory(mib uint16) (int, string) {
	if err := a.load.setMemory(mib); err != nil {
		return http.StatusInternalServerError, err.Error()
	}
	return http.StatusOK, fmt.Sprintf("%s now holds %d MiB", a.name, mib)
}

func (a *app) useCPU(millicores uint16) (int, string) {
	a.load.setCPU(millicores)
	return http.StatusOK, fmt.Sprintf("%s now tries to use %d millicores", a.name, a.load.millicores.Load())
}

func (a *app) work(ms uint16) (int, string) {
	a.working.Lock()
	defer a.working.Unlock()
	spin(time.Duration(ms) * time.Millisecond)
	return http.StatusOK, a.name
}

func (a *app) slow(ms uint16) (int, string) {
	time.Sleep(time.Duration(ms) * time.Millisecond)
	return http.StatusOK, a.name
}

func (a *app) page() (status int, text string) {
	text = a.name + "\n"
	if a.message != "" {
		text += a.message + "\n"
	}
	if a.messageFile != "" {
		content, err := os.ReadFile(a.messageFile)
		if err != nil {
			log.Print(err)
			return http.StatusInternalServerError, text + err.Error()
		}
		text += strings.TrimRight(string(content), "\n") + "\n"
	}
	if a.upstream != "" {
		content, err := fetch(a.upstream)
		if err != nil {
			log.Printf("upstream: %v", err)
			return http.StatusBadGateway, text + "upstream: " + err.Error() + "\n" + content
		}
		text += content
	}
	return http.StatusOK, text
}

// fetch connects anew each time, so that a changed Service or NetworkPolicy shows at the next request.
func fetch(url string) (string, error) {
	client := http.Client{Timeout: 3 * time.Second, Transport: &http.Transport{DisableKeepAlives: true}}
	response, err := client.Get(url)
	if err != nil {
		return "", err
	}
	defer func() { _ = response.Body.Close() }()
	content, err := io.ReadAll(io.LimitReader(response.Body, 64<<10))
	if err == nil && response.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s answered %s", url, response.Status)
	}
	return string(content), err
}
